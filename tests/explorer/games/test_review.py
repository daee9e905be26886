"""The review in words. No test depends on a fitted number: each holds for any evaluator."""

import re
from dataclasses import replace
from fractions import Fraction
from statistics import fmean

import pytest

from birdtable.core import Record, bot, deal, observe, play, position, replay, review
from birdtable.core.record import replay_assuming
from birdtable.core.wire.odds import certainties, take
from birdtable.explorer import Words, turning_points, verdicts
from birdtable.explorer.games.advice import name_of
from birdtable.explorer.games.review import Report
from birdtable.explorer.games.wire.odds import why_certain
from birdtable.explorer.ui.chances import estimate, share
from birdtable.explorer.ui.words import LANGUAGES, catalog
from tests.support import random_game

WIRE, CASTLE = ([random_game(game, seed) for seed in range(count)] for game, count in (("wire", 12), ("castle", 6)))


def report(record, lang="en", you=None):
    return Report(replay(record), Words(lang).at_table(record.players, you))


@pytest.fixture(scope="module")
def reports():
    """Each game is told in one of the languages."""
    return [report(record, LANGUAGES[index % 3]) for index, record in enumerate(WIRE + CASTLE)]


def last_turn(hand, *moves):
    """Bo is about to flick."""
    return Record("castle", ("Ada", "Bo"), {"castles": [["red"], []], "hands": [hand, []]}, {"draw": "never"}, moves)


def test_every_verdict_is_met_and_spoken(reports):
    said = [verdict for told in reports for verdict in told.verdicts]
    assert all(verdict.sentence.endswith(".") for verdict in said)
    assert all(told.words.names[0] in told.overall(1) for told in reports)
    kinds = {key for key, _ in catalog("en", "review") if "verdict." in key}
    assert {f"review.verdict.{verdict.kind}" for verdict in said} == kinds


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_kind_of_certainty_is_explained(lang):
    found = [item for record in WIRE for item in certainties(observe(position(record.upto(9)))).items()]
    assert {certainty.reason for _, certainty in found} == {"last-pair", "only-card", "counting"}
    assert all(place in why_certain(place, certainty, Words(lang)) for place, certainty in found)


def test_only_a_real_choice_is_a_mistake_and_each_names_a_clearly_better_one(reports):
    for told in reports:
        for verdict in told.verdicts:
            move = verdict.judged
            assert verdict.is_mistake == (move.cost >= told.margin) == bool(verdict.advice)
            if verdict.is_mistake:
                assert verdict.is_real_choice and move.worths[verdict.better] - move.worths[move.choice] >= told.margin
                assert f": {name_of(told.view(move), verdict.better, told.words)}. " in verdict.advice
            assert len(move.worths) > 1 or not verdict.is_real_choice


def test_forgot_is_said_only_of_a_sure_card_that_was_seen_and_that_it_cost_something_to_miss(reports):
    passed_over = [(told, each) for told in reports[: len(WIRE)] for each in told.verdicts if each.judged.facts.forgot]
    assert {verdict.is_mistake for _, verdict in passed_over} == {True, False}
    for told, verdict in passed_over:
        if verdict.kind == "forgot":
            view, place = told.view(verdict.judged), verdict.better.split()[1]
            assert take(view)[place] == 1 and view.table[place].flipped


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_the_best_bot_is_told_of_no_mistake(game):
    for seed in range(2):
        told = report(play(deal(game, ["Ada", "Bo"], seed=seed), [bot(game, "best")] * 2, seed=seed), you=1)
        assert not any(verdict.is_mistake for verdict in told.verdicts)
        assert told.overall(1).startswith("Your choices cost nothing; ")


def test_a_choice_is_judged_the_same_whatever_the_dice_showed():
    hit, miss = (verdicts(last_turn(["boom"], roll))[0] for roll in ("roll red red", "roll blue white"))
    assert hit.judged.cost == miss.judged.cost and hit.advice == miss.advice and hit.judged.luck > miss.judged.luck


def test_a_card_that_was_kept_too_long_is_a_mistake_with_its_reason():
    *_, ending = verdicts(last_turn(["plus"], "roll red red", "end"), flick_chance=1)
    assert ending.kind == "big-mistake" and ending.sentence == (
        "Ada ends the turn. Better: +1 on Bo. "
        "Bo is about to flick at the King Pig, and the +1 puts a card back in the way."
    )


def test_a_race_is_told_in_exact_chances():
    race = Record("castle", ("Ada", "Bo"), {"castles": [[], []]}, {"powers": "off"}, ("flick miss",))
    assert verdicts(race)[0].sentence.endswith(" Ada’s chance to win goes from 60% to 40%.")


def test_cost_and_luck_are_the_means_of_the_json():
    for record in WIRE[:2] + CASTLE[:2]:
        own = [move for move in review(record)["moves"] if move["seat"] == 1]
        cost, luck = (round(100 * fmean(move[key] for move in own), 1) for key in ("cost", "luck"))
        told = report(record, you=1)
        assert told.account(1)[:2] == (cost, luck)
        assert re.findall(r"\d+\.\d", told.overall(1)) == [str(abs(each)) for each in (cost, luck) if each]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_win_thrown_away_again_and_again_costs_no_more_than_the_whole_chance(lang):
    """Each time Ada rerolls the hit that cleared her castle, and would have flicked at once and for sure."""
    setup = {"castles": [["red"], []], "hands": [["reroll"] * 3, []]}
    moves = ("roll red red", "1: reroll") * 3
    record = Record("castle", ("Ada", "Bo"), setup, {"flick": "same-turn", "draw": "never"}, moves)
    told = Report(replay_assuming(record, Fraction(1)), Words(lang).at_table(record.players, 1))
    assert sum(verdict.judged.cost for verdict in told.verdicts) > 1
    cost, luck = (float(text.replace(",", ".")) for text in re.findall(r"\d+[.,]\d", told.overall(1)))
    assert 0 < cost < 100 and 0 < luck < 100 and told.account(1)[:2] == (cost, luck)


def test_a_verdict_uses_no_other_hand():
    record = last_turn(["boom"], "roll red red")
    told = [
        verdicts(replace(record, setup={**record.setup, "hands": [["boom"], [card]]}))[0] for card in ("pig", "plus")
    ]
    assert told[0] == told[1]


def test_turning_points_are_the_weightiest_in_order_of_play():
    judged = verdicts(WIRE[0])
    points = turning_points(judged)
    assert len(points) == 3 and points == [verdict for verdict in judged if verdict in points]
    assert min(verdict.swing for verdict in points) >= max(verdict.swing for verdict in judged if verdict not in points)
    assert turning_points(verdicts(WIRE[0].upto(0))) == []


def test_doubt_is_never_rounded_away():
    chances = (0, 0.005, 0.006, 0.994, 0.995, 1)
    assert [share(chance, Words()) for chance in chances] == ["0%", "<1%", "1%", "99%", ">99%", "100%"]
    assert [estimate(chance, Words()) for chance in chances] == ["<1%", "<1%", "≈1%", "≈99%", ">99%", ">99%"]
