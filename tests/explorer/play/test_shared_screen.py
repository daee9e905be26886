"""Several people at one screen: nothing on it depends on a covered hand."""

from itertools import pairwise

import pytest

from birdtable.core import Record
from birdtable.core.castle.cards import POWERS
from birdtable.explorer.games.session import Session
from birdtable.explorer.play.castle import CUT_IN_MS
from tests.playing import opened

NAMES, PEOPLE = ("Ada", "Bo", "Cy"), ("person",) * 3
HIT, MISS = "roll red blue", "roll white blue"


def at_table(hands, *moves, seats=PEOPLE):
    screen = opened("castle")
    setup = {
        "castles": [["red", "2x", *["yellow", "black"] * 2], ["red", *["blue"] * 5], ["white"] * 6],
        "hands": hands,
    }
    screen.start(Session(Record("castle", NAMES, setup, moves=moves, extra={"seed": 7, "seats": list(seats)})))
    return screen


def shown(screen):
    scene = screen.scene()
    return scene.html, scene.say, scene.wait


@pytest.mark.parametrize(
    ("moves", "seats"),
    [
        ((), PEOPLE),
        ((HIT,), PEOPLE),
        ((MISS,), PEOPLE),
        ((HIT, "end"), PEOPLE),
        ((HIT, "end", HIT), ("person", "best", "person")),
    ],
)
def test_the_page_is_the_same_whatever_the_people_hold(moves, seats):
    """Each card comes to each person, and is missing from some deal."""
    deals = [[[first] * 2, ["pig", "boom"], [third] * 2] for first, third in pairwise([*POWERS, POWERS[0]])]
    assert len({shown(at_table(hands, *moves, seats=seats)) for hands in deals}) == 1


def test_a_reroll_and_a_skip_are_played_from_a_hand_that_its_owner_uncovers():
    screen = at_table([["pig", "pig"], ["plus", "skip"], ["plus", "reroll"]], HIT)
    for act, value in (("uncover", "3"), ("card", "reroll"), ("target", "1")):
        screen.act(act, value)
    assert 'class="held' not in screen.scene().html
    for act, value in (("uncover", "2"), ("card", "skip"), ("target", "3")):
        screen.act(act, value)
    assert screen.session.record.moves[1:] == ("3: reroll", "2: skip 3") and 'class="held' not in screen.scene().html


def test_a_bots_hit_stands_for_a_moment_and_for_as_long_as_someone_looks():
    screen = at_table(
        [["pig", "pig"], ["pig", "boom"], ["plus", "plus"]], HIT, "end", HIT, seats=("person", "best", "person")
    )
    assert screen.scene().wait == CUT_IN_MS
    screen.act("uncover", "3")
    assert screen.scene().wait is None


def test_a_hand_is_covered_by_any_move_since_all_then_look_at_the_screen():
    screen = at_table([["boom", "pig"], ["plus", "skip"], ["plus", "reroll"]])
    for presses in ([("roll", "")], [("card", "boom"), ("block", "2")]):
        screen.act("uncover", "1")
        assert 'class="held' in screen.scene().html
        for press in presses:
            screen.act(*press)
        assert 'class="held' not in screen.scene().html
    assert len(screen.session.record.moves) == 2
