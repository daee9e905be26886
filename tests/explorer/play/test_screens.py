"""The play pages, pressed through their own markup with no browser."""

import re
from dataclasses import replace
from random import Random

import pytest

from birdtable.core import Record, dumps, loads
from birdtable.explorer.games.samples import sample
from birdtable.explorer.games.session import Session
from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.ui.words import Words
from tests.playing import opened, presses, upload
from tests.support import NAMES, random_game

MOVES = ("place", "roll", "end", "flick", "card", "target", "block", "wait", "uncover")


def with_hands(*hands, seats=("person", "best")):
    screen = opened("castle")
    record = screen.session.record
    setup = {"castles": [["red"] * 6, ["blue"] * 6], "hands": hands}
    screen.start(Session(replace(record, setup=setup, extra={"seed": 3, "seats": list(seats)})))
    return screen


NONSENSE = ("", "1", "2", "0", "-1", "99", "nan", "C4", "skip", "boom", "<x>", "²")
SLOW_AND_WITH_NO_VALUE = ("export", "export-puzzle", "hint", "again", "deal", "download")


@pytest.mark.usefixtures("no_charts")
@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize("game", PLAY)
def test_any_press_with_any_value_does_no_harm(game, is_over):
    """Every act of a game under way; and of a finished one, those of its review and of a retry."""
    rng, screen = Random(1), opened(game)
    record = replace(sample(game, Words()), extra={"seed": 1})
    upload(screen, dumps(record if is_over else record.upto(4)).encode())
    acts = [*screen.reviewing.acts(), "go", "play-on", *MOVES] if is_over else [*screen._acts(), "play-on", "?"]
    for act in rng.sample(acts, len(acts)):
        for value in rng.sample(NONSENSE, 2 if act in SLOW_AND_WITH_NO_VALUE else len(NONSENSE)):
            screen.act(act, value)
        assert "<x>" not in screen.scene().html
    screen.act("summary", "")
    assert loads(screen.act("download", "").data) == screen.session.record


def test_a_forbidden_move_is_explained_and_not_made():
    screen = opened("wire")
    screen.act("place", "A1")
    screen.act("place", "B1")
    assert len(screen.session.record.moves) == 1 and "Not yet: Bo is to play." in screen.scene().say
    screen.act("wish", "pass")
    assert "May I pass?" in screen.scene().html and "Rule W5" in screen.scene().html


def test_taps_during_a_bots_turn_do_not_put_its_move_off(monkeypatch):
    screen, now = opened("wire"), 0
    monkeypatch.setattr("time.monotonic", lambda: now)
    screen.act("place", "A1")
    waits = [screen.scene().wait]
    for now in (0.5, 1, 1.5):  # noqa: B007
        screen.act("place", "B1")
        waits.append(screen.scene().wait)
    assert waits == [1400, 900, 400, 1]


def test_a_castle_is_ordered_in_the_setup_until_the_first_roll():
    screen = opened("castle")
    first, *middle, last = screen.session.state.castles[0]
    for act, value in (("block", "1"), ("block", "6"), ("roll", ""), ("block", "1"), ("block", "2")):
        screen.act(act, value)
    assert screen.session.record.setup["castles"][0] == [last, *middle, first] != [first, *middle, last]


def test_a_pig_with_no_double_is_explained():
    screen = with_hands(["pig", "boom"], ["plus", "plus"])
    screen.act("card", "pig")
    assert "May I play a Pig with no 2× in my castle?" in screen.scene().html and not screen.session.record.moves


@pytest.mark.parametrize(("card", "press", "move"), [("boom", "block", "boom 2"), ("skip", "target", "1: skip 2")])
def test_a_power_card_is_chosen_and_then_its_target(card, press, move):
    screen = with_hands([card, "pig"], ["plus", "plus"])
    screen.act("card", card)
    screen.act(press, "2")
    assert screen.session.record.moves == (move,)


