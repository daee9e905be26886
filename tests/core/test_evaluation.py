"""The evaluator and the review. Nothing here depends on the last digits of a fitted weight."""

from fractions import Fraction
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from birdtable.core import (
    WAIT,
    Moment,
    Record,
    bot,
    choices,
    deal,
    evaluate,
    observe,
    odds,
    play,
    position,
    replay,
    review,
)
from birdtable.core.calibration import forecasts, turn_starts
from birdtable.core.engine import GAMES, outcomes, step
from birdtable.core.evaluation import best_choices, is_exact
from birdtable.core.review import judge, review_game
from birdtable.core.wire import evaluator as wire_evaluator
from birdtable.core.wire import features
from tests.support import random_game, random_moments

TWO = ("Ada", "Bo")


def castle(castles, hands, *moves, **rules):
    return Record("castle", TWO, {"castles": castles, "hands": hands}, rules, moves)


def worths(record, seat, offered=None, **more):
    state = position(record)
    return evaluate(observe(state, seat), offered or choices(state, seat), **more)["choices"]


@pytest.mark.parametrize("game", GAMES)
def test_chances_add_up_and_every_choice_has_a_worth(game):
    for state in [moment.state for seed in range(6) for moment in random_moments(game, seed)][::7]:
        for seat in state.seats:
            found = evaluate(observe(state, seat), choices(state, seat))
            assert sum(found["win"]) == pytest.approx(1) and min(found["win"]) >= 0
            assert list(found["choices"]) == list(choices(state, seat))
            assert found == evaluate(observe(state, seat), choices(state, seat))


@pytest.mark.parametrize("seed", range(12))
def test_the_compact_position_of_wire_follows_the_engine(seed):
    for before, moment in pairwise(random_moments("wire", seed)):
        for view, _, _, outcome in wire_evaluator.decisions(before.state, moment):
            tried = wire_evaluator.after(wire_evaluator.position(view), view.seat, outcome)
            real = wire_evaluator.position(observe(moment.state))
            if winners := moment.state.winners:
                shares = tuple((seat in winners) / len(winners) for seat in before.state.seats)
                assert wire_evaluator.chances(tried) == wire_evaluator.chances(real) == shares
            else:
                assert (tried.mover, *tried.cards[:3]) == (real.mover, *real.cards[:3])
                assert tried.cards.known & ~real.cards.known == 0  # the real one may have made more backs certain
                assert tried.cards.known.bit_count() + tried.cards.unseen.bit_count() == len(moment.state.shown)


@pytest.mark.parametrize("seed", range(6))
def test_the_features_that_a_flip_changes_are_all_that_differ(seed):
    for before, moment in pairwise(random_moments("wire", seed)[:-1]):
        for view, _, _, outcome in wire_evaluator.decisions(before.state, moment):
            origin, cards, _, card = wire_evaluator.after(wire_evaluator.position(view), view.seat, outcome)
            needs, found, _ = origin.base(cards)
            changed = dict(enumerate(found)) | dict(features.changes(origin.setting, cards, needs, card))
            assert list(changed.values()) == features.features(origin.setting, cards, needs)


@pytest.mark.parametrize("rules", [{"powers": "off"}, {"draw": "never"}])
def test_with_no_power_card_to_come_the_chance_is_the_exact_race(rules):
    view = observe(position(castle([["red", "2x"], ["blue"]], [[], []], **rules)))
    assert is_exact(view)
    assert [seat["win"] for seat in odds(view)["players"]] == [seat["race"] for seat in odds(view)["players"]]


def test_a_flick_that_cannot_miss_wins():
    view = observe(position(castle([[], ["red"]], [[], ["plus", "skip"]])), 2)
    assert evaluate(view, flick_chance=1)["win"] == [1, 0]


def test_cards_in_hand_count():
    def chance(hand):
        return evaluate(observe(position(castle([["red", "blue"], ["white"]], [hand, []])), 1))["win"][0]

    assert chance(["boom", "plus", "skip"]) > chance([]) + 0.15


def test_a_rival_about_to_flick_is_worth_a_card():
    found = worths(castle([["red", "blue"], []], [["plus"], []], "roll red blue"), 1, flick_chance=Fraction(9, 10))
    assert found["plus 2"] > found["end"] + 0.1


def test_a_card_that_can_as_well_follow_the_roll_is_never_advised_before_it():
    record = castle([["red", "blue", "2x"], []], [["plus", "boom", "pig"], []])
    assert best_choices(worths(record, 1)) == ["roll"]
    assert worths(record, 1, ["plus 2"])["plus 2"] == worths(record, 1)["plus 2"]


