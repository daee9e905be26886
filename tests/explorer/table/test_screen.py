"""Whole games tapped in at the real-table page, with mistakes on the way."""

import json
import re
from random import Random
from urllib.parse import unquote

import pytest

from birdtable.core import Record, bot, deal, loads, play, position, replay
from birdtable.core.castle.notation import read
from birdtable.core.engine import summary
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.option import changed_texts
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.play.my_games import MyGames
from birdtable.explorer.table.editor import Editor
from birdtable.explorer.table.screen import RealTable
from birdtable.explorer.table.wire.pad import possible_backs
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words
from tests.explorer.table.visitor import Visitor
from tests.explorer.test_house_rules import HOUSE, USUAL
from tests.playing import opened
from tests.support import NAMES, random_game

WIRE = play(deal("wire", ["Ada", "Bo"], seed=3), [bot("wire", "memory-4")] * 2, seed=1)
FLIPS = [moment.events[0].facts for moment in replay(WIRE)[1:]]


def choose_options(screen, record):
    screen.act("players", str(len(record.players)))
    for field, text in changed_texts(TAUGHT[record.game].OPTIONS, record.rules).items():
        screen.act(f"setup-{field}", text)


def laid_out(record):
    """A visitor who has tapped in a record's players, options and deal."""
    visitor = Visitor(record.game)
    choose_options(visitor.screen, record)
    visitor.screen.act("lay-out", "deal")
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


@pytest.mark.parametrize("seed", range(2))
def test_a_wire_game_tapped_in_ends_as_the_real_one_did(seed):
    real = random_game("wire", seed)
    visitor = laid_out(real)
    for number, (kind, _, _, facts) in enumerate(moment.events[0] for moment in replay(real)[1:]):
        if kind != "put":
            visitor.screen.act("place", facts["place"])
            backs = possible_backs(visitor.entries.game.state, facts["place"])
            assert facts["face"] in backs and len(backs) <= 5
            if number % 5 == 0:
                visitor.look()
                assert visitor.offered("face") == backs
            visitor.screen.act("face", facts["face"])
        elif facts["place"] != facts["origin"]:
            visitor.look()
            assert f'data-value="{facts["place"]}" data-move data-focus' in visitor.scene.html  # a key can reach it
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
            if screen.entries.pad.picks and (answer or move.kind != "reroll"):
                screen.act("answer", str(answer))


@pytest.mark.parametrize("seed", range(4))
def test_a_castle_game_tapped_in_ends_as_the_real_one_did(seed):
    real = random_game("castle", seed)
    visitor = laid_out(real)
    for moment in replay(real)[1:]:
        tap_castle_move(visitor.screen, read(moment.move), moment.events[0].seat)
        assert not visitor.entries.waiting, visitor.screen.scene().say
        assert visitor.entries.game.state.castles == moment.state.castles
    visitor.look()
    entries = visitor.entries.texts
    assert position(saved(visitor)).winners == position(real).winners
    visitor.reload()
    assert visitor.entries.texts == entries


def test_after_an_entry_it_says_the_ruling_the_score_the_endings_and_whose_turn_it_is():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:2])
    assert visitor.scene.say == (
        "Bo turns up one purple bird and takes the card: a new flock begins. Ada, 0 birds, 12 cards to win. "
        "Bo, 1 bird, 11 cards to win. No take for 0 of 8 turns. Ada flips: tap the card."
    )


def test_only_three_players_or_more_are_told_how_near_the_last_cards_are():
    left = Words()("table.wire.left", n=30, last=3)
    assert [left in laid_out(deal("wire", NAMES[:n], seed=1)).text for n in (2, 3)] == [False, True]


