"""Whole games tapped in at the real-table page, with mistakes on the way."""

import json
import re
from random import Random

import pytest

from birdtable.core import bot, deal, loads, play, position, replay
from birdtable.core.castle.notation import read
from birdtable.core.engine import GAMES, summary
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.table.editor import Editor
from birdtable.explorer.table.screen import RealTable
from birdtable.explorer.ui.stored import Stored
from tests.explorer.table.visitor import Visitor
from tests.support import NAMES, random_game

WIRE = play(deal("wire", ["Ada", "Bo"], seed=3), [bot("wire", "memory-4")] * 2, seed=1)
FLIPS = [moment.events[0].facts for moment in replay(WIRE)[1:]]


def laid_out(record):
    visitor = Visitor(record.game)
    visitor.tap("players", len(record.players))
    for key, value in record.rules.items():
        if key == "deck":
            for card, count in value.items():
                visitor.tap(f"deck-{card}", count)
        else:
            visitor.tap("option", f"{key} {value}")
    visitor.tap("lay-out", "deal")
    if record.game == "wire":
        visitor.tap("face", *(card[:2] for card in record.setup["table"]))
    else:
        visitor.tap("card", *(card for castle in record.setup["castles"] for card in castle))
    visitor.tap("begin")
    return visitor


def flip(visitor, *flips):
    for facts in flips:
        visitor.screen.act("place", facts["place"])
        visitor.screen.act("face", facts["face"])
    visitor.look()


def saved(visitor):
    return Library(visitor.stored).find(visitor.game, visitor.address["game"]).record


@pytest.mark.parametrize("seed", range(4))
def test_a_wire_game_tapped_in_ends_as_the_real_one_did(seed):
    real = random_game("wire", seed)
    visitor = laid_out(real)
    for kind, _, _, facts in (moment.events[0] for moment in replay(real)[1:]):
        if kind != "put":
            visitor.tap("place", facts["place"])
            assert facts["face"] in visitor.offered("face") and len(visitor.offered("face")) <= 5
            visitor.screen.act("face", facts["face"])
        elif facts["place"] != facts["origin"]:
            visitor.screen.act("place", facts["place"])
    visitor.look()
    assert summary(position(saved(visitor))) == summary(position(real))
    assert loads(visitor.tap("download").data) == saved(visitor)


def tap_castle_move(screen, move, seat):
    if move.kind == "roll":
        screen.act("die", move.names[0])
        screen.act("die", move.names[1])
    elif move.kind == "flick":
        screen.act("flick", move.names[0])
    elif move.kind not in ("end", "drop", "draw"):
        screen.act("power", move.kind)
        for answer in (seat, move.target, *move.names):
            if screen.following.pad.picks and (answer or move.kind != "reroll"):
                screen.act("answer", str(answer))


@pytest.mark.parametrize("seed", range(8))
def test_a_castle_game_tapped_in_ends_as_the_real_one_did(seed):
    real = random_game("castle", seed)
    visitor = laid_out(real)
    for moment in replay(real)[1:]:
        tap_castle_move(visitor.screen, read(moment.move), moment.events[0].seat)
        assert not visitor.log.waiting, visitor.screen.scene().say
        assert visitor.log.state.castles == moment.state.castles
    visitor.look()
    entries = visitor.log.entries
    assert position(saved(visitor)).winners == position(real).winners
    visitor.reload()
    assert visitor.log.entries == entries


def test_after_an_entry_it_says_the_ruling_the_score_the_endings_and_whose_turn_it_is():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:2])
    assert visitor.scene.say == (
        "Bo turns up one purple bird and takes the card: a new flock begins. (W7) Ada, 0 birds, 12 cards to win. "
        "Bo, 1 bird, 11 cards to win. No take for 0 of 8 turns. Ada flips: tap the card."
    )


def test_odds_and_known_backs_show_only_behind_the_switch():
    visitor = laid_out(WIRE)
    flip(visitor, FLIPS[0])

    def spoilers():
        seen = [edge for edge in visitor.scene.figures[0].rows["edges"] if edge["state"] == "seen"]
        return [visitor.scene.html.count(f'class="{name}') for name in ("peek", "badge")] + [len(seen)]

    assert spoilers() == [0, 0, 0]
    visitor.tap("odds", "on")
    assert spoilers() == [1, 30, 1]
    visitor.tap("lying")
    assert "back known" in visitor.scene.html and "seen back" not in visitor.scene.html


