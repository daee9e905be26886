"""Whole games on the play pages, by someone who knows only what each scene offers."""

import re
from fractions import Fraction
from random import Random

import pytest

from birdtable.core import position
from birdtable.core.castle.cards import POWERS
from birdtable.explorer.games.settings import Settings
from tests.playing import kept, opened
from tests.support import NAMES

MOVES = ("place", "roll", "end", "flick", "card", "target", "block", "wait", "uncover", "cancel", "tick")
BUTTON = re.compile(r'<button class="([^"]*)"[^>]*? data-act="([\w-]+)" data-value="([^"]*)"([^>]*)>')


def buttons(scene):
    """Each press that has to do with a move → its classes, and `disabled` if it is."""
    return {
        (act, value): {*classes.split(), *(["disabled"] if "aria-disabled" in rest else [])}
        for classes, act, value, rest in BUTTON.findall(scene.html)
        if act in MOVES
    }


def invited(offered):
    """The presses that the page points to: the cards that may be flipped, played or struck, and its main button."""
    return [
        press
        for press, classes in offered.items()
        if not classes & {"disabled", "idle"} and classes & {"place", "held", "primary", "marked", "due"}
    ]


def play_through(screen, rng, hoards=False):
    """Returns the kinds of press that made a move or let one pass. One press in ten is of any button at all.

    Someone who `hoards` plays no power card, and so comes to drop one.
    """
    made, session = set(), screen.session
    for _ in range(1500):
        scene = screen.scene()
        assert "<Eve>" not in scene.html
        if session.state.end:
            break
        offered, before = buttons(scene), (session.cursor, session.pending())
        is_dropping = before[1].choices[0].startswith("drop")
        assert scene.wait or invited(offered), f"nothing goes on from: {scene.say}"
        if rng.random() < 0.1 and not hoards:
            screen.act(*rng.choice(list(offered)))
        elif scene.wait:
            screen.act("tick", "")
            assert session.cursor == before[0] + 1
        else:
            act, value = rng.choice(
                [each for each in invited(offered) if each[0] != "card" or is_dropping or not hoards]
            )
            screen.act(act, value)
            is_half_a_move = act in ("uncover", "block") or (act == "card" and not is_dropping)
            if (session.cursor, session.pending()) != before:
                made.add("wait" if act == "wait" else session.moment.move.rpartition(": ")[2].split()[0])
            else:
                assert is_half_a_move or act == "target", f"{act} {value}: {screen.scene().say}"
            assert act in ("target", "block") or not screen.coach.aside, f"{act} {value}: {screen.scene().say}"
    assert position(session.record).end and 'class="verdict' in scene.html
    assert opened(screen.game, "", kept(screen)).session.record == session.record
    return made


def dealt(game, seats, seed, lang="en", **rules):
    screen = opened(game, lang=lang)
    screen.deal(Settings(game, NAMES[-len(seats) :], seats, seed, rules, Fraction(1, 2)))
    return screen


@pytest.mark.parametrize(
    ("seats", "lang", "rules", "kinds"),
    [
        (("person", "memory-4"), "en", {}, {"flip"}),
        (("person", "random", "person"), "ru", {"placement": "free", "score": "cards"}, {"flip", "put"}),
        (("random", "person", "perfect", "memory-0"), "cs", {}, {"flip"}),
    ],
)
def test_a_game_of_wire(seats, lang, rules, kinds):
    assert play_through(dealt("wire", seats, 1, lang, **rules), Random(1)) == kinds


def test_a_game_of_castle_under_the_usual_rules_by_someone_who_keeps_every_card():
    made = play_through(dealt("castle", ("person", "careful"), 1), Random(1), hoards=True)
    assert made >= {"roll", "end", "drop", "wait"}


def test_short_games_of_castle_alone_and_at_a_shared_screen_have_every_power_card():
    alone = dealt("castle", ("random", "person", "careful"), 1, "ru", size=2, knock="two", pig="one")
    shared = dealt("castle", ("person", "random", "person"), 5, "cs", size=2, flick="same-turn", boom="front")
    assert play_through(alone, Random(1)) | play_through(shared, Random(1)) >= {"flick", *POWERS}
