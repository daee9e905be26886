"""The class as a notebook may have it: only if its visitor is the teacher."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import marimo as mo
import polars as pl

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.apps.kit.shipped import listing, shipped_script
from birdtable.explorer.classroom.in_lessons import memory
from birdtable.explorer.classroom.in_lessons.activities import activities_of
from birdtable.explorer.classroom.network import addresses, came_through_proxy
from birdtable.explorer.classroom.store import export
from birdtable.explorer.classroom.store.classes import Store, users_store
from birdtable.explorer.classroom.teacher.screen import Teacher
from birdtable.explorer.classroom.teacher.votes import Lessons
from birdtable.explorer.ui.words import Words

LESSONS = Lessons(
    lambda words: {str(lesson.number): lesson.title for lesson in listing(words)},
    cache(lambda number, words: activities_of(number, shipped_script(int(number), words))),
)


def _visitor() -> Mapping[str, Any]:
    """What our server's gate says of the visitor. Under marimo's own server, the teacher is whoever is local."""
    meta = mo.app_meta()
    if meta.request and "teacher" in meta.request.meta:
        return meta.request.meta
    return {"teacher": meta.mode != "run" or (meta.request is not None and _is_from_this_computer(meta.request))}


def _is_from_this_computer(request: Any) -> bool:
    return request.url["hostname"] in ("localhost", "127.0.0.1", "::1") and not came_through_proxy(request.headers)


def teachers_store() -> Store | None:
    return users_store() if _visitor()["teacher"] else None


def teachers_screen(words: Words, live: Mapping[str, Any] | None) -> Teacher:
    """The class's screen outside a notebook. `live` is the gate's word on where phones join."""
    return Teacher(users_store(), words, LESSONS, lambda: addresses(**live) if live else ())


class TeachersPage:
    """The class's page. End a cell with its `board`, and call `tables()` for the current class's results."""

    def __init__(self, page: Page) -> None:
        self._store, self._words = teachers_store(), page.words
        self.is_teachers = self._store is not None
        self.board: Board | mo.Html = mo.md(page.words("class.locked"))
        if self._store:
            self.board = Board(teachers_screen(page.words, _visitor().get("live")))

    def tables(self) -> dict[str, pl.DataFrame]:
        """The files that Save all gives, as polars frames by their names. Empty for anyone but the teacher."""
        if not self._store or not (current := self._store.current()):
            return {}
        return {name: table.frame() for name, table in export.tables(self._store, current, self._words).items()}


def class_memory(words: Words) -> Board | None:
    """A board with the current class's memory results, once it has some. None for anyone but the teacher."""
    store = teachers_store()
    return Board(memory.Panel(store, words)) if store else None
