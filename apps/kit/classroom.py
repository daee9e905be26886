"""The class as a notebook may have it: only if its visitor is the teacher."""

from collections.abc import Mapping
from typing import Any

import marimo as mo

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.shipped import listing, shipped_questions
from birdtable.explorer.classroom import panel, teacher
from birdtable.explorer.classroom.dice import ClassDice
from birdtable.explorer.classroom.network import addresses
from birdtable.explorer.classroom.store import Store, users_store
from birdtable.explorer.classroom.votes import Lessons
from birdtable.explorer.ui.words import Words

LESSONS = Lessons(
    lambda words: {str(lesson.number): lesson.title for lesson in listing(words)},
    lambda number, words: shipped_questions(int(number), words),
)


def _standing() -> Mapping[str, Any]:
    """What our server's gate says of the visitor. Under marimo's own server there is no gate, so loopback alone."""
    meta = mo.app_meta()
    if meta.request and "teacher" in meta.request.meta:
        return meta.request.meta
    is_local = meta.request is not None and meta.request.url["hostname"] in ("localhost", "127.0.0.1", "::1")
    return {"teacher": is_local or meta.mode != "run"}


def teachers_store() -> Store | None:
    return users_store() if _standing()["teacher"] else None


def teachers_board(store: Store, words: Words) -> Board:
    live = _standing().get("live")
    screen = teacher.Teacher(store, words, LESSONS, lambda: addresses(**live) if live else ())
    return Board(screen)


def class_dice() -> ClassDice | None:
    store = teachers_store()
    return ClassDice(store) if store else None


def class_memory(words: Words) -> Board | None:
    store = teachers_store()
    return Board(panel.Panel(store, words)) if store else None
