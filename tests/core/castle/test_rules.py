"""The Angry Birds Card Game, rule by rule: the edge cases and the options."""

from collections import Counter
from fractions import Fraction

import pytest

from birdtable.core import BadInput, choices, deal, legal, outcomes, position, step
from birdtable.core.castle import Rules, State, prompts
from birdtable.core.castle.allowed import why_not
from birdtable.core.castle.cards import ROLLS
from birdtable.core.castle.rules import falls
from birdtable.core.castle.setup import assume, read_flick_chance
from birdtable.core.castle.state import Turn
from tests.support import after, refusal

HIT, MISS = "roll red white", "roll white yellow"


def table(castles, hands="", powers_left="boom pig", structures_left="black 2x", **rules):
    """Seats are parted by `|`, and seat 1 is to play."""
    fronts = tuple(tuple(castle.split()) for castle in castles.split("|"))
    held = tuple(tuple(sorted(hand.split())) for hand in f"{hands}||||".split("|")[: len(fronts)])
    piles = tuple(powers_left.split()), tuple(structures_left.split())
    return State(Rules(**rules), fronts, held, *piles, (0,) * len(fronts), turn=Turn(at_king=not fronts[0]))


def castles(state):
    return " | ".join(map(" ".join, state.castles)).strip()


@pytest.mark.parametrize(
    ("castle", "dice", "left", "left_with_two", "rule"),
    [
        ("red blue", "white red", "blue", "blue", "C5"),
        ("red blue", "blue white", "red blue", "red blue", "C5"),  # a die matches a card behind the front one
        ("red blue", "blue red", "blue", "", "C5"),
        ("red red", "red red", "red", "", "C5"),
        ("red red", "red white", "red", "red", "C5"),  # one die, one card
        ("red blue", "red red", "blue", "blue", "C5"),
        ("red blue", "white white", "red blue", "red blue", "C5"),  # a double knocks out no other bird
        ("2x red", "red blue", "2x red", "2x red", "C6"),
        ("2x red", "red red", "red", "red", "C6"),
        ("2x red", "red wild", "red", "red", "C7"),
        ("2x 2x", "wild wild", "2x", "2x", "C7"),
        ("red 2x", "wild wild", "2x", "2x", "C7"),
        ("red blue white", "wild wild", "blue white", "white", "C7"),
        ("red blue", "wild black", "blue", "blue", "C7"),
        ("red blue", "blue wild", "blue", "", "C7"),
        ("red blue", "wild red", "blue", "", "C5"),  # the dice are used for the most cards
        ("red", "wild wild", "", "", "C7"),
    ],
)
def test_what_a_roll_knocks_out(castle, dice, left, left_with_two, rule):
    for knock, expected in ("one", left), ("two", left_with_two):
        state, (event, *_) = step(table(f"{castle} | red", knock=knock), f"roll {dice}")
        assert state.castles == (tuple(expected.split()), ("red",))
        assert (event.kind, event.rule) == ("miss" if expected == castle else "hit", rule)


def test_a_bird_falls_to_20_rolls_and_a_2x_to_16():
    assert [sum(falls((card,), dice) for dice in ROLLS) for card in ("black", "2x")] == [20, 16]


def test_the_deal_and_its_piles():
    state = position(deal("castle", list("ABCDE"), seed=1))
    assert [len(cards) for cards in state.castles + state.hands] == [6] * 5 + [2] * 5
    assert list(Counter(sum(state.castles, state.structure_pile)).values()) == [6] * 6
    assert list(Counter(sum(state.hands, state.power_pile)).values()) == [4] * 5


def test_a_deck_of_ones_own_replaces_only_the_counts_that_it_gives():
    state = position(deal("castle", ["Ada", "Bo"], {"deck": {"red": 8, "skip": 0}}, seed=1))
    cards = Counter(sum(state.castles + state.hands, state.structure_pile + state.power_pile))
    assert (cards["red"], cards["skip"], cards["blue"], cards["pig"]) == (8, 0, 6, 4)


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(BadInput, match="This game is for 2 to"):
        deal("castle", ["Ada"] * players)


