"""The figures of lessons 1 to 4, against the engine and against values worked out apart from them."""

from fractions import Fraction
from itertools import permutations, product

import icepool
import polars as pl
import pytest

from birdtable.apps.kit import draw
from birdtable.core.castle.cards import DIE, ROLLS, STRUCTURES
from birdtable.core.castle.odds import mean_rolls, rolls_to_clear
from birdtable.core.castle.rules import falls
from tests.lessons import cells, opened, tap, text


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_grid_is_the_engines_rule(number):
    assert cells(number).grid.rows() == [(*roll, bool(falls(("red",), roll))) for roll in ROLLS]


def test_two_dice_knock_out_a_bird_in_20_rolls_and_a_2x_in_16():
    one = cells(1)
    assert (one.hits, one.double_hits, one.extra, one.wilds) == (20, 16, 4, 11)
    assert one.grid.select(one.double_or_wild).to_series().to_list() == [bool(falls(("2x",), roll)) for roll in ROLLS]
    assert [label for label, _ in one.lesson.script.exit_question.answers.values()] == [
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


def test_a_tap_turns_a_die_through_all_its_faces():
    screen, seen = opened(1), []
    for _ in DIE:
        tap(screen, "Turn die 1")
        seen.append((screen.now["first"], "It falls!" in screen.scene().say))
    assert seen == [(face, face in ("red", "wild")) for face in (*DIE[2:], *DIE[:2])]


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


@pytest.mark.parametrize(("size", "width", "count"), [(20, 1, 3000), (600, 6, 100)])
def test_a_pile_holds_every_run_and_parts_at_one_half(size, width, count):
    two = cells(2)
    bars = two.pile(scored := two.scores(count, size, 1), size, width, 0.0)
    assert bars["runs"].sum() == count and bars["exact"].sum() == pytest.approx(1)
    assert bars.filter("is_bad")["exact"].sum() == pytest.approx(float(two.chance(size, 0, size // 2)))
    assert bars.filter("is_bad")["runs"].sum() == scored["is_bad"].sum()


def test_the_blackboard_rounds_a_share_as_the_sentences_do():
    hits = cells(2).scores(1, 600, 1)["hits"][0]
    assert f"Hits: {hits} of 600 · {hits / 600:.1%}" in text(
        opened(2, seed=1, stage="experiment", trials=1).scene().html
    )


def test_the_chance_is_five_ninths_after_any_run():
    three = cells(3)
    assert [row[1:] for row in three.sieve] == [(3645, 2916), (1620, 1296), (720, 576), (320, 256)]
    shares = three.after_streaks(three.tape_so_far(opened(3, seed=1, trials=1_000_000).now), 6)
    assert shares["streak"].to_list() == list(range(7))
    assert all(abs(share - 5 / 9) < 2 / count**0.5 for share, count in shares.select("share", "rolls").rows())
    assert three.from_a_deck(16) == 1


def test_each_cold_spell_ends_in_just_three_misses():
    for tries in (0, 1, 99):
        spell = cells(3).cold_spell(opened(3, seed=1, tries=tries).now)
        assert spell["hit"].tail(4).to_list() == [True, False, False, False]


def test_a_guess_of_100_percent_stays_under_the_counts():
    layers = opened(3, seed=1, stage="exact", guess=100, trials=10).scene().figures[0].drawing.spec["layer"]
    count = next(layer for layer in layers if layer["encoding"].get("text", {}).get("field") == "rolls")
    diamond = next(layer["mark"] for layer in layers if layer["mark"].get("shape") == "diamond")
    assert -count["encoding"]["y"]["value"] - count["mark"]["fontSize"] / 2 > diamond["size"] ** 0.5 / 2 + 3


def test_a_castle_falls_as_in_the_engine():
    for cards, roll, knock in product(product(STRUCTURES, repeat=2), ROLLS, ("one", "two")):
        assert cells(4).falls(cards, roll, knock) == falls(cards, roll, knock)


def test_a_castle_lasts_11_point_7_rolls_but_most_often_10():
    four = cells(4)
    assert (four.mean, four.mode, four.no_miss(four.CASTLE)) == (Fraction(117, 10), 10, Fraction(10000, 531441))
    assert [round(float(mean), 2) for mean in four.best_and_worst(four.CASTLE, "two")] == [10.17, 11.07]


@pytest.mark.parametrize("knock", ["one", "two"])
def test_lifetimes_are_the_engines(knock):
    four = cells(4)
    for castle in list(permutations(four.CASTLE))[::97]:
        assert sum(four.waits(castle, knock)) == mean_rolls(castle, knock)
    exact = rolls_to_clear(four.CASTLE, knock, tail=1e-12)
    for rolls, chance in four.exact_lifetimes(four.CASTLE, knock).rows():
        assert chance == pytest.approx(exact[rolls])
    lasted = four.lifetimes(four.CASTLE, knock, 1, 10_000)[0]["rolls"]
    assert lasted.mean() == pytest.approx(float(mean_rolls(four.CASTLE, knock)), abs=0.12)
