"""Puzzles that ask which choice is best, in either game. Each is a mistake that a person or a bot made in a game."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core import Moment, Record, deal, play, replay
from birdtable.explorer.games.names import default_names
from birdtable.explorer.games.questions import best_question, real_decisions, weigh
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.story import Story
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

BOTS = {
    "wire": {1: ["memory-2"] * 2, 2: ["perfect"] * 2, 3: ["perfect"] * 3},
    "castle": {1: ["random"] * 2, 2: ["random"] * 3, 3: ["random"] * 4},
}
"""By game and level, whose mistakes become puzzles. `perfect` errs only where the likeliest take is not the best."""


class BadChoice(NamedTuple):
    """A choice that was worse than the best by more than the evaluator's error."""

    number: int  # of the move; for a card held back, of the move that came instead
    view: Any
    weighed: Question
    made: str
    cost: float


def bad_choices(moments: Sequence[Moment], numbers: Iterable[int], seats: Iterable[int]) -> Iterator[BadChoice]:
    """Those that some seats made at some moves."""
    wanted = set(seats)
    for number in numbers:
        for view, choices, choice, _ in real_decisions(moments, number):
            if view.seat in wanted:
                weighed = weigh(view, choices)
                made = weighed.answer(choice)
                if made and not weighed.is_right(made):
                    yield BadChoice(number, view, weighed, choice, weighed.best.worth - made.worth)


def choice_puzzle(record: Record, bad: BadChoice, words: Words) -> Puzzle:
    """The position before a bad choice of a record, as its maker saw it."""
    record, game = record.upto(bad.number - 1), TAUGHT[record.game].story
    question = best_question(bad.view, bad.weighed, words.at_table(record.players))
    story = Story(replay(record), record.players, words, show=[bad.view.seat])

    def draw(chosen: Answer | None) -> Markup:
        return game.last_position(story, question.marks(chosen), ready=not chosen)

    return Puzzle(record, question, draw, words(f"practice.best.hint.{record.game}"))


def game_between(game: str, bots: Sequence[str], rng: Random, words: Words) -> Record:
    seed = rng.getrandbits(32)
    return play(deal(game, default_names(words)[: len(bots)], seed=seed), bots, seed)


def bots_mistake(game: str, rng: Random, level: int, words: Words) -> Puzzle | None:
    """One from a game between bots, whose best choice is clear and is unlikely to be guessed."""
    record = game_between(game, BOTS[game][level], rng, words)
    moments, numbers = replay(record), rng.sample(range(1, len(record.moves) + 1), len(record.moves))
    for bad in bad_choices(moments, numbers, moments[0].state.seats):
        if bad.weighed.is_clear and min(level + 1, 3) * len(bad.weighed.right) <= len(bad.weighed.answers):
            return choice_puzzle(record, bad, words)
    return None
