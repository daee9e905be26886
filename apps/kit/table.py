"""The real-table page and the position editor, for a notebook."""

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.page import Page
from birdtable.core.engine import game_name
from birdtable.explorer.table.editor import Editor
from birdtable.explorer.table.screen import RealTable


def real_table(game: str, page: Page) -> Board:
    """Follows a game that is played with real cards. The page's `?game=` resumes one."""
    return Board(RealTable(game_name(game), page.words, page.query))


def position_editor(game: str, page: Page) -> Board:
    """Sets up any position. The page's `?position=` is the one that it opens on."""
    return Board(Editor(game_name(game), page.words, page.query))
