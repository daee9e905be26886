"""The memory experiment in a notebook."""

from collections.abc import Callable

import marimo as mo
import polars as pl

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.explorer.memory.screen import Experiment


def memory_experiment(page: Page) -> tuple[Board, Callable[[], pl.DataFrame]]:
    """The experiment's board, and a marimo state with a row for each answer that its visitor has given.

    A cell that calls the state runs again after each trial. The frame is the saved CSV, in the reader's language.
    """
    experiment = Experiment(page.words, page.query)
    board = Board(experiment)
    answers, set_answers = mo.state(experiment.table().frame())
    board.watch(lambda: experiment.counted, lambda _: set_answers(experiment.table().frame()))
    return board, answers