def test_a_missed_flip_is_added_far_back_and_what_followed_stays():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:2], *FLIPS[3:6])
    visitor.tap("mend", 2)
    visitor.tap("insert")
    flip(visitor, FLIPS[2])
    assert position(saved(visitor)).flocks == position(WIRE.upto(6)).flocks


def test_entries_that_a_mend_makes_illegal_wait_through_a_reload_and_come_back():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:10])
    entries = visitor.log.entries
    visitor.tap("mend", 0)
    flip(visitor, {"place": FLIPS[0]["place"], "face": FLIPS[0]["was"]})
    visitor.reload()
    assert "That is against rule W2." in visitor.text and "9 later entries are kept" in visitor.text
    assert saved(visitor).moves == ()
    flip(visitor, FLIPS[0])
    assert (visitor.log.entries, len(saved(visitor).moves)) == (entries, 10)


def test_a_wrong_face_in_the_layout_is_mended_under_the_entries():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:5])
    right, id = saved(visitor), visitor.address["game"]
    for faces in (WIRE.setup["table"][0][3:], WIRE.setup["table"][0][:2]):
        visitor.tap("mend-layout")
        visitor.tap("select", "A1")
        visitor.tap("face", faces)
        visitor.reload()
        visitor.tap("begin")
        assert saved(visitor).setup["table"]["A1"] == f"{faces}/?"
    assert (saved(visitor), visitor.address["game"]) == (right, id)


CASTLE = deal("castle", ["Ada", "Bo"], seed=1)
FRONT = CASTLE.setup["castles"][0][0]


def test_mending_a_miss_into_a_hit_takes_back_its_draw():
    visitor = laid_out(CASTLE)
    miss = [die for die in ("red", "blue", "white") if die != FRONT][:2]
    visitor.tap("die", *miss, "wild", "red")
    assert "draw ?" in saved(visitor).moves
    visitor.tap("mend", 0)
    visitor.tap("die", "wild", "red")
    assert saved(visitor).moves == ("roll wild red", "end", "roll wild red")


def test_a_broken_rule_is_named_and_the_game_goes_on_from_the_cards_as_they_lie():
    visitor = laid_out(CASTLE)
    visitor.tap("die", "wild", "red", "wild", "red")
    first = visitor.address["game"]
    for card in ("boom", "boom"):
        visitor.tap("power", card)
        visitor.tap("answer", 2, 1)
    assert "That is against rule C10. A Boom card was played on this turn already" in visitor.text
    visitor.tap("lying")
    visitor.tap("select", "2 0")
    visitor.tap("no-card")
    visitor.tap("begin")
    assert [len(castle) for castle in position(saved(visitor)).castles] == [5, 3]
    assert len(Library(visitor.stored).find("castle", first).record.moves) == 4
    assert Visitor("castle", stored=visitor.stored).offered("resume") == [visitor.address["game"]]


def test_a_game_is_joined_in_the_middle():
    state, visitor = position(WIRE.upto(9)), Visitor("wire")
    visitor.tap("lay-out", "under-way")
    for place in visitor.offered("select"):
        visitor.screen.act(*(("face", state.table[place].up) if place in state.table else ("no-card", "")))
    visitor.tap("begin")
    assert f"{len(state.table)} on the table and 0 in the flocks: {len(state.taken)} more cards" in visitor.text
    for seat, flocks in enumerate(state.flocks, 1):
        visitor.tap("flock", *(f"{seat} {colour}" for colour, n in zip("RGYP", flocks, strict=True) for _ in range(n)))
    visitor.tap("next", state.next)
    visitor.tap("begin")
    flip(visitor, *FLIPS[9:])
    assert summary(position(saved(visitor))) == summary(position(WIRE))


