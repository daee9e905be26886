"""What every kind of puzzle has: a position, a question, and the reader's one answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import Record
from birdtable.explorer.games.story import CHOOSE, Option, Question
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

LEVELS = (1, 2, 3)


class Puzzle(ABC):
    """The position is the last of `record`. Each option's reply is the reason for its verdict."""

    wait: int | None = None  # milliseconds after which the act `tick` should come
    rule: str | None = None  # the id of the rule to show with the verdict
    hint = ""  # how to go about it, which the reader can ask for
    caveat = ""  # what the verdict assumes

    def __init__(self, record: Record, question: Question, words: Words) -> None:
        self.record, self.question, self.words = record, question, words
        self.chosen: Option | None = None

    @abstractmethod
    def board(self) -> Markup: ...

    def text(self) -> str:
        """What the reader is told now."""
        return self.question.text

    def controls(self) -> Markup:
        """The buttons beside the question, for a puzzle that is not answered on its board."""
        if self.question.on_board:
            return Markup()
        return render("practice/options", self.words, puzzle=self)

    def press(self, act: str, value: str) -> None:
        """Called only while there is no answer. Both strings may be anything."""
        if act == CHOOSE:
            self.chosen = next((option for option in self.question.options if option.value == value), None)

    def marks(self) -> Mapping[str, str]:
        """Once there is an answer: the value of that one and of each right one → its classes in choice.css."""
        if not self.chosen:
            return {}
        right = {option.value: "right" for option in self.question.options if option.is_right}
        return right | {self.chosen.value: "chosen right" if self.chosen.is_right else "chosen wrong"}


class BadMove(NamedTuple):
    """A move of a finished game that should have been another."""

    number: int
    seat: int