def test_odds_and_known_backs_show_only_behind_the_switch():
    visitor = laid_out(WIRE)
    flip(visitor, FLIPS[0])

    def spoilers():
        """The places that show their backs, those that show their odds, and the pairs that the graph calls seen."""
        cards = dict(re.findall(r'data-act="place" data-value="(\w+)"(.*?)</button>', visitor.scene.html, re.S))
        seen = [edge for edge in visitor.scene.figures[-1].rows["edges"] if edge["state"] == "seen"]
        return [{place for place in cards if f'class="{name}' in cards[place]} for name in ("peek", "badge")], len(seen)

    assert spoilers() == ([set(), set()], 0)
    visitor.tap("odds", "on")
    assert spoilers() == ([{FLIPS[0]["place"]}, set(position(WIRE.upto(0)).table)], 1)
    visitor.tap("go-on")
    assert "back known" in visitor.scene.html and 'class="peek' not in visitor.scene.html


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
    entries = visitor.entries.texts
    visitor.tap("mend", 0)
    flip(visitor, {"place": FLIPS[0]["place"], "face": FLIPS[0]["was"]})
    visitor.reload()
    assert "That is against rule W2." in visitor.text and "9 later entries are kept" in visitor.text
    assert saved(visitor).moves == () and {line.waits for line in visitor.entries.lines()} == {True}
    flip(visitor, FLIPS[0])
    assert [(line.who, line.waits) for line in visitor.entries.lines()] == [("Ada", False), ("Bo", False)] * 5
    assert (visitor.entries.texts, len(saved(visitor).moves)) == (entries, 10)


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


def test_my_games_names_the_player_whom_the_table_waits_for():
    visitor = laid_out(CASTLE)
    visitor.tap("die", "wild", "red")
    listing = MyGames(visitor.words, {}.get)
    listing.open(visitor.stored)
    assert "Bo rolls" in visitor.text and "Bo to play" in listing.scene().html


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
    visitor.tap("go-on")
    visitor.tap("select-2", 1)
    visitor.tap("no-card")
    visitor.tap("begin")
    assert [len(castle) for castle in position(saved(visitor)).castles] == [5, 3]
    assert len(Library(visitor.stored).find("castle", first).record.moves) == 4
    assert Visitor("castle", stored=visitor.stored).offered("resume") == [visitor.address["game"]]


@pytest.mark.parametrize(("press", "stored", "purpose"), [("go-on", "lying", "go-on"), ("mend-layout", "mend", "mend")])
def test_a_layout_that_an_earlier_release_stored_opens_for_the_same_purpose(press, stored, purpose):
    visitor = laid_out(CASTLE)
    visitor.tap(press)
    key = "castle/layout-table"
    visitor.stored[key] = json.dumps(json.loads(visitor.stored[key]) | {"purpose": stored})
    visitor.reload()
    assert visitor.words(f"table.purpose.{purpose}") in visitor.text


def test_joining_puts_nobody_at_the_king_unasked():
    visitor = Visitor("castle")
    visitor.tap("lay-out", "under-way")
    visitor.tap("begin")
    assert "Castles still to tap in: Ada and Bo." in visitor.text
    visitor.tap("card", "red", "2x")
    visitor.reload()
    visitor.tap("begin")
    assert "Castles still to tap in: Bo." in visitor.text and "No cards left: at the King" in visitor.text
    visitor.tap("no-card")
    visitor.reload()
    visitor.tap("begin")
    assert position(saved(visitor)).castles == (("red", "2x"), ())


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


@pytest.mark.parametrize("seed", range(3))
def test_the_score_alone_is_kept_with_one_tap_a_turn(seed):
    real, visitor = random_game("wire", seed), Visitor("wire")
    choose_options(visitor.screen, real)
    visitor.tap("score")
    visitor.tap("face", *(m.events[0].facts["face"] for m in replay(real)[1:] if m.move.startswith("flip")))
    visitor.reload()
    found, last = visitor.entries.game.state, position(real)
    assert (found.flocks, found.end, found.winners) == (last.flocks, last.end, last.winners)
    listing = MyGames(visitor.words, {}.get)
    listing.open(visitor.stored)
    page = listing.scene().html
    assert "Only the score" in page and 'data-act="download"' not in page and "/wire/play?lang=en&amp;game" not in page
    assert (
        visitor.words.join(visitor.entries.game.names[seat - 1] for seat in last.winners)
        in page.split("state over")[1][:50]
    )


