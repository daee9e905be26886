"""A game to play in a notebook, and the list of the games that the browser keeps."""

import marimo as mo

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.core import Record
from birdtable.core.engine import game_name
from birdtable.explorer.play.my_games import MyGames
from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.play.screen import Play


class PlayBoard(Board):
    """A play page's board. `game()` gives the record up to the move on screen.

    `game` is a marimo state. Give it a name in one cell, and each cell that calls it runs again after every move.
    """

    def __init__(self, screen: Play) -> None:
        super().__init__(screen)

        def on_screen() -> Record:
            return screen.session.record.upto(screen.session.cursor)

        self.game, set_game = mo.state(on_screen())
        self.watch(on_screen, set_game)


def play_board(page: Page, game: str) -> PlayBoard:
    """The board of `wire` or `castle`. Make it in a cell that reads nothing that changes, so that it is made once."""
    return PlayBoard(PLAY[game_name(game)].from_address(page.words, page.query))


def my_games(page: Page) -> Board:
    """The games that this browser keeps."""
    return Board(MyGames(page.words))
