"""The figures of lessons 1 to 4, against the engine and against values worked out apart from them."""

import re
from fractions import Fraction
from itertools import permutations, product

import icepool
import polars as pl
import pytest

from birdtable.apps.kit import draw
from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.core.castle.cards import DIE, ROLLS, STRUCTURES
from birdtable.core.castle.odds import mean_rolls, rolls_to_clear
from birdtable.core.castle.rules import falls
from tests.lessons import cells, edited, run, shown, text


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_grid_is_the_engines_rule(number):
    assert cells(number).grid.rows() == [(*roll, bool(falls(("red",), roll))) for roll in ROLLS]


def test_two_dice_knock_out_a_bird_in_20_rolls_and_a_2x_in_16():
    one = cells(1)
    assert (one.hits, one.double_hits, one.added - one.hits, one.wilds) == (20, 16, 4, 11)
    assert one.grid.select(one.double_or_wild).to_series().to_list() == [bool(falls(("2x",), roll)) for roll in ROLLS]
    assert [answer.label for answer in one.lesson.script.exit_question.answers] == [
        "1/36",
        "6/36",
        "6/21",
        "11/36",
        "12/36",
    ]


def test_a_seed_gives_the_same_rolls_for_good_and_more_begin_with_the_fewer():
    grid = cells(1).grid.with_row_index()
    assert draw(grid, 8, 1)["index"].to_list() == [31, 18, 13, 34, 29, 28, 0, 22]
    assert draw(grid, 1000, 5).head(10).equals(draw(grid, 10, 5))


def test_the_simulated_dice_are_fair():
    counts = draw(cells(1).grid, 360_000, 2).group_by("first", "second").len()["len"].cast(pl.Int64)
    assert len(counts) == 36 and ((counts - 10_000) ** 2 / 10_000).sum() < 66.6  # chi-square, 35 degrees, 0.1%


def test_the_bird_falls_to_the_dice_in_hand_as_in_the_grid():
    for first, second, hit in cells(1).grid.rows():
        assert cells(1).verdict.at(first=first, second=second) == ("It falls!" if hit else "It stands.")


def test_with_three_dice_every_picture_and_reply_is_about_three(tmp_path):
    three = run(edited(LESSONS[1], tmp_path, ("    DICE = 2\n", "    DICE = 3\n")))
    bench = shown(three, "bench")
    marks = [mark == "hit" for mark in re.findall('<td class="cell ?(.*?)"', bench)]
    assert marks == [bool({"red", "wild"} & set(roll)) for roll in product(DIE, repeat=3)] and "19/27" in bench
    assert sum(map(int, re.findall(r"<b>(\d+)</b>", bench))) == 2 * 360  # the cells, and the slider's figure
    assert "Of 216 equally likely rolls, 152 knock it out" in shown(three, "exact")
    replies = " ".join(answer.reply for answer in three.lesson.script.exit_question.answers)
    assert "36 + 36 + 36 − 17 = 91" in replies and not re.search("second|columns", replies)
    screens = " ".join(text(shown(three, *screen)) for screen in [*three.lesson.script.screens, ("bench", 1)])
    assert re.findall(r"(?i)(?:two|2|both) dice|corners|(?:/|of |all )36\b", f"{screens} {replies}") == []


def test_bad_runs_are_common_in_20_rolls_and_rare_in_600():
    two, hit = cells(2), icepool.Die({1: 5, 0: 4})
    assert (round(float(two.bad_mine), 3), round(float(two.bad_ours), 4)) == (0.389, 0.0036)
    assert two.bad_mine == (20 @ hit).probability("<=", 10)
    assert two.wins[10] == (10 @ hit).probability(">=", 7)


@pytest.mark.parametrize("size", [10, 20, 80, 600])
def test_the_band_is_the_narrowest_with_at_most_one_run_in_40_on_each_side(size):
    chance, (_, fewest, most) = cells(2).chance, cells(2).usual([size]).row(0)
    assert chance(size, 0, fewest - 1) <= Fraction(1, 40) < chance(size, 0, fewest)
    assert chance(size, most + 1, size) <= Fraction(1, 40) < chance(size, most, size)


