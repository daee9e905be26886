from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from birdtable.core import Record, observe, outcomes, position
from birdtable.core.castle import Rules, odds
from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import DIE, STRUCTURES
from birdtable.core.castle.orders import orders
from birdtable.core.castle.race import race, race_chances
from birdtable.core.castle.setup import assume
from tests.peers import icepool_race, icepool_roll, icepool_rolls
from tests.support import after, random_moments

CASTLE = ("red", "blue", "yellow", "black", "2x", "2x")


def some_castle(rng, size):
    return tuple(rng.choices(STRUCTURES, k=size))


@pytest.mark.parametrize("knock", ["one", "two"])
@pytest.mark.parametrize("size", range(1, 8))
def test_the_dice_match_icepool(size, knock):
    castle = some_castle(Random(size), size)
    chances = odds.rolls_to_clear(castle, knock, DIE)
    assert chances == icepool_rolls(castle, knock, max(chances))
    assert 0 < 1 - sum(chances.values()) <= 1e-4
    assert odds.knock_chance(castle, DIE) == 1 - icepool_roll(castle, knock).probability(castle)
    mean = sum(rolls * chance for rolls, chance in odds.rolls_to_clear(castle, knock, DIE, tail=1e-12).items())
    assert float(odds.mean_rolls(castle, knock, DIE)) == pytest.approx(float(mean), abs=1e-9)


@pytest.mark.parametrize("seed", range(12))
def test_the_race_matches_icepool_and_the_chances_to_win(seed):
    rng = Random(seed)
    options = {"knock": rng.choice(["one", "two"]), "flick": rng.choice(["next-turn", "same-turn"]), "powers": "off"}
    rules = Rules(**options, flick_chance=Fraction(rng.choice([1, 7, 20]), 20))
    first, second = some_castle(rng, rng.randint(1, 6)), some_castle(rng, rng.randint(0, 6))
    assert race(first, second, rules) == icepool_race(first, second, rules)
    state = position(Record("castle", ("Ada", "Bo"), {"castles": [CASTLE, CASTLE]}, options))
    view = observe(assume(state, rules.flick_chance)._replace(castles=(first, second)))
    assert race_chances(view)[0] == pytest.approx(float(race(first, second, rules)), abs=1e-11)


def test_the_figures_of_the_lessons():
    chances = odds.rolls_to_clear(CASTLE, "one", DIE)
    assert max(chances, key=chances.get) == 10
    assert round(float(race(CASTLE, CASTLE, Rules())), 4) == 0.5366


def test_a_cleared_castle():
    assert odds.knock_chance((), DIE) is None
    assert (odds.mean_rolls((), "one", DIE), odds.rolls_to_clear((), "one", DIE)) == (0, {0: 1})


def test_order_matters_only_when_two_can_fall():
    mixed = ("red", "2x", "blue", "yellow", "2x", "black")
    assert {order.castle for order in orders(mixed, "one", DIE)} == {mixed}
    this, best, worst = orders(mixed, "two", DIE)
    assert [round(float(order.mean_rolls), 2) for order in (best, worst)] == [10.17, 11.07]
    assert this.castle == mixed and sorted(best.castle) == sorted(mixed)
    assert best.mean_rolls == odds.mean_rolls(best.castle, "two", DIE)


@pytest.mark.parametrize("seed", range(8))
def test_the_best_and_worst_orders_are_those_of_trying_them_all(seed):
    rng = Random(seed)
    castle, die = some_castle(rng, 6), (*rng.choices(DIE, k=5), "wild")
    means = [odds.mean_rolls(order, "two", die) for order in set(permutations(castle))]
    assert [order.mean_rolls for order in orders(castle, "two", die)[1:]] == [min(means), max(means)]


def test_the_longest_castle_can_be_ordered():
    this, best, worst = orders(tuple(sorted(STRUCTURES * 2)), "two", DIE)
    assert best.mean_rolls < this.mean_rolls < worst.mean_rolls


def test_a_chance_to_win_is_the_mean_of_those_after_the_move_that_is_owed():
    """With the endings, this fixes every figure, skips and turns in hand included, by the engine's own rules."""
    states = [moment.state for seed in range(12) for moment in random_moments("castle", seed)]
    assert any(any(state.skips) and state.turn.begun for state in states)
    for state in [state for state in states if any(state.skips)][::2] + states[::10]:
        now, due = race_chances(observe(state)), owed(state)
        assert sum(now) == pytest.approx(1, abs=1e-11)
        if due and due != "drop":
            moves = outcomes(state, due)
            then = [
                [weight * win for win in race_chances(observe(after(state, move)))] for move, weight in moves.items()
            ]
            assert now == pytest.approx(
                [sum(wins) / sum(moves.values()) for wins in zip(*then, strict=True)], abs=1e-11
            )
