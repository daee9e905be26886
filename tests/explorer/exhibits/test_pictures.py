import re

import polars as pl
import pytest

from birdtable.apps.kit import dice, draw
from birdtable.core.wire.cards import DECK, Card
from birdtable.explorer.exhibits.deck import COLUMNS, deck, pages
from birdtable.explorer.exhibits.heaps import HEIGHT, WIDTH, lay_out
from birdtable.explorer.exhibits.piece import Canvas
from birdtable.explorer.ui.words import Words


@pytest.mark.parametrize("dice_count", [1, 2, 3])
@pytest.mark.parametrize("count", [0, 1, 25, 111, 1111, 2500, 2501, 20_000, 100_000])
def test_the_heaps_hold_every_roll_inside_their_crates(count, dice_count):
    outcomes = pl.DataFrame({name: [1] * 10 for name in dice.DIE_COLUMNS[:dice_count]} | {"hit": [False] + [True] * 9})
    laid = lay_out(draw(outcomes, count, 1), count // 2)
    lying = [*laid.sides[0], *laid.sides[1]]
    assert sum(laid.counts) == count and 0 <= len(lying) - count / laid.every < 2
    assert all(0 <= each.x <= WIDTH - dice_count * laid.die + 0.2 and 0 <= each.y < HEIGHT for each in lying)
    assert all(bool(each.shower) == (each.roll > count // 2) for each in lying)


def test_a_face_is_a_drawing_pips_or_its_own_text():
    drawn = [Canvas(Words()).inline(dice.die(face)) for face in ("red", 5, "<H>")]
    assert "#art-red" in drawn[0] and drawn[1].count("<circle") == 5 and ">&lt;H&gt;</text>" in drawn[2]


def test_turning_each_sheet_of_the_deck_on_its_long_edge_gives_its_cards():
    def behind(index):
        row, column = divmod(index, COLUMNS)
        return row * COLUMNS + COLUMNS - 1 - column

    sheets = zip(pages()[::2], pages()[1::2], strict=True)
    cut = [Card(face, back[behind(index)]).pair for front, back in sheets for index, face in enumerate(front)]
    assert sorted(cut) == sorted(DECK)
    assert not re.search(r'<script|(src|href)="(?!#|data:)', deck(Words("cs")))