@pytest.mark.parametrize("seed", range(5))
def test_the_score_alone_is_kept_with_one_tap_a_turn(seed):
    real, visitor = random_game("wire", seed), Visitor("wire")
    visitor.tap("players", len(real.players))
    visitor.tap("option", *(f"{key} {value}" for key, value in real.rules.items()))
    visitor.tap("score")
    visitor.tap("face", *(m.events[0].facts["face"] for m in replay(real)[1:] if m.move.startswith("flip")))
    visitor.reload()
    found, last = visitor.log.state, position(real)
    assert (found.flocks, found.end, found.winners) == (last.flocks, last.end, last.winners)
    assert Library(visitor.stored).listed() == []


def test_half_a_layout_survives_a_reload_and_clearing_it_can_be_undone():
    visitor = Visitor("wire")
    visitor.tap("name-1", "<b>Čeněk")
    visitor.tap("lay-out", "deal")
    visitor.tap("face", *["R1"] * 6)
    assert "all five are in (W3)" in visitor.text
    visitor.reload()
    visitor.tap("clear")
    visitor.tap("undo")
    assert "F1: tap the face" in visitor.text and "5 of 30 cards are in." in visitor.text
    assert "&lt;b&gt;Čeněk" in visitor.scene.html and "<b>Čeněk" not in visitor.scene.html


def test_a_second_tab_follows_the_first():
    first = laid_out(WIRE)
    second = Visitor("wire", stored=first.stored, **first.address)
    flip(first, *FLIPS[:3])
    second.screen.open(first.stored)
    assert second.log.entries == first.log.entries


ODD = ["", "0", "99", "-1", "²", "?", "A1", "G6", "R1", "1 R", "2 9", "1 0 boom", "red", "<b>", "\ud800", "9" * 5000]


@pytest.mark.parametrize("lang", ["en", "cs", "ru"])
@pytest.mark.parametrize("screen", [RealTable, Editor])
@pytest.mark.parametrize("game", GAMES)
def test_any_taps_leave_a_page_that_draws_and_reloads(game, screen, lang):
    rng = Random(f"{game} {lang}")
    visitor = Visitor(game, screen, lang=lang) if screen is Editor else laid_out(deal(game, NAMES[2:], seed=1))
    visitor.words = type(visitor.words)(lang)
    visitor.reload()
    for _ in range(70):
        controls = re.findall(r'data-act="([\w-]+)"(?: data-value="([^"]*)")?', visitor.scene.html)
        act = rng.choice(sorted({act for act, _ in controls} - {"csv", *["new"] * (rng.random() < 0.8)}))
        value = rng.choice([value for each, value in controls if each == act])
        visitor.tap(act, rng.choice(ODD) if rng.random() < 0.2 else value)
        json.dumps(visitor.stored, ensure_ascii=False).encode()
        if rng.random() < 0.05:
            visitor.reload()


def test_players_with_one_long_name_are_told_apart():
    visitor = Visitor("wire")
    for seat in (1, 2):
        visitor.tap(f"name-{seat}", "Ž" * 60)
    visitor.tap("score")
    visitor.reload()
    assert [name[-5:] for name in visitor.log.start.players] == ["Ž (1)", "Ž (2)"]


def test_a_record_from_a_file_keeps_the_cards_that_it_names():
    record, library = play(CASTLE, [bot("castle", "random")] * 2, seed=1), Library(Stored())
    assert any(move.startswith("draw") for move in record.moves)
    id = library.keep(SavedGame(record, "table")).id
    assert Visitor("castle", stored=library.stored, game=id).log.record == record


@pytest.mark.parametrize("is_stuck", [False, True])
def test_undo_after_a_reload_drops_no_entry_that_is_out_of_sight(is_stuck):
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:10])
    if is_stuck:
        visitor.tap("mend", 0)
        flip(visitor, {"place": FLIPS[0]["place"], "face": FLIPS[0]["was"]})
    visitor.reload()
    visitor.tap("mend", 0)
    visitor.tap("undo")
    visitor.reload()
    assert len(visitor.log.entries) == 10


def test_mending_the_first_cards_does_not_offer_to_start_a_score_from_nothing():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:3])
    visitor.tap("mend-layout")
    assert 'data-act="score"' not in visitor.scene.html
