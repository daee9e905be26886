"""A lesson's prediction and its exit question, as questions that a class can vote on."""

from itertools import pairwise

from birdtable.explorer.lessons.script import Prediction, Script
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

RANGES = 6
"""How many ranges a vote has, where the lesson gives none."""


def questions(script: Script) -> dict[str, Question]:
    """Those that the lesson has, under "predict" and "exit"."""
    prediction = script.prediction and _as_question(script.prediction, script.say.words)
    return {stage: asked for stage, asked in (("predict", prediction), ("exit", script.exit_question)) if asked}


def _as_question(asked: Prediction, words: Words) -> Question:
    """A slider's numbers become ranges such as "53-60". Every answer's reply is the exact answer, such as "55.6"."""
    answer, guesses = asked.answer, asked.guesses
    if isinstance(guesses, range):
        unit = words.percent(0)[1:] if asked.unit == "%" else ""
        starts = asked.ranges or sorted({guesses[len(guesses) * index // RANGES] for index in range(RANGES)})
        spans = [(low, high - 1) for low, high in pairwise([*starts, guesses[-1] + 1])]
        labels = {f"{low}-{high}": f"{low}–{high}{unit}" if high > low else f"{low}{unit}" for low, high in spans}
        right = next((f"{low}-{high}" for low, high in spans if round(answer) <= high), list(labels)[-1])
        exact = words.number(answer, 0 if answer == int(answer) else 1) + unit
    else:
        labels, right = {str(guess): label for guess, label in guesses.items()}, str(answer)
        exact = labels[right]
    return Question(asked.text, [Answer(name, label, name == right, exact) for name, label in labels.items()])