def test_a_pig_may_come_before_a_roll_at_its_2x():
    found = worths(castle([["2x", "red"], []], [["pig"], []]), 1, flick_chance=Fraction(9, 10))
    assert found["pig 2"] > found["roll"]


def test_a_reroll_is_for_a_miss_and_not_for_ones_own_last_hit():
    found = worths(castle([["red"], ["blue"]], [["reroll"], []], "roll red red"), 1, ("1: reroll", WAIT))
    assert found[WAIT] > found["1: reroll"] + 0.05


@pytest.mark.parametrize("game", GAMES)
def test_a_cost_is_the_same_whatever_chance_showed_and_luck_is_nothing_on_average(game):
    evaluator, tried = GAMES[game].evaluator, 0
    record = random_game(game, 3)
    if game == "wire":  # with the backs unknown, each flip has several outcomes
        record = Record(game, record.players, {"table": [card[:2] for card in record.setup["table"]]}, record.rules)
    for _, state, _ in replay(record)[:24]:
        for choice in choices(state, state.next)[:6]:
            moves = {move: weight for move, weight in outcomes(state, choice).items() if weight}
            moments = [Moment(move, *step(state, move)) for move in moves]
            judged = [judge(list(evaluator.decisions(state, moment))[-1]) for moment in moments]
            assert len({each.cost for each in judged}) == 1
            if choice != "draw":  # a seat cannot know what the other hands have taken out of the pile
                luck = sum(each.luck * weight for each, weight in zip(judged, moves.values(), strict=True))
                assert luck / sum(moves.values()) == pytest.approx(0, abs=1e-9)
            tried += len(moves) > 1
    assert tried > 4


@pytest.mark.parametrize(("game", "seeds", "most"), [("wire", (8, 9), 0.025), ("castle", (8, 9, 10, 11), 0.008)])
def test_best_is_never_told_of_a_cost_and_its_chance_is_near_the_worth_of_its_choice(game, seeds, most):
    """The second is what the nets are fitted to do. Unlike a game's result, it holds no luck."""
    gaps = []
    for seed in seeds:
        record = play(deal(game, TWO, seed=seed), [bot(game, "best")] * 2, seed)
        moments = replay(record)
        for move in review_game(moments).moves:
            chance = evaluate(observe(moments[move.number - 1].state, move.seat))["win"][move.seat - 1]
            gaps.append(abs(chance - move.worths[move.choice]))
            assert move.cost == 0
    assert {move["cost"] for move in review(record.upto(6))["moves"]} == {0}
    assert mean(gaps) < most


def test_holding_a_card_back_is_a_choice_and_a_lone_roll_is_none():
    record = castle([["red"], ["blue", "white"]], [[], ["reroll"]], "roll red red", "end", flick="next-turn")
    roll, held = review_game(replay(record), 1).moves
    assert (roll.choice, roll.cost, list(roll.worths)) == ("roll", 0, ["roll"]) and roll.luck > 0
    assert (held.number, held.seat, held.choice, held.best, held.luck) == (2, 2, WAIT, "2: reroll", 0)


def test_an_unseen_hand_is_not_blamed_for_cards_that_it_may_not_hold():
    moves = ("roll white white", "boom 1", "end", "draw ?", "roll red red", "end", "drop ?", "draw ?")
    record = castle([["red", "blue"], ["blue"]], [["?", "?"], ["?", "?", "?"]], *moves)
    judged = review_game(replay(record)).moves
    assert [move.choice for move in judged] == ["roll", "boom 1", "roll"]
    assert [list(move.worths) for move in judged] == [["roll"], ["end", "boom 1", "boom 2"], ["roll"]]


@pytest.mark.parametrize(("game", "games"), [("wire", 6), ("castle", 20)])
def test_the_chances_say_more_than_a_coin(game, games):
    """A coin's Brier score is 0.25. Even castles come so near it that only hundreds of games could tell."""
    rng, errors = Random(1), []
    for seed in range(games):
        record = deal(game, TWO, seed=seed)
        if game == "castle":  # each seat in turn has one card left
            del record.setup["castles"][seed % 2][1:]
        errors += [(each.own - each.won) ** 2 for each in forecasts(position(record), rng)]
    assert mean(errors) < 0.2


def test_a_turns_forecast_is_made_before_anyone_can_skip_it():
    record = castle([["red", "blue"], ["blue"]], [["skip"], []], "roll red red", "end", "1: skip 2", "roll blue blue")
    assert turn_starts([moment.state for moment in replay(record)]) == {1: 0, 2: 2}
