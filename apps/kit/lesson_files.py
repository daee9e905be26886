"""Which notebook is which lesson."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "lessons"
_NAMES = (
    "two_dice", "mine_and_ours", "due", "castle_lifetime",
    "build_the_deck", "on_the_back", "memory_worth", "going_first",
)  # fmt: skip
LESSONS = {number: FOLDER / f"{name}.py" for number, name in enumerate(_NAMES, 1)}
