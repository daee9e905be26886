"""The play pages, pressed through their own markup with no browser."""

from dataclasses import replace
from random import Random

import pytest

from birdtable.core import dumps, loads, position
from birdtable.core.engine import GAMES
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.ui.words import LANGUAGES
from tests.playing import kept, opened, presses, upload
from tests.support import NAMES, random_game

MOVES = ("place", "roll", "end", "flick", "card", "target", "block", "wait", "uncover")


def with_hands(*hands, seats=("person", "best")):
    screen = opened("castle")
    record = screen.session.record
    setup = {"castles": [["red"] * 6, ["blue"] * 6], "hands": hands}
    screen.start(Session(replace(record, setup=setup, extra={"seed": 3, "seats": list(seats)})))
    return screen


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", PLAY)
def test_pressing_whatever_is_offered_ends_the_game_and_loses_nothing(game, seed):
    rng, module = Random(seed), GAMES[game]
    players, screen = rng.choice(module.SEATS), opened(game, lang=LANGUAGES[seed % len(LANGUAGES)])
    seats = ("person", *(rng.choice(["person", "random", TAUGHT[game].KIND_OPPONENT]) for _ in range(players - 1)))
    rules = {option: rng.choice(values) for option, values in module.OPTIONS.items()}
    screen.deal(Settings(game, NAMES[:players], seats, seed, rules))
    for _ in range(4000):
        scene = screen.scene()
        assert "<Eve>" not in scene.html
        if screen.session.state.end:
            break
        offered = [press for press in presses(scene) if press[0] in MOVES]
        screen.act(*(("tick", "") if scene.wait else rng.choice(offered)))
    assert position(screen.session.record).end and 'class="verdict' in scene.html
    assert opened(game, "", kept(screen)).session.record == screen.session.record


@pytest.mark.parametrize("game", PLAY)
def test_any_press_with_any_value_does_no_harm(game):
    rng, screen = Random(1), opened(game)
    upload(screen, dumps(random_game(game, 4).upto(9)).encode())
    acts = sorted(
        {*(f"setup-{field}" for field in screen.form.fields), *(act for act, _ in presses(screen.scene()))}
        | {
            *MOVES,
            "tick",
            "go",
            "line",
            "branch",
            "redo",
            "deal",
            "rename",
            "retry",
            "verdict",
            "play-on",
            "summary",
            "whose",
            "reset",
            "upload",
            "?",
        }
    )
    for act in rng.sample(acts * 2, 2 * len(acts)):
        for value in rng.sample(["", "1", "2", "0", "-1", "99", "nan", "C4", "skip", "boom", "<x>", "²"], 6):
            screen.act(act, value)
        assert "<x>" not in screen.scene().html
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


@pytest.mark.parametrize("data", [b"", b'{"format": "birdtable/1"', dumps(random_game("castle", 1)).encode()])
def test_a_bad_upload_leaves_the_game_as_it_was(data):
    screen = opened("wire")
    screen.act("place", "A1")
    before = screen.session.record
    upload(screen, data)
    assert screen.session.record == before and "my game.json was not opened" in screen.scene().say
