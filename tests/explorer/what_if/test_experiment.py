"""The numbers of the page "What if?": its intervals, its exact answers and its slices of work."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random
from statistics import fmean, stdev

import pytest
from numpy.random import default_rng

from birdtable.core import castle
from birdtable.core.castle.cards import STRUCTURES
from birdtable.core.castle.race import race
from birdtable.core.engine import rules_for
from birdtable.core.simulation import first_position
from birdtable.explorer.what_if import experiment, series
from birdtable.explorer.what_if.comparison import Comparison, Estimate
from birdtable.explorer.what_if.experiment import experiment_of
from birdtable.explorer.what_if.plan import Plan
from birdtable.explorer.what_if.race import mean_race
from birdtable.explorer.what_if.runners import BetweenPresses
from birdtable.explorer.what_if.study import Study

GAMES = 2400


def finished(game, bots, seed=1, **texts):
    played = Study(Plan.read(game, bots.split(), {k.replace("_", "-"): v for k, v in texts.items()}, seed))
    while not played.is_over:
        BetweenPresses().keep_playing(played)
    return played


@pytest.mark.parametrize("chances", [(0.5, 0.5), (0.9, 0.15), (0.01, 0.0)])
def test_an_interval_holds_the_truth_19_times_in_20(chances):
    held = 0
    for totals in (default_rng(1).random((1000, 200, 2)) < chances).sum(axis=2).tolist():
        value, margin = Estimate.of(Counter(totals), 2)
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
def test_the_games_come_out_as_the_exact_answers_say(has_numpy, monkeypatch, nothing_played):
    monkeypatch.setattr(series, "has_numpy", lambda: has_numpy)
    monkeypatch.setattr(series, "BATCH", 12_000)
    texts = {"powers": "off", "head": "2", "size": "4", "aim": "1/2"}
    played = Comparison(Plan.read("castle", ["random"] * 3, texts, 1))
    played.play_toward(1, lambda: True)
    for each in played.sides[1]:  # those under the changed rules
        while len(each.outcomes) < (4000 if has_numpy else 150):
            each.play_more()
    games = [outcome for each in played.sides[1] for outcome in each.outcomes]
    columns = {
        "turns": [game.turns for game in games],
        **{f"seat-{n}": [game.wins[n - 1] for game in games] for n in (1, 3)},
    }
    for measure, column in columns.items():
        exact = played.contrasts[measure].changed
        assert exact.margin == 0
        assert fmean(column) == pytest.approx(exact.value, abs=3.5 * stdev(column) / len(games) ** 0.5)


@pytest.mark.parametrize("given", [{}, {"powers": "off", "knock": "two"}])
def test_nothing_is_called_exact_where_choices_or_order_matter(given):
    assert mean_race(rules_for("castle", 2, given), (0, 0)) is None


def test_the_findings_are_those_of_the_saved_games():
    played = finished("wire", "memory-0 perfect memory-0", stall="4")
    found, frame = played.history[-1], experiment_of(played.plan).games_table().frame()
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
    first = finished("wire", "perfect random", stall="3").history[-1].contrasts
    series.series_of.cache_clear()
    experiment_of.cache_clear()
    monkeypatch.setattr(experiment, "SLICE_SECONDS", 0.002)
    again = finished("wire", "perfect random", stall="3").history[-1].contrasts
    assert all(again[name].changed == pytest.approx(first[name].changed) for name in first)
    assert finished("wire", "perfect random", 2, stall="3").history[-1].contrasts["turns"] != first["turns"]


def test_a_slow_bots_game_is_played_in_parts_and_comes_out_the_same():
    each = series.Series(Plan.read("castle", ["best", "random"], {"size": "2"}, 1), 0)
    rng, parts = Random("1 0 0"), 0
    while not each.outcomes:
        each.play_more()
        parts += 1
    assert parts > 1
    assert each.outcomes[0].turns == castle.finish(first_position(each.match, rng), each.match.bots, rng).turns


def test_the_games_of_a_forgotten_experiment_can_still_be_saved():
    plan = finished("wire", "perfect random", stall="3").plan
    before = experiment.games_csv(plan, 4800, "en")
    for kept in (experiment.games_csv, experiment_of, series.series_of):
        kept.cache_clear()
    assert experiment.games_csv(plan, 4800, "en") == before and before.count(b"\n") == 4801


def test_endless_rules_are_refused_and_not_played_out():
    few_hits = {f"die_{n}": face for n, face in enumerate(["red", "blue", "yellow", "black", "white", "red"], 1)}
    only_plus = {f"deck_{card}": "0" for card in ("pig", "reroll", "boom", "skip")}
    played = finished("castle", "random random", deck_plus="99", deck_2x="1000", **only_plus, **few_hits)
    assert played.problem.reason == "whatif.too-long"
