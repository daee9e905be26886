"""The figures of lessons 1 to 4, against values worked out apart from them."""

from fractions import Fraction
from itertools import permutations

import icepool
import polars as pl
import pytest

from birdtable.explorer.lessons import dice, lesson_1, lesson_2, lesson_3, lesson_4, runs
from birdtable.explorer.lessons.heaps import HEIGHT, WIDTH, heaps
from birdtable.explorer.lessons.worksheet import find
from birdtable.explorer.ui.words import Words


def lesson(number, **start):
    return find(number)(Words(), seed=1, **start)


def test_two_dice_knock_out_a_bird_in_20_rolls_and_a_2x_in_16():
    facts = lesson(1).facts
    assert [facts[name] for name in ("hits", "double_hits", "added", "twice", "wilds")] == [20, 16, 24, 4, 11]
    assert facts["chance"].split() == ["5/9", "≈", "55.6%"]
    assert lesson_1.at_least_one(8, 3) == 64 - 25


def test_a_seed_gives_the_same_rolls_for_good_and_more_begin_with_the_fewer():
    assert dice.throws(1, 8).tolist() == [31, 18, 13, 34, 29, 28, 0, 22]
    assert dice.rolls(5, 1000).head(10).equals(dice.rolls(5, 10))
    assert dice.hits(5, 1000).tolist() == dice.rolls(5, 1000)["hit"].to_list()


def test_the_simulated_dice_are_fair():
    counts = dice.rolls(2, 360_000).group_by("first", "second").len()["len"].cast(pl.Int64)
    assert len(counts) == 36 and ((counts - 10_000) ** 2 / 10_000).sum() < 66.6  # chi-square, 35 degrees, 0.1%


@pytest.mark.parametrize("count", [0, 1, 25, 111, 1111, 2500, 2501, 20_000])
def test_the_heaps_hold_every_roll_inside_their_crates(count):
    piled = heaps(dice.rolls(1, count), count // 2)
    pairs = piled.hits + piled.misses
    assert 0 <= len(pairs) - count / piled.every < 2
    assert all(0 <= pair.x <= WIDTH - 2 * piled.die and 0 <= pair.y < HEIGHT for pair in pairs)
    assert all(bool(pair.shower) == (pair.roll > count // 2) for pair in pairs)


def test_bad_runs_are_common_in_20_rolls_and_rare_in_600():
    assert (lesson(2).facts["bad_mine"], lesson(2).facts["bad_ours"]) == ("38.9%", "0.36%")
    hit = icepool.Die({1: 5, 0: 4})
    assert runs.bad_run(20) == (20 @ hit).probability("<=", 10)
    assert lesson_2.prize(10) == (10 @ hit).probability(">=", 7)


@pytest.mark.parametrize("size", [10, 20, 80, 600])
def test_the_band_is_the_narrowest_with_at_most_one_run_in_40_on_each_side(size):
    fewest, most = runs.usual(size)
    assert runs.chance(size, range(fewest)) <= Fraction(1, 40) < runs.chance(size, range(fewest + 1))
    assert runs.chance(size, range(most + 1, size + 1)) <= Fraction(1, 40) < runs.chance(size, range(most, size + 1))


@pytest.mark.parametrize(("pile", "size", "count"), [("students", 20, 3000), ("classes", 600, 100)])
def test_a_pile_holds_every_run_and_parts_at_one_half(pile, size, count):
    bars = lesson_2.piled(pile, 1, 100)
    assert bars["runs"].sum() == count and bars["exact"].sum() == pytest.approx(1)
    assert bars.filter("is_bad")["exact"].sum() == pytest.approx(float(runs.bad_run(size)))
    assert bars.filter("is_bad")["runs"].sum() == runs.scores(1, count, size)["is_bad"].sum()


def test_the_chance_is_five_ninths_after_any_run():
    assert lesson_3.sieve() == [(3645, 2916), (1620, 1296), (720, 576), (320, 256)]
    shares = lesson_3.after_streaks(lesson(3, trials=1_000_000).tape())
    assert shares["streak"].to_list() == list(range(7))
    assert all(abs(share - 5 / 9) < 2 / count**0.5 for share, count in shares.select("share", "rolls").rows())
    assert lesson_3.from_a_deck(16) == 1


def test_each_cold_spell_ends_in_just_three_misses():
    for tries in (0, 1, 99):
        assert lesson(3, tries=tries).cold_spell()["hit"].tail(4).to_list() == [True, False, False, False]


def test_a_castle_lasts_11_point_7_rolls_but_most_often_10():
    facts = lesson(4).facts
    assert (facts["mean_fraction"], facts["mode"]) == (Fraction(117, 10), 10)
    assert facts["perfect"].split()[0] == "10000/531441"
    assert [facts[name] for name in ("best", "worst", "exit_mean", "exit_pooled")] == ["10.17", "11.07", "12.15", 12]


def test_order_matters_only_if_a_roll_can_take_two_cards():
    castles = list(permutations(lesson_4.CASTLE))[::37]
    assert {sum(lesson_4.waits(castle)) for castle in castles} == {Fraction(117, 10)}
    assert len({sum(lesson_4.waits(castle, "two")) for castle in castles}) > 1


@pytest.mark.parametrize("knock", ["one", "two"])
def test_simulated_castles_last_as_long_as_exact_ones(knock):
    lasted = lesson_4.lifetimes(lesson_4.CASTLE, knock, 1, 10_000)["rolls"]
    assert lasted.mean() == pytest.approx(float(sum(lesson_4.waits(lesson_4.CASTLE, knock))), abs=0.12)


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_the_experiment_keeps_the_exact_answer_back_and_the_prediction_is_drawn_on_it(number):
    def rows(stage, *names):
        figures = lesson(number, stage=stage, guess=20, trials=50).scene().figures
        return [row for figure in figures for name in names for row in figure.rows.get(name, [])]

    assert rows("experiment", "exact", "mean") == [] != rows("exact", "exact")
    assert [row["x"] for row in rows("exact", "guess")] == [20 if number == 4 else 0.2]


def test_the_tasks_of_a_worksheet_hold_for_any_seed():
    for seed in range(12):
        claims = find(2)(Words(), seed=seed).sheet()["claims"]
        assert len({Fraction(hits, size) for size, hits, _ in claims}) == 1
        assert claims[0][2] and not claims[-1][2]
