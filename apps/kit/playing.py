"""A game to play in a notebook, and the list of the games that the browser keeps."""

from collections.abc import Callable

import marimo as mo

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.core import Record
from birdtable.core.engine import game_name
from birdtable.explorer.play.my_games import MyGames
from birdtable.explorer.play.pages import PLAY


def play_board(page: Page, game: str) -> tuple[Board, Callable[[], Record]]:
    """The board of `wire` or `castle`, and a function that gives the game's record up to the move on screen.

    The function is a marimo state: a cell that calls it runs again after each move.
    Call `play_board` in a cell that reads nothing that changes, so that the board is made once.
    """
    screen = PLAY[game_name(game)].from_address(page.words, page.query)

    def on_screen() -> Record:
        return screen.session.record.upto(screen.session.cursor)

    record, set_record = mo.state(on_screen())
    board = Board(screen)
    board.watch(on_screen, set_record)
    return board, record


def my_games(page: Page) -> Board:
    """The games that this browser keeps."""
    return Board(MyGames(page.words))
