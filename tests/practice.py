"""A visitor to the practice page, with a browser's storage and a calendar."""

from dataclasses import replace
from datetime import date, timedelta

from birdtable.core import Record
from birdtable.explorer import Words
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.samples import sample
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.practice.screen import Practice
from birdtable.explorer.ui.ahead import offered
from birdtable.explorer.ui.stored import Stored

EN = Words()
FORGETFUL = replace(sample("wire", EN), extra={"seats": ["person", "best"]})
"""On move 23 seat 1 passes over F5, which was turned on move 18."""
BLUNDER = Record(
    "castle",
    ("Ada", "Bo"),
    {"castles": [["red"], ["blue"]], "hands": [["reroll"], []]},
    {"draw": "never"},
    ("roll red blue", "1: reroll", "roll white white", "end", "roll blue red", "end", "roll white white", "end",
     "flick hit"),
)  # fmt: skip
"""On move 2 seat 1 rerolls the hit that cleared her castle, which any evaluator calls a mistake."""


def judge_by(monkeypatch, worth):
    """Puts `worth(view, choice)` in the place of the evaluator, whose fitted numbers no test may rely on."""

    def evaluate(view, choices):
        return {"choices": {choice: worth(view, choice) for choice in choices}}

    monkeypatch.setattr("birdtable.explorer.games.questions.evaluate", evaluate)


class Visitor:
    def __init__(self, *records):
        self.stored, self.days = Stored(), 0
        self.games = [self.keep(SavedGame(record)) for record in records]

    def keep(self, saved):
        return Library(self.stored).keep(saved)

    def visit(self, words=EN, **query):
        self.screen = Practice(words, lambda name: query.get(name, ""), lambda: date.today() + timedelta(self.days))
        self.screen.open(self.stored)
        return self._scene()

    def press(self, act, value=""):
        self.screen.act(act, value)
        return self._scene()

    def answer(self, is_right):
        puzzle = self.screen.puzzle
        for _ in getattr(puzzle, "frames", ()):
            self.press("step")
        self.press("step")
        answer = (max if is_right else min)(puzzle.question.answers, key=lambda answer: answer.worth)
        if hasattr(puzzle, "castle"):
            puzzle.castle = tuple(answer.value.split())
            return self.press("check")
        assert puzzle.chosen or ("answer", answer.value) in offered(self.scene.html)
        return self.press("answer", answer.value)

    def _scene(self):
        self.scene = self.screen.scene()
        return self.scene

    @property
    def puzzle_id(self):
        return self.scene.address["puzzle"]
