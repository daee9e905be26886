"""Which notebook is which lesson, and what lies beside it. Nothing here runs one."""

import argparse
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from birdtable.core import BadInput
from birdtable.explorer.ui.pages import PAGES

FOLDER = Path(__file__).parents[1] / "lessons"
ROUTES = {int(route.rpartition("/")[2]): route for route, page in PAGES.items() if page.is_lesson}
LESSONS = {number: FOLDER.parent / PAGES[route].notebook for number, route in ROUTES.items()}
"""The notebooks of those that come with Birdtable, by number."""


def folder_of(notebook: Path) -> Path | None:
    """The folder that a lesson names as its own."""
    named = re.search(rb"""\bLesson\((?:.|\n)*?\bfolder=["']([^"']+)""", notebook.read_bytes())
    return named and notebook.parent / named[1].decode(errors="replace")


def changed_at(notebook: Path) -> tuple[int, ...]:
    """When a lesson's notebook, and each file in its folder, was last written."""
    files = [notebook, *(folder.iterdir() if (folder := folder_of(notebook)) and folder.is_dir() else ())]
    return tuple(file.stat().st_mtime_ns for file in files)


def defines_lesson(path: Path) -> bool:
    with suppress(OSError):
        return bool(re.search(rb"\bLesson\(", path.read_bytes()))
    return False


def lesson_argument(parser: argparse.ArgumentParser) -> None:
    text = "also offer a lesson of your own: its notebook, or a folder of them; repeatable"
    parser.add_argument(
        "--lesson", dest="lesson_files", type=Path, action="append", default=[], metavar="FILE|DIR", help=text
    )


def own_lessons(sources: Iterable[Path]) -> dict[str, Path]:
    """Route → notebook, for a user's own: each source is a notebook, or a folder of them."""
    found: dict[str, Path] = {}
    for source in sources:
        notebooks = sorted(filter(defines_lesson, source.glob("*.py"))) if source.is_dir() else [source]
        if not notebooks:
            raise BadInput("lesson.none-in-folder", str(source))
        for path in notebooks:
            route = "/lessons/" + (re.sub(r"\W+", "_", path.stem, flags=re.ASCII).strip("_").lower() or "lesson")
            if found.setdefault(route, path.absolute()) != path.absolute():
                raise BadInput("lesson.same-name", str(path), other=found[route])
    return found
