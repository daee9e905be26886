"""What lessons draw with: dice, heaps, grids, cards, rings, charts, and the blanks of a worksheet.

Each function gives a `piece.Picture` and computes nothing of the lesson: its numbers come from the notebook.
"""

STYLES = ("ui/cards", *(f"exhibits/{name}" for name in ("text", "dice", "runs", "castle", "wire", "contest")))
