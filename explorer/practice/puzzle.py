"""What every kind of puzzle has: a position, a question, a board, and the reader's one answer."""

from collections.abc import Callable

from markupsafe import Markup

from birdtable.core import Record
from birdtable.explorer.ui.question import ANSWER, Answer, Question

LEVELS = (1, 2, 3)
Draw = Callable[[Answer | None], Markup]
"""Draws a puzzle's board: before any answer, or with the one that was chosen."""


class Puzzle:
    """The position is the last of `record`. The reader can ask for the `hint`, which says how to go about it."""

    wait: int | None = None  # milliseconds after which the act `tick` should come

    def __init__(self, record: Record, question: Question, draw: Draw, hint: str = "") -> None:
        self.record, self.question, self.draw, self.hint = record, question, draw, hint
        self.chosen: Answer | None = None

    def board(self) -> Markup:
        return self.draw(self.chosen)

    def text(self) -> str:
        """What the reader is told now."""
        return self.question.text

    def controls(self) -> Markup:
        """Any buttons that it needs besides those of the answers."""
        return Markup()

    def press(self, act: str, value: str) -> None:
        """Called only while there is no answer. Both strings may be anything."""
        if act == ANSWER:
            self.chosen = self.question.answer(value)
