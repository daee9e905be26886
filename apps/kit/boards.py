"""The boards of Birdtable's pages, for any notebook. Make each in a cell that reads nothing that changes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

import marimo as mo

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.core import Bot, Record
from birdtable.core.engine import game_name
from birdtable.core.game import BotFailed

if TYPE_CHECKING:
    import polars as pl

    from birdtable.explorer.memory.screen import Experiment
    from birdtable.explorer.play.screen import Play


class PlayBoard(Board):
    """A play page's board. `game()` gives the record up to the move on screen.

    `game` is a marimo state. Give it a name in one cell, and each cell that calls it runs again after every move,
    and when the opponent fails.
    """

    def __init__(self, screen: "Play") -> None:
        super().__init__(screen)

        def on_screen() -> Record:
            return screen.session.record.upto(screen.session.cursor)

        self.game, set_game = mo.state(on_screen())
        self.watch(on_screen, set_game)
        self.watch(lambda: screen.session.failure, lambda _: set_game(on_screen()))
        self._play = screen

    @property
    def failure(self) -> BotFailed | None:
        """Why a bot of one's own has stopped the game, with the `move` and the bot's `view`."""
        return self._play.session.failure


def play_board(page: Page, game: str, opponent: Bot | None = None) -> PlayBoard:
    """`opponent` is a bot of one's own: a function of a view, the choices and a random generator."""
    screen = cast("Play", page.screen(f"/{game_name(game)}/play"))
    if opponent is not None:
        screen.play_against(opponent)
    return PlayBoard(screen)


def memory_experiment(page: Page) -> tuple[Board, Callable[[], "pl.DataFrame"]]:
    """The experiment's board, and a marimo state with a row for each answer that its visitor has given.

    A cell that calls the state runs again after each trial. The frame is the saved CSV, in the reader's language.
    """
    experiment = cast("Experiment", page.screen("/memory"))
    board = Board(experiment)
    answers, set_answers = mo.state(experiment.table().frame())
    board.watch(lambda: experiment.counted, lambda _: set_answers(experiment.table().frame()))
    return board, answers


def course(game: str, page: Page) -> Board:
    return page.board(f"/{game_name(game)}/learn")


def real_table(game: str, page: Page) -> Board:
    return page.board(f"/{game_name(game)}/table")


def position_editor(game: str, page: Page) -> Board:
    return page.board(f"/{game_name(game)}/edit")


def my_games(page: Page) -> Board:
    return page.board("/games")


def practice(page: Page) -> Board:
    return page.board("/practice")


def referee(page: Page) -> Board:
    return page.board("/referee")
