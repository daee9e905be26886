"""Each live page as a notebook. One that names none of its own needs none to be served, and is copied from a pattern."""

from contextlib import suppress
from os.path import isfile
from pathlib import Path

from birdtable.explorer.ui.pages import PAGES

APPS = Path(__file__).parents[1]
PATTERN = "pages/any_screen.py"
NOTEBOOKS = {route: APPS / (page.notebook or PATTERN) for route, page in PAGES.items() if page.is_live}
COPIED = NOTEBOOKS | {route: APPS / page.notebook for route, page in PAGES.items() if page.is_lesson}
"""Those, and the lessons' notebooks: all that `birdtable notebook` can copy."""


def notebook_source(route: str) -> bytes:
    source = COPIED[route].read_bytes()
    return source if PAGES[route].notebook else source.replace(b'"/practice"', f'"{route}"'.encode())


def route_of(page: str) -> str | None:
    """The route in what a user typed: a route, a whole address, or the path that Git Bash makes of a route."""
    path = "/" + page.partition("?")[0].partition("#")[0].strip().replace("\\", "/").strip("/").lower()
    return next((route for route in COPIED if path.endswith(route)), None)


def exploration_of(source: str) -> Path | None:
    """The notebook of an exploration that is named by its route or by its file. None for anything else."""
    route = None if isfile(source) else route_of(source)  # noqa: PTH113 (Path raises on too long a name)
    path = COPIED[route] if route else Path(source)
    with suppress(OSError):
        if path.suffix.lower() == ".py" and b"Exploration(" in path.read_bytes():
            return path
    return None
