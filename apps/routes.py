"""Which notebook is which page."""

from contextlib import suppress
from os.path import isfile
from pathlib import Path

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.explorer import lessons

FOLDER = Path(__file__).parent / "pages"
_NAMES = {
    "/wire/learn": "wire_learn",
    "/wire/play": "wire_play",
    "/castle/learn": "castle_learn",
    "/castle/play": "castle_play",
    "/games": "my_games",
    **{f"/{game}/{page}": f"{game}_{page}" for game in ("wire", "castle") for page in ("table", "edit")},
    "/practice": "practice",
    "/referee": "referee",
    "/memory": "memory",
    "/class": "classroom",
    **{f"/explore/{name}": f"explore_{name}" for name in ("wire", "castle", "bots")},
}
NOTEBOOKS = {route: FOLDER / f"{name}.py" for route, name in _NAMES.items()}
NOTEBOOKS |= {lessons.route(number): path for number, path in LESSONS.items()}


def route_of(page: str) -> str | None:
    """The route in what a user typed: a route, a whole address, or the path that Git Bash makes of a route."""
    path = "/" + page.partition("?")[0].partition("#")[0].strip().replace("\\", "/").strip("/").lower()
    return next((route for route in NOTEBOOKS if path.endswith(route)), None)


def exploration_of(source: str) -> Path | None:
    """The notebook of an exploration that is named by its route or by its file. None for anything else."""
    route = None if isfile(source) else route_of(source)  # noqa: PTH113 (Path raises on too long a name)
    path = NOTEBOOKS[route] if route else Path(source)
    with suppress(OSError):
        if path.suffix.lower() == ".py" and b"Exploration(" in path.read_bytes():
            return path
    return None
