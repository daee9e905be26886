"""The lessons that a server or a site offers: ours, and any of a user's own."""

import ast
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from birdtable.apps.kit.lesson_files import LESSONS, ROUTES, folder_of
from birdtable.apps.kit.rehearsal import lesson_script
from birdtable.core import BadInput
from birdtable.explorer.lessons import STAGES
from birdtable.explorer.lessons.page import Home
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.lessons.voice import Voice, catalogs
from birdtable.explorer.ui.pages import PAGES, Page
from birdtable.explorer.ui.words import Words

FURTHER: dict[int | None, Page] = {8: PAGES["/what-if"]}
"""By a lesson's number, the page on which its question can be taken further."""


def shipped_script(number: int, words: Words) -> Script:
    return lesson_script(LESSONS[number], words)


class Listed(NamedTuple):
    number: int | None  # None for a user's own, even if it is a copy of one of ours
    route: str
    path: Path
    title: str
    blurb: str
    minutes: int = 0
    standards: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """The end of its route."""
        return self.route.rpartition("/")[2]

    @property
    def home(self) -> Home:
        """Its place among the others."""
        before, after = (ROUTES.get(self.number + by, "") if self.number else "" for by in (-1, 1))
        return Home(has_header=True, previous=before, following=after, further=FURTHER.get(self.number))


def listing(words: Words, own: Mapping[str, Path] | None = None) -> list[Listed]:
    """What the list of lessons shows. `own` gives a user's notebooks by route."""
    return [*(_shipped(number, words) for number in LESSONS), *(_own(*each, words) for each in (own or {}).items())]


@cache
def _shipped(number: int, words: Words) -> Listed:
    """One of our lessons, listed from its source and its plan: running all the notebooks would take seconds."""
    path, folder = LESSONS[number], folder_of(LESSONS[number])
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    texts = next(call.args for call in calls if ast.unparse(call.func) == "Lesson")
    title, blurb = (Voice(words, catalogs(words.lang, folder))(ast.literal_eval(text)) for text in texts)
    plan = tomllib.loads((folder / "plan.toml").read_text(encoding="utf-8")) if folder else {}
    minutes = sum(plan[stage]["minutes"] for stage in STAGES if stage in plan)
    return Listed(number, ROUTES[number], path, title, blurb, minutes, tuple(plan.get("standards", ())))


def _own(route: str, path: Path, words: Words) -> Listed:
    try:
        script = lesson_script(path, words)
    except BadInput:  # its page tells of the error
        return Listed(None, route, path, path.name, "")
    plan = (script.plan.minutes, tuple(script.plan.standards)) if script.plan else (0, ())
    return Listed(None, route, path, script.title, script.blurb, *plan)
