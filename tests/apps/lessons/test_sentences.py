"""What stands beside a control is true wherever the control is set."""

import re
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from birdtable.core.castle.cards import DIE
from birdtable.core.castle.odds import mean_rolls
from birdtable.explorer import wilson
from tests.lessons import cells, shown, text


def test_at_least_95_in_100_classes_are_in_the_band_and_four_times_the_rolls_about_halve_it():
    two, width = cells(2), {}
    for rolls, fewest, most in two.usually.at().rows():
        inside = sum(comb(rolls, hits) * 5**hits * 4 ** (rolls - hits) for hits in range(fewest, most + 1))
        assert inside / 9**rolls >= 0.95
        assert (two.fewest.at(rolls=rolls), two.most.at(rolls=rolls)) == (fewest, most)
        width[rolls] = (most - fewest) / rolls
    assert all(width[4 * rolls] / width[rolls] == pytest.approx(0.5, abs=0.1) for rolls in range(10, 151, 10))
    assert "at least 95% of classes" in shown(two, "why")


def test_the_deck_s_chance_is_that_of_the_cards_left():
    for misses in range(17):
        said = text(shown(cells(3), "why", 3, drawn=misses))
        left, sign, percent = re.search(r"20\D+(\d+) ([=≈]) (\d+)%", said).groups()
        assert int(left) == 36 - misses and abs(int(percent) - 2000 / int(left)) <= 0.5
        assert (sign == "=") == (2000 % int(left) == 0)


def test_an_order_is_called_the_fastest_only_if_it_is():
    four = cells(4)
    means = {name: mean_rolls(cards, "two", DIE) for name, cards in four.ORDERS.items()}
    fastest, slowest = min(means, key=means.get), max(means, key=means.get)
    for name in (fastest, slowest, *list(means)[::101]):
        assert "Mean rolls: 11.70" in shown(four, "why", 2, order=name)
        said = shown(four, "why", 3, order=name)
        assert f"Mean rolls: {float(means[name]):.2f}" in said
        assert f"from {float(means[fastest]):.2f} to {float(means[slowest]):.2f}" in said
        assert ("The fastest!" in said) == (means[name] == means[fastest])


@pytest.mark.parametrize(("colours", "counts"), list(product(range(2, 6), range(2, 5))))
def test_the_heading_beside_the_sliders_is_true_of_the_deck_that_they_show(colours, counts):
    now, more = (n * comb(counts, 2) + counts * comb(n, 2) for n in (colours, colours + 1))
    assert f"takes {now} cards to {more}" in shown(cells(5), "why", 5, colours=colours, counts=counts)


def test_the_share_that_is_told_is_the_chosen_memory_s():
    seven = cells(7)
    for k in (0, 1, 7, 30):
        told = re.search(r"Remembering (\d+), it wins ([\d.]+)%", text(shown(seven, "exact", k=k, trials=1)))
        assert int(told[1]) == k and float(told[2]) == pytest.approx(100 * seven.wins[k], abs=0.051)


def test_only_an_interval_that_leaves_out_a_half_is_said_to_tell():
    def tells(won, games):
        low, high = wilson(won, games)
        return not low <= Fraction(1, 2) <= high

    eight, verdicts = cells(8), set()
    for trials in (1, 10, 100, 10_000):
        verdicts.add(is_rare := tells(eight.games.sum("win_1").at(seed=1, trials=trials), trials))
        assert ("would rarely do that" in shown(eight, "experiment", trials=trials)) == is_rare
    assert verdicts == {True, False}
    for size, games in enumerate(eight.SIZES):
        count = sum(tells(won, games) for won in eight.classes["win_1"].at(seed=1, size=size))
        assert re.search(rf"\b{count} class(es)? of 30 can tell", text(shown(eight, "why", 2, size=size)))
