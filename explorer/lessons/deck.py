"""The deck of What's Up in our own art, to print on both sides and cut out."""

from birdtable.core.wire.cards import DECK
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

COLUMNS, ROWS = 3, 5


def pages() -> list[list[str]]:
    """The faces of each page, row by row. A sheet turns over on its long edge, which mirrors each row of its back."""
    cards = [pair[::-1] if index % 2 else pair for index, pair in enumerate(DECK)]  # or a trace of a cut line is a clue
    rows = [cards[start : start + COLUMNS] for start in range(0, len(cards), COLUMNS)]
    sheets = [rows[start : start + ROWS] for start in range(0, len(rows), ROWS)]
    return [
        [card[side] for row in sheet for card in (row[::-1] if side else row)] for sheet in sheets for side in (0, 1)
    ]


def deck(words: Words) -> str:
    """A whole HTML file that needs no other, the same bytes every time."""
    return str(render("lessons/deck", words, pages=pages(), columns=COLUMNS))