@pytest.mark.parametrize(
    ("layout", "hands", "moves", "rule", "reason"),
    [
        ("red blue | red", "", "end", "C5", "roll-first"),
        ("red blue | red", "", f"{MISS}, {HIT}", "C5", "one-roll"),
        ("red blue | red", "", f"{HIT}, {HIT}", "C5", "one-roll"),
        ("red blue | red", "", f"{MISS}, draw pig", "C8", "no-draw"),
        ("red blue | red", "", f"{HIT}, end, draw pig", "C8", "no-draw"),
        ("red blue | red", "", f"{MISS}, end, {HIT}", "C8", "draw-first"),
        ("red blue | red", "", f"{MISS}, end, draw skip", "C8", "not-in-pile"),
        ("red blue | red", "pig pig", f"{MISS}, end, drop pig", "C9", "no-drop"),
        ("red blue | red", "pig pig pig", f"{MISS}, end, draw boom", "C9", "drop-first"),
        ("red blue | red", "pig pig pig", f"{MISS}, end, drop boom", "C9", "not-held"),
        ("red blue | red", "boom plus", f"boom 2, {MISS}, plus 2 black", "C10", "second-card"),
        ("red blue | red", "boom", "boom 2, boom 1", "C10", "second-card"),
        ("red blue | red", "boom boom | reroll", f"boom 2, {MISS}, 2: reroll, boom 1", "C10", "second-card"),
        ("red blue | red", "plus", "plus 1 black", "C11", "not-yourself"),
        ("red blue | red", "plus", "plus 3 black", "C11", "no-seat"),
        ("red blue | red", "plus", "plus 2 red", "C11", "not-in-pile"),
        ("red blue | 2x", "pig", "pig 2", "C12", "no-2x"),
        ("red 2x | red", "pig", "pig 1", "C12", "not-yourself"),
        ("red 2x | red", "boom | pig", "pig 2", "C12", "not-held"),
        ("red blue | red", "boom", "boom 3", "C13", "no-position"),
        ("red blue | red", "boom", "boom 0", "C13", "no-position"),
        (" | red", "boom", "boom 1", "C13", "nothing-to-boom"),
        ("red blue | red", "| reroll", "2: reroll", "C14", "no-roll-stands"),
        ("red blue | red", "| reroll", f"{HIT}, 1: reroll", "C14", "not-held"),
        ("red blue | red", "| reroll", f"{HIT}, end, 2: reroll", "C14", "no-roll-stands"),
        ("red blue | red", "boom | reroll", f"{MISS}, boom 1, 2: reroll", "C14", "no-roll-stands"),
        ("red blue | red", "plus | reroll", f"{MISS}, plus 2 2x, 2: reroll", "C14", "no-roll-stands"),
        ("red 2x | red", "pig | reroll", f"{MISS}, pig 2, 2: reroll", "C14", "no-roll-stands"),
        ("red blue | red", "reroll | reroll", f"{HIT}, 2: reroll, 1: reroll", "C14", "no-roll-stands"),
        ("red blue | red", "skip", "1: skip 1", "C15", "not-yourself"),
        ("red blue | red", "skip", "12: skip 1", "C1", "no-seat"),
        ("red blue | red", "skip", "0: skip 2", "C1", "no-seat"),
        ("red blue | red", "| skip", f"{MISS}, end, 2: skip 1", "C16", "between"),
        ("red blue | red", "reroll", f"{MISS}, end, 1: reroll", "C16", "between"),
        ("red blue | red", "", f"{MISS}, end, boom 1", "C16", "between"),
        (" | red", "| reroll", "flick miss, 2: reroll", "C17", "flick-stands"),
        (" | red", "| skip", "2: skip 1", "C17", "skip-cleared"),
        (" | red", "", "2: skip 1", "C17", "skip-cleared"),
        (" | red", "", HIT, "C18", "nothing-to-roll-for"),
        (" | red", "", "end", "C18", "flick-first"),
        (" | red", "", "flick miss, flick hit", "C18", "one-flick"),
        ("red | red", "", "flick hit", "C18", "castle-stands"),
        ("red | red", "", f"{HIT}, flick hit", "C18", "flick-next-turn"),
        ("red | red", "boom", f"boom 1, {HIT}", "C18", "nothing-to-roll-for"),
        (" | red", "| skip", "flick hit, end", "C19", "over"),
    ],
)
def test_the_last_move_is_refused(layout, hands, moves, rule, reason):
    *before, move = moves.split(", ")
    assert refusal(after(table(layout, hands), *before), move) == (rule, reason)


