"""The lessons' own predictions, in the lessons' own words, as questions that a class can vote on."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from birdtable.core.castle.odds import mean_rolls
from birdtable.core.wire.cards import DECK
from birdtable.explorer.lessons import duels, fairness
from birdtable.explorer.lessons.first_flips import by_face
from birdtable.explorer.lessons.frame import Lesson
from birdtable.explorer.lessons.lesson_2 import OURS
from birdtable.explorer.lessons.lesson_4 import CASTLE
from birdtable.explorer.lessons.lesson_6 import EXAMPLES
from birdtable.explorer.lessons.lesson_7 import SPAN, halfway
from birdtable.explorer.lessons.runs import HIT, bad_run
from birdtable.explorer.lessons.worksheet import find
from birdtable.explorer.ui.words import Words

KEYS = ("1", "2", "3", "4", "5", "6", "7", "8")
"""Lessons' numbers. A stored vote is its key and its option, so neither may change its meaning."""
_SIMULATED = ("7", "8")


class Question(NamedTuple):
    stage: str
    title: str
    context: str
    text: str
    options: Mapping[str, str]  # as stored → as shown
    right: str
    answer: str
    is_simulated: bool


Ballot = tuple[Mapping[str, str], str, str]
"""The options, the right one, and the exact answer in words."""


def _ranges(edges: Sequence[int], exact: Fraction | float, words: Words, unit: str = "") -> Ballot:
    """A lesson takes any number as a guess. A vote takes one of a few ranges, which begin at `edges`."""
    spans = {f"{low}-{high - 1}": range(low, high) for low, high in pairwise(edges)}
    options = {option: f"{span[0]}–{span[-1]}{unit}" for option, span in spans.items()}
    right = next(option for option, span in spans.items() if round(exact) in span)
    return options, right, words.number(exact, 0 if exact == int(exact) else 1) + unit


def _choices(lesson: Lesson, right: object) -> Ballot:
    options = {str(guess): lesson.say(f"guess.{guess}") for guess in lesson.guesses}
    return options, str(right), options[str(right)]


def _put(lesson: Lesson) -> tuple[list[str], Ballot]:
    """What a voter must be told, and the ballot."""
    words, say = lesson.words, lesson.say
    match lesson.number:
        case 1:
            return [say("question.rule")], _ranges((0, 25, 40, 53, 61, 75, 101), 100 * HIT, words)
        case 2:
            told = [say("question.more"), say("predict.more")]
            return told, _ranges((0, 2, 10, 20, 35, 50, 101), 100 * bad_run(OURS), words)
        case 3:
            return [say("question.more")], _ranges((0, 40, 53, 61, 75, 90, 101), 100 * HIT, words, words.percent(0)[1:])
        case 4:
            castle = words("class.castle", cards=words.join(words(f"game.card.{card}") for card in CASTLE))
            return [castle, say("question.more")], _ranges((6, 9, 11, 13, 16, 21, 31), mean_rolls(CASTLE), words)
        case 5:
            return [say("question.rule"), say("predict.more")], _ranges((1, 20, 40, 55, 70, 100, 151), len(DECK), words)
        case 6:
            return [say("question.rule")], _choices(lesson, max(EXAMPLES, key=lambda shows: by_face(EXAMPLES[shows])))
        case 7:
            least = next(k for k in SPAN if duels.long_run(k) >= halfway())
            return [say("question.rule"), say("predict.more")], _ranges((1, 4, 7, 11, 16, 21, 31), least, words)
        case _:
            share = 100 * fairness.long_run()[0]
            return [say("question.rule")], _ranges((30, 44, 49, 52, 57, 71), share, words, words.percent(0)[1:])


@cache
def questions(key: str, words: Words) -> dict[str, Question]:
    lesson = find(int(key))(words)
    told, ballot = _put(lesson)
    title, answers = lesson.say("title"), {name: lesson.say(f"exit.{name}") for name in lesson.answers}
    return {
        "predict": Question("predict", title, " ".join(told), lesson.say("predict"), *ballot, key in _SIMULATED),
        "exit": Question("exit", title, "", lesson.say("exit"), answers, "right", answers["right"], False),
    }
