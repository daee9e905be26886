"""A lesson in a notebook: its board, and under it the chart of the notebook's own cells."""

from collections.abc import Callable
from typing import Any, NamedTuple

import marimo as mo
import polars as pl

from birdtable.apps.kit.board import Board
from birdtable.explorer.lessons.frame import Lesson
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words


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


class Exhibit(Board):
    """Shows a notebook's altair chart in our look, with a sentence, a table and a CSV."""

    def __init__(self, words: Words) -> None:
        super().__init__(styles=["lessons/exhibit"])
        self._words = words

    def draw(self, chart: Any, table: pl.DataFrame, title: str, sentence: str) -> None:
        drawing = Drawing(lambda: chart.properties(width="container", height="container"), self._words, 16)
        figure = Figure.of_frames("workbench", title, sentence, drawing, {}, table)
        self.show(Scene(render("lessons/exhibit", self._words, shown=figure), [figure]))