def test_out_of_turn_only_reroll_and_skip_are_played():
    state = after(table("red blue | 2x", "| boom reroll skip"), HIT)
    assert choices(state, 2) == ("2: reroll", "2: skip 1")
    assert [why_not(state, 2, kind).rule for kind in ("boom", "roll")] == ["C10", "C1"]
    assert choices(state, 3) == ()


def test_a_miss_draws_as_the_turn_ends_even_after_a_boom():
    state = after(table("red blue | red", "boom", powers_left="pig pig skip"), MISS, "boom 1", "end")
    assert (state.next, outcomes(state, "draw")) == (1, {"draw pig": 2, "draw skip": 1})
    state = after(state, "draw pig")
    assert (state.next, state.hands[0], state.power_pile, state.discards) == (2, ("pig",), ("pig", "skip"), ("boom",))


def test_an_empty_pile_is_refilled_with_the_card_just_dropped():
    state = after(table("red | red", "pig plus skip", powers_left=""), MISS, "end")
    assert legal(state) == ["drop pig", "drop plus", "drop skip"]
    state = after(state, "drop plus")
    assert legal(state) == ["draw plus"]
    assert after(state, "draw plus").discards == ()


@pytest.mark.parametrize("rules", [{"draw": "never"}, {"powers": "off"}])
def test_nobody_draws(rules):
    state = after(table("red | red", **rules), MISS, "end")
    assert (state.next, refusal(state, "draw pig")) == (2, ("C8", "never-draw"))


def test_without_powers_hands_are_empty():
    assert position(deal("castle", ["Ada", "Bo"], {"powers": "off"})).hands == ((), ())


def test_reroll_and_skip_do_not_use_up_the_turns_one_card():
    state = after(table("red blue | red", "boom reroll skip"), "1: skip 2", MISS, "1: reroll", "boom 1")
    assert (castles(state), state.hands[0]) == ("blue | red", ())


@pytest.mark.parametrize(
    ("layout", "move", "rules", "expected"),
    [
        ("red | blue", "plus 2 black", {}, "red | black blue"),
        ("red |", "plus 2 2x", {}, "red | 2x"),
        ("red 2x blue 2x | white", "pig 2", {}, "red blue | 2x 2x white"),
        ("red 2x blue 2x | white", "pig 2", {"pig": "one"}, "red blue 2x | 2x white"),
        ("red 2x | white |", "pig 3", {}, "red | white | 2x"),
        ("red 2x blue | white", "boom 2", {}, "red blue | white"),
        ("2x red | white", "boom 1", {"boom": "front"}, "red | white"),
    ],
)
def test_a_power_card(layout, move, rules, expected):
    state = after(table(layout, "plus pig boom", **rules), move)
    assert (castles(state), state.discards, state.next) == (expected, (move.split()[0],), 1)


def test_a_plus_needs_a_pile():
    assert refusal(table("red | red", "plus", structures_left=""), "plus 2 red") == ("C11", "pile-empty")


def test_boom_front():
    assert refusal(table("red blue | red", "boom", boom="front"), "boom 2") == ("C13", "front-only")


def test_a_plus_takes_away_the_flick():
    assert choices(after(table("red blue |", "plus"), "plus 2 black", HIT, "end"), 2) == ("roll",)


def test_a_reroll_brings_back_what_fell_and_can_be_rerolled():
    start = table("red blue white | red", "reroll | reroll reroll", knock="two")
    state = after(start, "roll red blue", "2: reroll", MISS, "1: reroll", HIT, "2: reroll")
    assert (state.castles, state.hands, choices(state, 1)) == (start.castles, ((), ()), ("roll",))


def test_only_the_roll_that_stands_counts_for_the_draw():
    start = table("red | red", "boom | reroll")
    assert after(start, MISS, "2: reroll", HIT, "end").next == 2
    assert after(start, MISS, "2: reroll", "boom 1", "end").next == 2
    assert choices(after(start, HIT, "2: reroll", MISS, "end"), 1) == ("draw",)


