import re
from html import unescape

import pytest

from birdtable.core import Record, deal, observe, replay
from birdtable.explorer import Words, board, figures
from birdtable.explorer.games.castle.views import field
from tests.support import random_game


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_the_charts_of_a_deal_and_of_an_ending_draw_what_their_rows_say(game):
    whole = random_game(game, 1)
    for record in (whole.upto(0), whole):
        for figure in figures(record).values():
            svg, rows = figure.svg(), figure.rows
            labels = [row["name"] for row in rows.get("names", ())] + [row["label"] for row in rows.get("key", ())]
            pictures = [row for name in ("powers", "faces", "nodes") for row in rows.get(name, ())]
            texts = [unescape(text).removesuffix("…") for text in re.findall(">([^<]{2,})</text>", svg)]
            assert figure.sentence and all(any(text[:8] == label[:8] for text in texts) for label in labels)
            assert len(re.findall('<image [^>]*href="data:image', svg)) == len(pictures) and "NaN" not in svg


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
