"""The rule courses and the referee, for a notebook."""

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.core.engine import game_name
from birdtable.explorer.learn.course import Course
from birdtable.explorer.referee import page as referee_page


def course(game: str, page: Page) -> Board:
    """A game's rules, taught step by step on its board. The page's `?step=` is the step that it opens on."""
    return Board(Course(game_name(game), page.words, step=page.query("step")))


def referee(page: Page) -> Board:
    """The referee, with its search and its tools. Every verdict is worked out at once, so a tap needs no network."""
    board = Board(styles=referee_page.STYLES, scripts=referee_page.SCRIPTS)
    board.show(referee_page.referee(page.words))
    return board
