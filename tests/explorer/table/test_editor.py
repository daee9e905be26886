"""The position editor."""

import html
import re
from urllib.parse import parse_qsl

import pytest

from birdtable.core import as_position, loads, position
from birdtable.core.engine import GAMES
from birdtable.core.wire.cards import DEALT
from birdtable.explorer.games import links
from birdtable.explorer.table.editor import Editor
from tests.explorer.table.visitor import Visitor
from tests.playing import opened, reloaded
from tests.support import NAMES, random_game


def shown(visitor):
    return position(links.decode(visitor.address["position"], NAMES))


@pytest.mark.parametrize("game", GAMES)
def test_any_position_opens_as_it_is_and_goes_on_to_the_play_page_and_a_file(game):
    for seed in range(4):
        record = random_game(game, seed).upto(9 * seed)
        text = links.encode(record, reveal=True)
        visitor = Visitor(game, Editor, position=text)
        visitor.reload()
        assert visitor.address["position"] == links.encode(record)
        assert f"/{game}/play?lang=en&position={text}&" in html.unescape(visitor.scene.html)
        assert position(loads(visitor.tap("download").data)) == position(as_position(record, reveal=True))


def test_an_author_sets_a_few_cards_and_the_rest_are_dealt():
    visitor = Visitor("wire", Editor)
    visitor.tap("clear")
    visitor.tap("face", *["R1"] * 4)
    visitor.tap("flock", "1 R", "2 Y", "2 Y")
    assert "Play on" not in visitor.text and visitor.tap("download") is None
    visitor.tap("select", "A1")
    visitor.tap("side", "back")
    visitor.tap("back", "R2")
    visitor.tap("fill")
    assert (len(shown(visitor).table), shown(visitor).flocks) == (27, ((1, 0, 0, 0), (0, 0, 2, 0)))
    assert re.search("Ada is sure of a take at A1", visitor.text)
    visitor.tap("select", "A1")
    visitor.tap("seen", "")
    assert shown(visitor).table["A1"] == ("R1", "?", 0)
    visitor.tap("link-hidden", "on")
    assert shown(visitor).table["A1"] == ("R1", "R2", 0)


def test_cards_that_no_deck_gives_are_ringed():
    visitor = Visitor("wire", Editor)
    visitor.tap("clear")
    visitor.tap("face", *["R1"] * 5, *["R2"] * 5)
    visitor.tap("fill")
    assert "the rest cannot be dealt" in visitor.text
    visitor.tap("face", *["R3", "G1", "G2", "G3", "Y1", "Y2", "Y3", "P1", "P2", "P3"] * 2)
    ringed = re.findall(r'<button[^>]* suspect[^>]* data-value="(\w+)"', visitor.scene.html)
    assert "No deck lies like this" in visitor.text and ringed == list(DEALT[:10])


def test_the_castle_odds_follow_each_change():
    visitor = Visitor("castle", Editor, position="1c_1_0-r_0-0_0-0_powers.off")
    visitor.tap("select-2", 1)
    visitor.tap("no-card")
    assert "Ada 60% – 0.0 Bo 40%" in visitor.text
    visitor.tap("setup-powers", "on")
    visitor.tap("hand", "2 1 boom")
    visitor.tap("next", 2)
    assert visitor.address["position"] == "1c_2_0-0_0-u_0-0"


def test_unfinished_work_survives_a_reload_and_another_link():
    visitor = Visitor("wire", Editor)
    visitor.tap("select", "C3")
    visitor.tap("no-card")
    visitor.reload()
    assert "29 on the table" in visitor.text
    other = Visitor("wire", Editor, visitor.stored, position=links.encode(random_game("wire", 1).upto(9)))
    assert "Play on" in other.text
    other.reload()
    other.tap("undo")
    assert "29 on the table" in other.text


def link_to(visitor, route):
    address = re.search(f'href="{route}[?]([^"]*)"', visitor.scene.html)[1]
    return dict(parse_qsl(html.unescape(address)))


def test_a_copied_link_and_the_address_hold_hidden_cards_only_when_asked():
    visitor = Visitor("castle", Editor, position="1c_2_rd-b_bs-g_0-0")
    assert link_to(visitor, "/castle/edit")["position"] == visitor.address["position"] == "1c_2_rd-b_uu-u_0-0"
    visitor.reload()
    visitor.tap("link-hidden", "on")
    assert link_to(visitor, "/castle/edit")["position"] == visitor.address["position"] == "1c_2_rd-b_bs-g_0-0"


def test_playing_on_keeps_each_name_in_its_seat_and_the_hands_out_of_the_address():
    visitor = Visitor("castle", Editor, position="1c_2_rd-b_bs-g_0-0", names="Mum\nŽofie, Jr")
    screen = opened("castle", "", **link_to(visitor, "/castle/play"))
    assert screen.scene().address["position"] is None
    session = reloaded(screen).session
    assert (session.record.players, session.settings.people) == (("Mum", "Žofie, Jr"), [2])
    assert session.state.hands == (("boom", "skip"), ("pig",))


def test_a_cut_link_is_explained_and_stays_in_the_address():
    visitor = Visitor("wire", Editor, position="1w_1_R1G2")
    assert "Perhaps only part of the link was copied." in visitor.text
    assert visitor.address["position"] == "1w_1_R1G2"


@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_exported_as_a_puzzle_with_its_title(game):
    visitor = Visitor(game, Editor, lang="cs", position=links.encode(random_game(game, 2).upto(12), reveal=True))
    visitor.tap("title", "Kdo <vyhraje>?")
    download = visitor.tap("puzzle")
    assert download.name == f"{game}-puzzle-cs.html" and "Kdo &lt;vyhraje&gt;?" in download.data.decode()