@pytest.mark.parametrize(("size", "count"), [(20, 3000), (600, 100)])
def test_a_pile_holds_every_run_and_parts_at_one_half(size, count):
    two = cells(2)
    bars, runs = (
        two.bars.at(trials=100).filter(rolls=size),
        (two.students if size == 20 else two.classes).at(trials=100),
    )
    assert bars["runs"].sum() == count and bars["exact"].sum() == pytest.approx(1, abs=1e-4)
    assert bars.filter("is_bad")["exact"].sum() == pytest.approx(float(two.chance(size, 0, size // 2)), abs=1e-4)
    assert bars.filter("is_bad")["runs"].sum() == (2 * runs["hits"] <= size).sum()


def test_the_class_s_own_rolls_take_the_place_of_simulated_ones():
    hits = [True] * 3 + [False] * 4 + [False, True]
    rolls = {"group": [1] * 7 + [2] * 2, "hit": hits, "first": ["red"] * 9, "second": ["red"] * 9}
    state = {"teacher": True, "dice": "real", "class": rolls}
    assert "Our bad runs: 2 of 2. Together we hit 44.4%" in text(shown(cells(2), "experiment", **state))
    assert cells(3).tape["streak"].at(**state) == [0, 0, 0, 0, 1, 2, 3, 0, 1]
    assert "Our" not in text(shown(cells(2), "experiment", dice="real"))


def test_the_chance_is_five_ninths_after_any_run():
    three = cells(3)
    assert [row[1:] for row in three.sieve.rows()] == [(3645, 2916), (1620, 1296), (720, 576), (320, 256)]
    shares = three.shares.at(trials=20_000)
    assert shares["streak"].to_list() == list(range(7))
    assert all(abs(share - 5 / 9) < 2 / count**0.5 for share, count in shares.select("share", "rolls").rows())
    assert three.from_a_deck(16) == 1


def test_each_cold_spell_ends_in_just_three_misses():
    for tries in (0, 1, 99):
        assert cells(3).cold_spell["hit"].at(tries=tries)[-4:] == [True, False, False, False]


def test_the_siege_that_is_shown_is_the_last_castle_s_and_keeps_the_rule():
    four = cells(4)
    for made in range(1, 8):
        siege, fallen = four.last.at(trials=made), 0
        for first, second, place in siege.select("first", "second", "place").rows():
            assert place == fallen
            fallen += falls(four.CASTLE[fallen:], (first, second))
        assert fallen == 6 and siege.height == four.lives.last().at(trials=made)
    assert (four.lives.sum() / four.made).at(trials=5000) == pytest.approx(11.7, abs=0.17)


def test_a_castle_falls_as_in_the_engine():
    for cards, roll, knock in product(product(STRUCTURES, repeat=2), ROLLS, ("one", "two")):
        assert cells(4).falls(cards, roll, knock) == falls(cards, roll, knock)


def test_a_castle_lasts_11_point_7_rolls_but_most_often_10():
    four = cells(4)
    assert (four.mean, four.mode, four.no_miss(four.CASTLE)) == (Fraction(117, 10), 10, Fraction(10000, 531441))
    assert [round(float(mean), 2) for mean in (four.best, four.worst)] == [10.17, 11.07]


@pytest.mark.parametrize("knock", ["one", "two"])
def test_lifetimes_are_the_engines(knock):
    four = cells(4)
    for castle in list(permutations(four.CASTLE))[::97]:
        assert sum(four.waits(castle, knock)) == mean_rolls(castle, knock, DIE)
    exact = rolls_to_clear(four.CASTLE, knock, DIE, tail=1e-12)
    for rolls, chance in four.exact_lifetimes(four.CASTLE, knock).rows():
        assert chance == pytest.approx(exact[rolls])


def test_a_fair_die_shows_15_sixes_in_60_rolls_about_once_in_15():
    nine, sixes = cells(9), 60 @ icepool.Die({1: 1, 0: 5})
    assert nine.chance == pytest.approx(float(sixes.probability(">=", 15)))
    assert nine.tried.mean("hit").at(trials=20_000) == pytest.approx(nine.chance, abs=0.007)
    assert "A fair die does it 6.5% of the time" in shown(nine, "exact")