def test_the_names_of_a_score_are_mended_and_that_can_be_undone():
    visitor = Visitor("wire")
    visitor.tap("score")
    visitor.tap("face", "R1", "G1", "R2")
    visitor.tap("mend-layout")
    visitor.tap("name-1", "Mum")
    visitor.tap("name-2", "")
    visitor.reload()
    visitor.tap("begin")
    visitor.reload()
    assert "Mum 3 birds" in visitor.text and len(Library(visitor.stored).listed()) == 1
    assert "not in this browser" in opened("wire", "", visitor.stored, game=visitor.address["game"]).scene().say
    visitor.tap("undo")
    assert "Mum" not in visitor.text and len(visitor.entries.texts) == 3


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
    assert second.entries.texts == first.entries.texts


ODD = ["", "0", "99", "-1", "²", "?", "A1", "G6", "R1", "1 R", "2 9", "1 0 boom", "red", "<b>", "9" * 5000]


@pytest.mark.parametrize(
    ("game", "screen", "lang"),
    [("wire", RealTable, "cs"), ("wire", Editor, "ru"), ("castle", RealTable, "ru"), ("castle", Editor, "cs")],
)
def test_any_taps_leave_a_page_that_draws_and_reloads(game, screen, lang):
    rng = Random(f"{game} {lang}")
    visitor = Visitor(game, screen, lang=lang) if screen is Editor else laid_out(deal(game, NAMES[2:], seed=1))
    visitor.words = Words(lang)
    visitor.reload()
    for _ in range(70):
        controls = re.findall(r'data-act="([\w-]+)"(?: data-value="([^"]*)")?', visitor.scene.html)
        act = rng.choice(sorted({act for act, _ in controls} - {"csv", *["new"] * (rng.random() < 0.8)}))
        value = rng.choice([value for each, value in controls if each == act])
        visitor.tap(act, rng.choice(ODD) if rng.random() < 0.2 else value)
        json.dumps(dict(visitor.stored), ensure_ascii=False).encode()
        if rng.random() < 0.05:
            visitor.reload()


def test_players_with_one_long_name_are_told_apart():
    visitor = Visitor("wire")
    for seat in (1, 2):
        visitor.tap(f"name-{seat}", "Ž" * 60)
    visitor.tap("score")
    visitor.reload()
    assert [name[-5:] for name in visitor.entries.game.names] == ["Ž (1)", "Ž (2)"]


def test_a_record_from_a_file_keeps_the_cards_that_it_names():
    record, library = play(CASTLE, [bot("castle", "random")] * 2, seed=1), Library(Stored())
    assert any(move.startswith("draw") for move in record.moves)
    id = library.keep(SavedGame(record, "table")).id
    assert Visitor("castle", stored=library.stored, game=id).entries.session.record == record


def test_undo_takes_back_the_last_change_whatever_it_was_even_after_a_reload():
    visitor = laid_out(CASTLE)
    visitor.tap("die", *["red", "blue", "white", "black", "yellow", "red"] * 4)
    versions = [visitor.entries.texts]
    for act, value in (("delete", ""), ("die", "wild"), ("flick", "hit")):
        visitor.tap("mend", 6)
        visitor.tap(act, value, value) if act == "die" else visitor.tap(act, value)
        versions.append(visitor.entries.texts)
    assert len(versions[0]) == 12 and len(set(versions)) == 4 and visitor.entries.is_stuck
    for version in [*versions[-2::-1], versions[0][:-1]]:
        visitor.reload()
        visitor.tap("undo")
        assert visitor.entries.texts == version


def joined(castles, hands):
    library = Library(Stored())
    setup = {"castles": castles, "hands": [["?"] * count for count in hands]}
    id = library.keep(SavedGame(Record("castle", ("Mum", "Bo"), setup), "table")).id
    return Visitor("castle", stored=library.stored, game=id)


def play_card(visitor, card, *answers):
    visitor.tap("power", card)
    visitor.tap("answer", *answers)


