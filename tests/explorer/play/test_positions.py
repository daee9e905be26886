"""Positions, and games of a real table, on the play pages."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from birdtable.core import Record, as_position, deal_unknown, dumps, load, observe, position
from birdtable.explorer.games import links
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.games.session import Session
from birdtable.explorer.play.my_games import MyGames
from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words
from tests.playing import given, kept, opened, presses, reloaded, upload
from tests.support import ROOT, cases, random_game


def seen_at_a_table(game):
    return load(ROOT / f"tests/formats/{game}-2.json")


@pytest.mark.parametrize("game", PLAY)
def test_a_position_is_played_on_by_whoever_is_to_move_against_bots(game):
    record = as_position(random_game(game, 3).upto(9))
    other = opened(game, "sample")
    other.act("title", "Mine")
    stored = kept(other)
    screen = opened(game, "", stored, position=links.encode(record))
    session, before = screen.session, position(record)
    assert observe(session.state) == observe(before) and deal_unknown(session.record, 1) == session.record
    assert session.settings.people == [before.next] and not session.record.moves
    assert reloaded(screen, stored).session.record == session.record
    session.choose(session.pending().choices[0])
    assert screen.scene().address["position"] is None and reloaded(screen, stored).session.record == session.record


@pytest.mark.parametrize("game", PLAY)
def test_every_move_links_to_the_editor_with_what_the_person_knows(game):
    screen, record = opened(game), random_game(game, 1)
    screen.start(Session(replace(record, extra={"seats": ["person", *["random"] * (len(record.players) - 1)]})))
    for cursor in (*range(0, len(record.moves), 7), len(record.moves)):
        screen.act("go", str(cursor))
        linked = re.search(rf'href="/{game}/edit\?lang=en&amp;position=([^"&]+)&', screen.scene().html)[1]
        assert linked == links.encode(record.upto(cursor), 1)


def test_a_bad_position_is_told_of_above_an_ordinary_game():
    screen = opened("wire", "3", position="1w_nonsense")
    assert "1w_nonsense" in screen.scene().say and screen.session.record == opened("wire", "3").session.record


@pytest.mark.parametrize("game", PLAY)
def test_a_game_of_a_real_table_is_reviewed_and_captioned_and_played_on_only_in_a_copy(game):
    library = Library(Stored())
    saved = library.keep(SavedGame(seen_at_a_table(game), "table", notes={"waiting": ["x"]}))
    screen = opened(game, "", library.stored, game=saved.id)
    assert 'class="review' in screen.scene().html and kept(screen, library.stored) == library.stored
    for act, value in (("place", "C3"), ("roll", ""), ("undo", ""), ("caption-1", "Oh")):
        screen.act(act, value)
    stored = kept(screen, library.stored)
    after = Library(Stored(stored)).load(saved.key)
    assert (after.page, after.notes, after.record.moves) == ("table", saved.notes, saved.record.moves)
    assert after.record.captions[1] == "Oh" and reloaded(screen, stored).session.id == saved.id
    screen.act("branch", "0")
    assert screen.session.pending() and Library(Stored(kept(screen, stored))).load(saved.key) == after
    assert opened(game, "", stored).session.id != saved.id


@pytest.mark.parametrize("game", PLAY)
def test_a_file_with_cards_that_nobody_saw_opens_as_a_game_of_a_real_table(game):
    screen = opened(game)
    upload(screen, dumps(seen_at_a_table(game)).encode())
    assert f'href="/{game}/table?lang=en&amp;game={screen.session.id}"' in screen.scene().html
    assert screen.session.pending() is None


@pytest.mark.parametrize("case", cases("positions-replay")[::5], ids=lambda case: case["record"]["game"])
def test_any_position_opens_from_a_file_and_takes_any_press(case):
    screen, rng = opened(case["record"]["game"]), Random(1)
    upload(screen, json.dumps(case["record"]).encode())
    opened_as = screen.session.record
    assert ("was not opened" in screen.scene().say) == ("error" in case["answer"])
    for _ in range(12):
        offered = [press for press in presses(screen.scene()) if not press[0].startswith(("export", "again"))]
        screen.act(*rng.choice(offered))
    if screen.reviewing.retry:  # it has no field for a file
        screen.act("summary", "")
    upload(screen, dumps(opened_as).encode())
    listing = MyGames(Words(), {}.get)
    given(listing, kept(screen))
    assert screen.session.record == opened_as and "cannot be read" not in listing.scene().html


def test_a_finished_game_of_a_real_table_leads_back_there_and_has_no_hands_to_look_at():
    setup = {"castles": [[], ["red"]], "hands": [["?"], ["?", "?"]]}
    library = Library(Stored())
    saved = library.keep(SavedGame(Record("castle", ("Ada", "Bo"), setup, moves=("flick hit",)), "table"))
    html = opened("castle", "", library.stored, game=saved.id).scene().html
    assert re.search(f'href="/castle/table[^"]*game={saved.id}[^"]*">Mend a wrong entry', html)
    assert 'data-act="uncover"' not in html
