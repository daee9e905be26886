import re

import pytest

from birdtable.core import Record, deal, observe, replay
from birdtable.explorer import Words, board, figures
from birdtable.explorer.games.castle.views import field
from tests.support import random_game


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_any_stage_of_a_game_is_drawn(game):
    whole = random_game(game, 1)
    for record in (whole.upto(0), whole.upto(9), whole):
        assert all(figure.sentence and figure.svg().startswith("<svg") for figure in figures(record).values())


def test_a_name_on_a_board_stays_text():
    page = board(deal("wire", ["<b>Ada", "Bo"], seed=1))
    assert "&lt;b&gt;Ada" in page and "<b>Ada" not in page


@pytest.mark.parametrize(("lang", "labels"), [("cs", ("zelený", "zelení")), ("ru", ("зелёная", "зелёные"))])
def test_a_cards_word_agrees_with_its_number(lang, labels):
    page = board(deal("wire", ["Ada", "Bo"], seed=3), Words(lang))
    assert f"<b>1</b> {labels[0]}<" in page and f"<b>2</b> {labels[1]}<" in page


@pytest.mark.parametrize("position", [1, 3, 6])
def test_a_boomed_card_falls_where_it_stood(position):
    castle = ["red", "blue", "yellow", "black", "white", "2x"]
    setup = {"castles": [castle, castle], "hands": [["boom", "pig"], ["skip", "pig"]]}
    _, state, events = replay(Record("castle", ("Ada", "Bo"), setup).then(f"boom {position}"))[-1]
    blocks = re.findall(r'class="block( fallen)?', field(observe(state), ["Ada", "Bo"], Words(), events))
    assert blocks.index(" fallen") == position - 1