@pytest.mark.parametrize(("order", "prompt"), [("after", "Bo rolls"), ("before", "Mum flicks")])
def test_a_card_that_fits_the_old_turn_and_the_new_one_is_asked_about(order, prompt):
    visitor = joined([["red", "blue"], ["white"]], [2, 2])
    visitor.tap("die", "red", "black")
    play_card(visitor, "skip", 1)
    play_card(visitor, "boom", 1)
    assert "in which turn?" in visitor.text
    visitor.tap("answer", order)
    visitor.reload()
    assert prompt in visitor.text


@pytest.mark.parametrize(("held", "order", "left"), [(3, "after", 2), (3, "before", 3), (2, "", 2), (0, "", 0)])
def test_a_skip_after_a_miss_is_asked_about_only_where_the_hand_depends_on_it(held, order, left):
    visitor = joined([["red", "blue"], ["white"]], [held, 2])
    visitor.tap("die", "black", "black")
    play_card(visitor, "skip", 1)
    assert ("before the draw, or after it?" in visitor.text) == bool(order)
    visitor.tap("answer", order)
    visitor.reload()
    assert len(visitor.entries.game.state.hands[0]) == left and not visitor.entries.waiting


def test_a_wrong_first_card_is_named_and_can_be_mended_at_once():
    place, face, was = (FLIPS[0][key] for key in ("place", "face", "was"))
    visitor = laid_out(WIRE)
    visitor.tap("mend-layout")
    visitor.tap("select", place)
    visitor.tap("face", face)
    visitor.tap("begin")
    flip(visitor, FLIPS[0])
    assert f"At the start, {place} was tapped in as" in visitor.text and "earlier entry" not in visitor.text
    visitor.tap("mend-layout")
    visitor.tap("face", was)
    visitor.tap("begin")
    assert saved(visitor).moves == (f"flip {place} {face}",)


def test_mending_the_first_cards_does_not_offer_to_start_a_score_from_nothing():
    visitor = laid_out(WIRE)
    flip(visitor, *FLIPS[:3])
    visitor.tap("mend-layout")
    assert 'data-act="score"' not in visitor.scene.html


@pytest.mark.parametrize("game", HOUSE)
def test_the_table_and_its_position_in_the_editor_follow_house_rules(game):
    real = play(deal(game, ["Ada", "Bo"], HOUSE[game], seed=2), ["random"] * 2, seed=2)
    visitor, moments = laid_out(real), replay(real)[1:]
    for number, moment in enumerate(moments):
        if game == "wire":
            flip(visitor, moment.events[0].facts)
        else:
            tap_castle_move(visitor.screen, read(moment.move), moment.events[0].seat)
            visitor.look()
        assert not USUAL.search(visitor.text + visitor.scene.say) and "white" not in visitor.offered("die")
        if number == 5:
            link = re.search(r"position=([^&\"]+)", visitor.scene.html)[1]
            editor = Visitor(game, Editor, position=unquote(link))
            assert loads(editor.tap("download").data).rules == HOUSE[game] and not USUAL.search(editor.text)
    assert position(saved(visitor)).winners == moments[-1].state.winners


def test_rules_in_the_address_are_taken_once_and_lose_no_card():
    before = Visitor("wire")
    before.tap("lay-out", "deal")
    before.tap("face", "R1", "G2")
    visitor = Visitor("wire", stored=before.stored, players="3", rules="flocks.1")
    assert visitor.screen.layout.setup()["table"] == before.screen.layout.setup()["table"]
    visitor.reload()
    assert (visitor.screen.layout.players, visitor.screen.layout.rules) == (3, {"flocks": 1})
    visitor.tap("players", 2)
    visitor.reload()
    visitor.tap("score")
    visitor.tap("face", "R1", "G1", "R2", "G2", "R3")
    assert visitor.entries.game.state.winners == (1,)


def test_rules_in_the_address_that_cannot_be_played_are_refused():
    visitor = Visitor("wire", rules="flocks.99")
    assert "99" in visitor.screen.notice and visitor.screen.layout.rules == {}
