"""The pictures that any lesson may use. Their numbers come from the notebook, and most may be live."""

STYLES = ("ui/cards", "ui/question", *(f"lessons/pictures/{name}" for name in ("text", "controls", "dice", "wire")))
