"""The puzzles in a notebook."""

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.explorer.practice.screen import Practice


def practice(page: Page) -> Board:
    """The visitor's own mistakes and generated puzzles, one after another. The page's address chooses the first."""
    return Board(Practice(page.words, page.query))