def test_a_card_is_aimed_at_any_other_seat():
    screen = opened("castle")
    setup = {"castles": [["red"]] * 3, "hands": [[], ["plus"], []], "next": 2}
    screen.start(Session(Record("castle", NAMES[:3], setup, extra={"seats": ["best", "person", "best"]})))
    screen.act("card", "plus")
    assert [value for act, value in presses(screen.scene()) if act == "target"] == ["1", "3"]


def test_after_a_missed_flick_the_main_button_ends_the_turn():
    screen = opened("castle")
    setup = {"castles": [[], ["red"]], "hands": [["plus"], []]}
    screen.start(
        Session(Record("castle", NAMES[:2], setup, moves=("flick miss",), extra={"seats": ["person", "best"]}))
    )
    assert re.findall(r'class="button primary" data-act="(\w+)" data-value', screen.scene().html) == ["end"]


def test_the_dice_lie_until_a_reroll_takes_them_away():
    screen = with_hands(["reroll", "pig"], ["plus", "plus"])
    screen.session.move("roll white black")
    assert 'class="dice rolled"' in screen.scene().html
    screen.session.move("1: reroll")
    assert 'class="dice rolled"' not in screen.scene().html


def test_the_edge_case_of_my_move_outlasts_the_bots_answer():
    screen = opened("wire", "", case="skip-number")
    screen.act("place", "C3")
    screen.act("tick", "")
    assert screen.session.cursor == 2 and 'class="case" data-key="skip-number"' in screen.scene().html


def test_the_page_is_the_same_whatever_another_hand_holds():
    one, other = (with_hands(["pig", "boom"], hand).scene() for hand in (["plus", "plus"], ["reroll", "skip"]))
    assert (one.html, one.say) == (other.html, other.say)


@pytest.mark.parametrize("odds", ["off", "face", "table"])
def test_the_page_is_the_same_whatever_lies_under_unflipped_cards(odds):
    screen = opened("wire")
    screen.act("odds", odds)
    record, before = screen.session.record, screen.scene()
    table = list(record.setup["table"])
    first, second = [at for at, card in enumerate(table) if card[:2] == table[0][:2]][:2]
    table[first], table[second] = table[second], table[first]
    screen.start(Session(replace(record, setup={"table": table})))
    assert (screen.scene().html, screen.scene().figures[0].rows) == (before.html, before.figures[0].rows)


def test_with_the_aids_off_nothing_helps_the_memory():
    screen = opened("wire")
    screen.act("odds", "table")
    assert "data-point" in screen.scene().html and "badge" in screen.scene().html
    screen.act("aids", "")
    assert "data-point" not in screen.scene().html and "badge" not in screen.scene().html


@pytest.mark.parametrize(("aim", "move"), [("0", "flick hit"), ("1", "flick miss"), ("-1", "flick miss")])
def test_the_aim_decides_a_flick(aim, move):
    screen = with_hands(["pig", "pig"], ["pig", "pig"], seats=("person", "person"))
    screen.start(Session(screen.session.record.then(*["roll wild red", "end"] * 12)))
    screen.act("flick", aim)
    assert screen.session.record.moves[-1] == move


@pytest.mark.parametrize(("luck", "move"), [(0.24, "flick hit"), (0.26, "flick miss")])
def test_an_aim_half_off_hits_one_time_in_four(luck, move, monkeypatch):
    screen = opened("castle")
    screen.start(Session(Record("castle", NAMES[:2], {"castles": [[], []], "hands": [[], []]})))
    monkeypatch.setattr("random.Random.random", lambda rng: luck)
    screen.act("flick", "0.5")
    assert screen.session.record.moves == (move,)


@pytest.mark.parametrize("data", [b"", b'{"format": "birdtable/1"', dumps(random_game("castle", 1)).encode()])
def test_a_bad_upload_leaves_the_game_as_it_was(data):
    screen = opened("wire")
    screen.act("place", "A1")
    before = screen.session.record
    upload(screen, data)
    assert screen.session.record == before and "my game.json was not opened" in screen.scene().say