def test_a_skip_leaves_the_roll_standing():
    assert castles(after(table("red | red", "skip | reroll"), HIT, "1: skip 2", "2: reroll")) == "red | red"


def test_a_skip_takes_a_turn_that_has_not_begun():
    assert after(table("red | red | red", "| | skip"), "3: skip 1").next == 2


@pytest.mark.parametrize("moves", [[HIT], ["boom 3"], ["pig 2"], ["plus 2 2x"], [HIT, "2: reroll"]])
def test_a_skip_waits_when_the_turn_has_begun(moves):
    state = after(table("red blue 2x | red", "boom pig plus | skip reroll"), *moves, "2: skip 1")
    assert (state.next, state.skips) == (1, (1, 0))


def test_a_turn_is_counted_once_and_a_skipped_turn_not_at_all():
    state = after(table("red red red | red", "boom skip | reroll"), "boom 1", MISS, "2: reroll", HIT, "1: skip 2")
    assert (state.turns, after(state, "end", HIT).turns) == (1, 2)


def test_skips_add_up():
    state = after(table("red red red red | red", "skip skip"), "1: skip 2", "1: skip 2")
    assert [after(state, *[HIT, "end"] * turns).next for turns in (1, 2, 3)] == [1, 1, 2]


def test_a_skip_lapses_at_the_king():
    state = after(table("red | red red", "boom | skip skip"), "roll blue blue", "2: skip 1", "2: skip 1", "boom 1")
    state, events = step(after(state, "end", "draw pig", HIT), "end")
    assert (state.next, state.skips, events[-1][:3]) == (1, (0, 0), ("lapse", "C17", 1))


@pytest.mark.parametrize(("castle", "move"), [("red", HIT), ("red", "boom 1"), ("2x 2x", "pig 2")])
def test_when_the_flick_comes(castle, move):
    state, events = step(table(f"{castle} | red red red", "boom pig"), move)
    assert (choices(state, 1)[0], events[-1].kind) == ("end", "cleared")
    assert choices(after(state, "end", "roll wild wild", "end"), 1) == ("flick",)
    assert choices(after(table(f"{castle} | red", "boom pig", flick="same-turn"), move), 1) == ("flick",)


def test_a_flick_neither_earns_nor_cancels_a_draw():
    assert after(table(" | red"), "flick miss", "end").next == 2
    state = after(table("red | red", "boom", flick="same-turn"), MISS, "boom 1", "flick miss", "end")
    assert choices(state, 1) == ("draw",)


def test_a_flick_closes_the_window_for_a_reroll():
    state = after(table("red | red", "| reroll", flick="same-turn"), HIT)
    assert "2: reroll" in legal(state)
    assert "2: reroll" not in legal(after(state, "flick miss"))


def test_a_card_may_be_played_before_or_after_a_flick():
    start = table(" | red", "plus")
    assert after(start, "plus 2 2x", "flick miss", "end") == after(start, "flick miss", "plus 2 2x", "end")


def test_the_first_hit_wins():
    state, (event,) = step(after(table(" | "), "flick miss", "end"), "flick hit")
    assert (state.end, state.winners, state.next, legal(state), event.rule) == ("king", (2,), None, [], "C19")


def test_who_is_asked_first():
    state = table("red | red | red", "reroll | skip | reroll")
    assert list(prompts(state)) == [(2, ("2: skip 1", "wait")), (1, ("roll",))]
    assert list(prompts(after(state, HIT))) == [(1, ("1: reroll", "wait")), (3, ("3: reroll", "wait")), (1, ("end",))]


def test_a_flicks_chance_is_a_setting():
    assert outcomes(table(" | red"), "flick") == {"flick hit": 1, "flick miss": 2}
    assert outcomes(assume(table(" | red"), Fraction(2, 5)), "flick") == {"flick hit": 2, "flick miss": 3}
    assert [read_flick_chance(text) for text in ("1/20", " 1 ", ".5")] == [Fraction(1, 20), 1, Fraction(1, 2)]


@pytest.mark.parametrize("text", ["0", "1/21", "1.01", "1/0", "-1/3", "nan", "1e999999999", ""])
def test_a_flicks_chance_out_of_range(text):
    with pytest.raises(BadInput, match="from 1/20 to 1"):
        read_flick_chance(text)
