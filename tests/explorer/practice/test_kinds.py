"""Each generated puzzle against the engine's public functions, over many seeds."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from birdtable.core import WAIT, Record, choices, evaluate, observe, odds, position, step
from birdtable.core.engine import GAMES
from birdtable.explorer import Words
from birdtable.explorer.practice.kinds import KINDS, PuzzleId
from birdtable.explorer.practice.puzzle import LEVELS

EN, SEEDS = Words(), range(6)
each_level = pytest.mark.parametrize("level", LEVELS)


@cache
def in_english(kind, level, seed):
    return PuzzleId(kind, level, seed).generate(EN)


def puzzles(kind, level, seeds=SEEDS):
    return [in_english(kind, level, seed) for seed in seeds]


def right_answers(puzzle):
    return {answer.value for answer in puzzle.question.right}


@each_level
@pytest.mark.parametrize("kind", ["flip", "sure"])
def test_the_right_cards_are_the_likeliest_and_clearly_so(kind, level):
    """On its way, flip-3-26 meets a table whose lead is clear by elimination and not by the exact odds."""
    for puzzle in puzzles(kind, level, (*SEEDS, 26) if (kind, level) == ("flip", 3) else SEEDS):
        state = position(puzzle.record)
        take, right = odds(observe(state))["take"], right_answers(puzzle)
        best = max(take.values())
        assert right == {place for place in take if take[place] == best}
        assert best - max(take[place] for place in take.keys() - right) >= 1 / 8
        assert 4 * len(right) <= len(take) and (best == 1) == (kind == "sure")
        assert not any(state.table[place].flipped for place in right)
        if kind == "sure":
            assert all(step(state, f"flip {place}")[1][0].kind == "take" for place in right)


@each_level
@pytest.mark.parametrize("kind", ["power", "best"])
def test_the_best_choice_is_the_evaluators_and_is_clear_of_its_error(kind, level):
    for puzzle in puzzles(kind, level):
        state, right = position(puzzle.record), right_answers(puzzle)
        given = {
            each.value if kind == "power" else f"flip {each.value}": each.value for each in puzzle.question.answers
        }
        seat = next(seat for seat in state.seats if set(given) - {WAIT} <= set(choices(state, seat)))
        worths, margin = evaluate(observe(state, seat), list(given))["choices"], GAMES[state.game].evaluator.MARGIN
        good, bad = ([worths[each] for each in given if (given[each] in right) == side] for side in (True, False))
        assert max(good) - min(good) < margin <= min(good) - max(bad)
        assert len(good) <= len(bad) and puzzle.record.players[seat - 1] in puzzle.text()


def mean_rolls(castle):
    record = Record("castle", ("A", "B"), {"castles": [list(castle), []], "hands": [[], []]}, {"knock": "two"})
    return odds(observe(position(record)))["players"][0]["mean_rolls"]


@each_level
def test_every_best_order_is_accepted_and_no_other(level):
    for puzzle in puzzles("order", level, range(4)):
        start = tuple(puzzle.record.setup["castles"][0])
        means = {order: mean_rolls(order) for order in set(permutations(start))}
        least, second, *_ = sorted(set(means.values()))
        assert second - least > 0.1 and means[start] > least
        for order, mean in means.items():
            puzzle.castle, puzzle.chosen = order, None
            puzzle.press("check", "")
            assert puzzle.question.is_right(puzzle.chosen) == (mean == least)


@each_level
def test_a_ruling_has_one_right_answer_and_a_rule(level):
    found = puzzles("ruling", level, range(40))
    assert all(len(right_answers(puzzle)) == 1 and puzzle.question.best.rule for puzzle in found)
    answers = Counter(min(right_answers(puzzle)) for puzzle in found)
    assert max(answers.values()) < 28 and len({puzzle.question.best.rule for puzzle in found}) > 3


def test_whether_a_card_may_be_played_is_what_the_engine_offers():
    cards = {"+1": "plus", "Pig": "pig", "Boom": "boom", "Skip": "skip", "Reroll": "reroll"}
    for puzzle in puzzles("ruling", 3, range(60)):
        name, _, _, card, *_ = puzzle.text().rpartition("May ")[2].split()
        offered = choices(position(puzzle.record), puzzle.record.players.index(name) + 1)
        assert right_answers(puzzle) == {"yes" if any(cards[card] in choice.split() for choice in offered) else "no"}


@each_level
@pytest.mark.parametrize("kind", KINDS)
def test_an_id_gives_the_same_puzzle_in_every_language(kind, level):
    english = in_english(kind, level, 1)
    for other in (PuzzleId(kind, level, 1).generate(Words(lang)) for lang in ("cs", "ru")):
        assert (other.record.setup, other.record.moves) == (english.record.setup, english.record.moves)
        assert right_answers(other) == right_answers(english) and other.text() != english.text()
