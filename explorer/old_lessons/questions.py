"""A lesson's prediction and its exit question as plain data, for a class to vote on."""

from itertools import pairwise

from birdtable.explorer.lessons.questions import Question
from birdtable.explorer.old_lessons.script import RIGHT, Prediction, Script
from birdtable.explorer.ui.words import Words

RANGES = 6
"""How many ranges a vote has, where the lesson gives none."""


def questions(script: Script) -> dict[str, Question]:
    """Stage → its question, for those that the lesson has."""
    found = {}
    if script.prediction:
        found["predict"] = _predicting(script.title, script.prediction, script.words)
    if asked := script.exit_question:
        options = {name: str(label) for name, (label, _) in asked.answers.items()}
        found["exit"] = Question("exit", script.title, "", asked.text, options, RIGHT, options[RIGHT])
    return found


def _predicting(title: str, asked: Prediction, words: Words) -> Question:
    answer, guesses = asked.answer() if callable(asked.answer) else asked.answer, asked.guesses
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
    return Question(*start, options, right, said, asked.is_simulated, (guesses[0], guesses[-1]), float(answer), unit)
