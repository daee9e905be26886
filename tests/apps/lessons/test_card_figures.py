"""The figures of lessons 5 to 8, against the engine and against values worked out apart from them."""

import re
from fractions import Fraction
from statistics import NormalDist
from urllib.parse import parse_qsl

import numpy as np
import polars as pl
import pytest

from birdtable.apps.kit.lesson_files import LESSONS, folder_of
from birdtable.core import review
from birdtable.core.wire.cards import BACKS, DECK
from tests.lessons import cells, shown, text


def test_the_rule_makes_the_engine_s_deck():
    assert set(map(frozenset, cells(5).DECK)) == set(map(frozenset, DECK))
    assert {face: set(backs) for face, backs in cells(6).BACKS.items()} == {face: set(BACKS[face]) for face in BACKS}


def test_two_taps_make_a_card_once_whichever_way_up():
    five, state = cells(5), {"trials": 0}

    def tap(face):
        presses = dict(five.by_hand.buttons(five.spots).at(**state).select("face", "press").rows())
        state.update(parse_qsl(presses[face], keep_blank_values=True))
        state["made"] = int(state["made"])
        return five.by_hand.remark.at(**state)[:10], five.found.count().at(**state)

    said = [tap(face) for face in ("R1", "R2", "R2", "R1", "R1", "G2")]
    assert said[1::2] == [("A new card", 1), ("We have th", 1), ("No card: t", 1)] and said[0] == ("Now tap it", 0)
    assert five.found.count().at(trials=1000) == 30 and five.curve.at(trials=1000).row(-1)[1] == 30


def test_every_deal_has_its_certain_card_and_the_table_s_chances_average_out():
    six = cells(6)
    assert [six.by_face(face) for face in six.EXAMPLES.values()] == [Fraction(3, 5), Fraction(1, 5), Fraction(1, 5)]
    for table in six.deals:
        assert table.filter("is_certain").select("take", "fits").rows() == [(1, True)]
    assert re.search(r"their mean is (59|60|61)%", text(shown(six, "bench", **{"bench-deals": 100})))


def test_the_long_runs_of_lesson_7_are_the_engine_s():
    seven = cells(7)
    assert [100 * seven.wins[k] for k in seven.TESTED] == pytest.approx(
        [22.8, 35.9, 39.5, 41.5, 45, 48.5, 49.9], abs=0.6
    )
    for k, opponent in ((3, "perfect"), (0, "random"), (8, "memory-1")):
        kept, fresh = seven.ends(k, opponent), seven.lesson.load("long_runs.py").duels(k, opponent, 10_000, seed=5)
        assert (kept["win"] * kept["games"]).sum() / kept["games"].sum() == pytest.approx(fresh.mean(), abs=0.02)


def test_the_bot_knows_more_with_more_memory_and_its_last_flip_is_a_gift():
    for seed in range(8):
        none, one, most = (list(map(int, re.findall(r"\d+", cells(7).knows.at(seed=seed, k=k)))) for k in (0, 1, 30))
        assert none == [0, 0] and one == [1, 1] and most[0] >= most[1] > 2


def test_the_long_runs_of_lesson_8_are_the_engine_s():
    eight = cells(8)
    assert round(float(eight.race()), 4) == 0.5366 and eight.STEPS[1:3] == [Fraction(20, 36), Fraction(16, 36)]
    shares = eight.results.group_by("game", "players").agg((pl.col("win_1") * pl.col("games")).sum() / pl.sum("games"))
    assert shares.filter(game="race")["win_1"].item() == pytest.approx(eight.race(), abs=0.002)
    for game, players, share in shares.rows():
        assert eight.long_runs.played(game, players, 5000, seed=5)["win_1"].mean() == pytest.approx(share, abs=0.025)


def test_the_race_that_the_engine_plays_lasts_as_long_as_the_one_that_lesson_8_works_out():
    eight = cells(8)
    steps = np.array(eight.STEPS, float)
    a_turn = np.diag(1 - steps) + np.diag(steps[:-1], 1)
    racing = np.array([np.linalg.matrix_power(a_turn, turns)[0].sum() for turns in range(150)])
    mean_turns = racing @ racing + racing[1:] @ racing[:-1]  # the starter's, and the second player's
    assert eight.long_runs.played("race", 2, 2000, seed=5)["turns"].mean() == pytest.approx(mean_turns, abs=0.5)


def test_with_the_games_that_lesson_8_names_four_classes_in_five_notice_the_edge():
    eight = cells(8)
    share = NormalDist(eight.edge, eight.deviation / eight.needed**0.5)
    assert 1 - share.cdf(1 / 2 + 0.98 / eight.needed**0.5) == pytest.approx(0.8, abs=0.001)


def test_lesson_10_adds_up_the_review_of_each_game_from_bo_s_side():
    ten = cells(10)
    for record, (_, luck, cost) in list(zip(ten.records.values(), ten.games.rows(), strict=True))[::7]:
        moves = review(record)["moves"]
        ada, bo = ([move for move in moves if move["seat"] == seat] for seat in (1, 2))
        assert luck == pytest.approx(sum(move["luck"] for move in bo) - sum(move["luck"] for move in ada))
        assert cost == pytest.approx(sum(move["cost"] for move in bo))
    assert ten.games["cost"].min() >= 0 and ten.games["luck"].min() < 0 < ten.games["luck"].max()


@pytest.mark.parametrize("number", [9, 10])
def test_a_short_lesson_has_under_60_lines_and_no_picture_of_its_own(number):
    assert len(LESSONS[number].read_bytes().splitlines()) < 60
    assert not list(folder_of(LESSONS[number]).glob("drawings.*"))


def test_no_long_run_rests_on_the_evaluator_which_may_be_fitted_again():
    assert all(re.fullmatch(r"perfect|random|memory-\d+", bot) for bot in cells(7).results["opponent"].unique())
    for number in (7, 8):
        assert not re.search("best|clever", (folder_of(LESSONS[number]) / "long_runs.py").read_text(encoding="utf-8"))
