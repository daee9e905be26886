"""The deck to print."""

import re

from birdtable.core.wire.cards import DECK, Card
from birdtable.explorer.lessons.deck import COLUMNS, deck, pages
from birdtable.explorer.ui.words import Words


def test_turning_each_sheet_of_the_deck_on_its_long_edge_gives_its_cards():
    def behind(index):
        row, column = divmod(index, COLUMNS)
        return row * COLUMNS + COLUMNS - 1 - column

    sheets = zip(pages()[::2], pages()[1::2], strict=True)
    cut = [Card(face, back[behind(index)]).pair for front, back in sheets for index, face in enumerate(front)]
    assert sorted(cut) == sorted(DECK)
    assert not re.search(r'<script|(src|href)="(?!#|data:)', deck(Words("cs")))
