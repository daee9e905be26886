"""The numbers of the page "What if?": its intervals, its exact answers and its slices of work."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from birdtable.core.castle.cards import STRUCTURES
from birdtable.core.castle.odds import race
from birdtable.core.engine import rules_for
from birdtable.explorer.what_if import comparison, experiment, series
from birdtable.explorer.what_if.comparison import Estimate
from birdtable.explorer.what_if.experiment import Experiment
from birdtable.explorer.what_if.plan import Plan
from birdtable.explorer.what_if.race import mean_race


def finished(game, bots, seed=1, **texts):
    played = Experiment(Plan.read(game, bots.split(), {k.replace("_", "-"): v for k, v in texts.items()}, seed))
    while not played.is_over:
        played.work()
    return played


@pytest.mark.parametrize("chances", [(0.5, 0.5), (0.9, 0.15), (0.01, 0.0)])
def test_an_interval_holds_the_truth_19_times_in_20(chances):
    rng, held = Random(1), 0
    for _ in range(1000):
        totals = Counter(sum(rng.random() < chance for chance in chances) for _ in range(200))
        value, margin = Estimate.of(totals, 2)
        held += abs(value - fmean(chances)) <= margin
    assert held >= 935
    assert held <= 975 or chances[1] == 0  # a rare event gets more room


def test_the_exact_race_is_the_mean_over_every_deal():
    deck = dict.fromkeys(STRUCTURES, 0) | {"red": 2, "white": 1, "2x": 2}
    given = {"powers": "off", "size": 2, "deck": deck, "flick": "same-turn", "die": "red,blue,red,black,wild,wild"}
    rules, cards = rules_for("castle", 2, given), list(Counter(deck).elements())
    for head_starts, cut in (((0, 0), 2), ((1, 0), 1)):
        deals = [race(deal[:cut], deal[2:4], rules) for deal in permutations(cards)]
        assert mean_race(rules, head_starts).wins[0] == pytest.approx(float(Fraction(sum(deals), len(deals))), abs=1e-9)


@pytest.mark.parametrize("has_numpy", [True, False])
def test_the_games_come_out_as_the_exact_answers_say(has_numpy, monkeypatch):
    monkeypatch.setattr(series, "HAS_NUMPY", has_numpy)
    monkeypatch.setattr(comparison, "GAMES", 24_000 if has_numpy else 600)
    played = finished("castle", "random random random", powers="off", head="2", size="4", aim="1/2")
    games = [row for row in played.games_table().rows if row[0] == "changed" and "careful" not in row]
    for measure, column, spread in (("turns", 5, 7), ("seat-1", 7, 0.5), ("seat-3", 9, 0.5)):
        exact = played.history[-1].contrasts[measure].changed
        assert exact.margin == 0
        assert fmean(row[column] for row in games) == pytest.approx(exact.value, abs=3.5 * spread / len(games) ** 0.5)


@pytest.mark.parametrize("given", [{}, {"powers": "off", "knock": "two"}])
def test_nothing_is_called_exact_where_choices_or_order_matter(given):
    assert mean_race(rules_for("castle", 2, given), (0, 0)) is None


def test_the_findings_are_those_of_the_saved_games():
    played = finished("wire", "memory-0 perfect memory-0", stall="4")
    found, frame = played.history[-1], played.games_table().frame()
    assert found.games == frame.height == 4800
    for side, rules in enumerate(("usual", "changed")):
        games = frame.filter(rules=rules)
        skill = sum(games.filter(**{f"bot_{seat}": "perfect"})[f"win_{seat}"].sum() for seat in (1, 2, 3)) / 2400
        counted = [games["turns"].mean(), (games["end"] == "stall").mean(), games["win_1"].mean(), skill]
        shown = [found.contrast(asked)[side].value for asked in ("turns", "ending", "first", "skill")]
        assert shown == pytest.approx(counted)
        assert games["bot_1"].value_counts().sort("count").rows() == [("perfect", 800), ("memory-0", 1600)]


def test_equal_players_get_a_second_table_for_skill():
    found = finished("wire", "random random", stall="12").history[-1]
    assert found.contrast("ending").usual.value == pytest.approx(0.865, abs=0.025)
    assert found.contrast("skill").usual.value == pytest.approx(0.876, abs=0.025)  # memory-0 against random


def test_shared_seeds_leave_no_luck_in_a_change_that_changes_no_game():
    turns = finished("wire", "perfect random", score="cards").history[-1].contrast("turns")
    assert turns.difference.value == 0
    assert turns.difference.margin < turns.usual.margin / 100


def test_a_seed_gives_the_same_findings_however_the_work_was_sliced(monkeypatch):
    first = finished("castle", "careful random", size="3").history[-1].contrasts
    series.series_of.cache_clear()
    monkeypatch.setattr(experiment, "SLICE_SECONDS", 0.002)
    again = finished("castle", "careful random", size="3").history[-1].contrasts
    assert all(again[name].changed == pytest.approx(first[name].changed) for name in first)
    assert finished("castle", "careful random", 2, size="3").history[-1].contrasts["turns"] != first["turns"]


def test_work_waits_its_turn_and_then_gives_up_the_thread(monkeypatch):
    monkeypatch.setattr(experiment, "PATIENCE_SECONDS", 0.001)
    waiting = Experiment(Plan.read("wire", ["random"] * 2, {"stall": "3"}, 1))
    with experiment._PLAYING:
        waiting.work()
    assert not waiting.comparisons and not waiting.is_over


def test_endless_rules_are_refused_and_not_played_out():
    few_hits = {f"die_{n}": face for n, face in enumerate(["red", "blue", "yellow", "black", "white", "red"], 1)}
    only_plus = {f"deck_{card}": "0" for card in ("pig", "reroll", "boom", "skip")}
    played = finished("castle", "random random", deck_plus="99", deck_2x="1000", **only_plus, **few_hits)
    assert played.problem.reason == "whatif.too-long"
