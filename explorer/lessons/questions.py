"""A lesson's prediction and its exit question as plain data, for a class to vote on."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from birdtable.explorer.lessons.script import RIGHT, Prediction, Script
from birdtable.explorer.ui.words import Words

RANGES = 6
"""How many ranges a vote has, where the lesson gives none."""


class Question(NamedTuple):
    """Only text and numbers, in the lesson's language."""

    stage: str  # "predict" or "exit"
    title: str  # the lesson's
    context: str  # what someone who cannot see the lesson must be told first
    text: str
    options: Mapping[str, str]  # name → label, in order. For a number, each is a range: "53-60" → "53–60"
    right: str  # the name of the right option
    answer: str  # the exact answer as it is said: "55.6", or the right option's label
    is_simulated: bool = False  # whether the answer is known only from a long run


def questions(script: Script) -> dict[str, Question]:
    """Stage → its question, for those that the lesson has."""
    found = {}
    if script.prediction:
        found["predict"] = _predicting(script.title, script.prediction, script.say.words)
    if asked := script.exit_question:
        options = {answer.value: answer.label for answer in asked.answers}
        found["exit"] = Question("exit", script.title, "", asked.text, options, RIGHT, options[RIGHT])
    return found


def _predicting(title: str, asked: Prediction, words: Words) -> Question:
    answer, guesses = asked.answer, asked.guesses
    start = ("predict", title, f"{asked.told} {asked.more}".strip(), asked.text)
    if not isinstance(guesses, range):
        options = {str(guess): label for guess, label in guesses.items()}
        return Question(*start, options, str(answer), options[str(answer)], asked.is_simulated)
    unit = words.percent(0)[1:] if asked.unit == "%" else ""
    starts = asked.ranges or sorted({guesses[len(guesses) * index // RANGES] for index in range(RANGES)})
    spans = [(low, high - 1) for low, high in pairwise([*starts, guesses[-1] + 1])]
    options = {f"{low}-{high}": f"{low}–{high}{unit}" if high > low else f"{low}{unit}" for low, high in spans}
    right = next((f"{low}-{high}" for low, high in spans if round(answer) <= high), list(options)[-1])
    said = words.number(answer, 0 if answer == int(answer) else 1) + unit
    return Question(*start, options, right, said, asked.is_simulated)
