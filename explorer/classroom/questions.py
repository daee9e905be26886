"""The lessons' own predictions, as questions that a class can vote on."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from birdtable.core.castle.cards import BIRDS
from birdtable.core.wire.cards import DECK
from birdtable.explorer.classroom.tally import chance
from birdtable.explorer.lessons import find
from birdtable.explorer.words import Words


class Question(NamedTuple):
    title: str
    text: str
    options: Mapping[str, str]  # as stored → as shown
    right: str
    answer: str


class Ballot(NamedTuple):
    """A lesson takes any number as a guess. A vote takes one of a few ranges, which begin at `edges`."""

    edges: tuple[int, ...]
    exact: Callable[[], float]
    is_percent: bool = False


_BALLOTS = {
    "1": Ballot((0, 25, 40, 53, 61, 75, 101), lambda: float(100 * chance(BIRDS[0]))),
    "5": Ballot((1, 20, 40, 55, 70, 100, 151), lambda: len(DECK)),
}
KEYS = tuple(_BALLOTS)


@cache
def question(key: str, words: Words) -> Question:
    lesson, (edges, exact, is_percent) = find(int(key))(words), _BALLOTS[key]
    unit = words.percent(0)[1:] if is_percent else ""
    spans = {f"{low}-{high - 1}": range(low, high) for low, high in pairwise(edges)}
    options = {option: f"{span[0]}–{span[-1]}{unit}" for option, span in spans.items()}
    right = next(option for option, span in spans.items() if round(exact()) in span)
    return Question(
        f"{key}. {lesson.say('title')}",
        f"{words(f'class.question.{key}')} {lesson.say('predict')}",
        options,
        right,
        words("class.vote.exact", exact=words.number(exact(), 1 if exact() % 1 else 0) + unit),
    )
