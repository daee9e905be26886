"""A lesson in a notebook: its board, and under it the chart of the notebook's own cells."""

from collections.abc import Callable
from typing import NamedTuple

import marimo as mo

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.workbench import Exhibit
from birdtable.explorer.lessons.frame import Lesson

__all__ = ["Exhibit", "lesson_board"]


class SoFar(NamedTuple):
    seed: int
    trials: int


def lesson_board(lesson: Lesson) -> tuple[Board, Callable[[], SoFar | None]]:
    """The board, and a marimo state that holds the class's seed and trials for the cells below it.

    Outside the editor, the state is None while those cells would give the answer away or the projector hides them.
    """
    is_editing = mo.app_meta().mode != "run"

    def read() -> SoFar | None:
        is_open = is_editing or (lesson.is_answered and not lesson.is_projected)
        return SoFar(lesson.seed, lesson.trials) if is_open else None

    board = Board(lesson, [f"lessons/lesson_{lesson.number}"])
    so_far, set_so_far = mo.state(read())
    board.watch(read, set_so_far)
    return board, so_far
