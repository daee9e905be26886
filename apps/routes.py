"""Which notebook is which page."""

from pathlib import Path

FOLDER = Path(__file__).parent / "pages"
_NAMES = {
    "/wire/learn": "wire_learn",
    "/wire/play": "wire_play",
    "/castle/learn": "castle_learn",
    "/castle/play": "castle_play",
    "/games": "my_games",
    "/referee": "referee",
    **{f"/probability/{number}": f"lesson_{number}" for number in (2, 3, 4, 5, 6, 8)},
    "/memory": "memory",
    "/memory/7": "lesson_7",
    "/class": "classroom",
}
NOTEBOOKS = {route: FOLDER / f"{name}.py" for route, name in _NAMES.items()}
NOTEBOOKS["/probability/1"] = FOLDER.with_name("lessons") / "two_dice.py"
