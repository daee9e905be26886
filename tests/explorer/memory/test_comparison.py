from collections import Counter
from random import Random

import pytest

from birdtable.explorer.memory.comparison import comparison_figure, verdict
from birdtable.explorer.memory.design import SETTINGS, Design, balanced_order, read_design
from birdtable.explorer.memory.paired import paired_difference, t_critical
from birdtable.explorer.memory.trial import VALUES
from birdtable.explorer.ui.words import Words

DELAY = Design().changed("compare", "delay")

# From SciPy 1.17: `stats.t.ppf(0.975, freedom)`, and `stats.ttest_rel(b, a).confidence_interval()` by size.
CRITICAL = {
    1: 12.70620473617, 2: 4.302652729749, 3: 3.182446305284, 4: 2.776445105198, 5: 2.570581835636,
    10: 2.228138851986, 29: 2.045229642133, 30: 2.042272456301, 299: 1.967929669066, 1999: 1.961151420171,
}  # fmt: skip
INTERVALS = {
    3: (-1.579804235, 1.371470901),
    4: (-0.882399656, 0.632399656),
    11: (-0.730202076, 0.093838440),
    30: (-0.069387257, 0.290220590),
    300: (-0.029839700, 0.070673034),
}


def test_the_critical_t_is_scipys():
    assert {freedom: t_critical(freedom) for freedom in CRITICAL} == pytest.approx(CRITICAL, rel=1e-9)


@pytest.mark.parametrize("size", INTERVALS)
def test_the_interval_is_scipys(size):
    rng, (low, high) = Random(size), INTERVALS[size]
    a, b = ([rng.randint(0, 16) / 16 for _ in range(size)] for _ in "AB")
    mean, interval = paired_difference(list(zip(a, b, strict=True)))
    assert (mean, *interval) == pytest.approx(((low + high) / 2, max(-1, low), min(1, high)))


@pytest.mark.parametrize(
    ("pairs", "said"),
    [
        ([(1, 0)], "cannot tell"),
        ([(0.5, 0.9), (0.5, 0.91)], "cannot tell"),
        ([(0.3, 0.2), (0.8, 0.7), (0.1, 0)], "no interval"),
        ([(0.5, 0.4), (0.5, 0.7), (0.5, 0.5)], "do not show a difference"),
        ([(0.5, 0.9), (0.5, 1), (0.4, 0.8)], "B (20 s wait) does better"),
    ],
)
def test_the_verdict_claims_no_more_than_the_pairs_show(pairs, said):
    assert said in verdict(pairs, DELAY, Words())


def test_no_interval_goes_beyond_what_a_difference_can_be():
    pairs = [(1, 0.5), (0.5, 0.5), (0, 1)]
    two, three = (comparison_figure(pairs[:n], DELAY, Words(), "").sentence for n in (2, 3))
    assert "interval" not in two and "−100.0" in three and "+100.0" in three


def test_the_difference_is_drawn_from_the_mean_of_a():
    pairs = [(0.5, 0.6), (0.4, 0.6), (0.3, 0.6)]
    (row,) = comparison_figure(pairs, DELAY, Words(), "").rows["difference"]
    assert [row[name] for name in ("zero", "low", "share", "high")] == pytest.approx([0.4, 0.352, 0.6, 0.848], abs=1e-3)


def test_the_figure_does_not_tell_whose_pair_is_whose():
    pairs = [(0.9, 0.5), (0.2, 0.4), (0.6, 0.6)]
    one, other = (comparison_figure(each, DELAY, Words(), "") for each in (pairs, pairs[::-1]))
    assert (one.rows, one.cells) == (other.rows, other.cells)


def test_half_the_class_begins_with_each_condition_and_a_coin_says_which_half():
    for seed in range(5):
        assert Counter(balanced_order(seed, person, 2) for person in range(30)) == {"ABBA": 15, "BAAB": 15}
    assert {balanced_order(seed, 0, 3) for seed in range(20)} == {"ABBAAB", "BAABBA"}


def test_whatever_is_chosen_a_and_b_differ_in_exactly_one_variable():
    rng, design = Random(1), Design()
    for _ in range(2000):
        design = design.changed(rng.choice(SETTINGS), rng.choice(["", "x", "0", "1", "4", "10", "20", *VALUES]))
        assert read_design(design.settings, design.repeats) == design
        if design.variable:
            a, b = design.conditions.values()
            assert [name for name in VALUES if getattr(a, name) != getattr(b, name)] == [design.variable]
            assert design.variable != "distraction" or a.delay > 0
