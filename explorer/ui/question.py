"""A question: what is asked, the answers, and each one's worth and reply. question.html draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

ANSWER = "answer"
"""The act that an answer's button sends."""


class Answer(NamedTuple):
    value: str  # what its button sends, or the number that is typed
    label: str  # "" if it has no button of its own, because the reader presses a part of the picture
    worth: float  # the higher the better: True and False will do
    reply: str  # why it is right or wrong
    rule: str | None = None  # the id of the rule that settles it
    picture: Markup = Markup()  # drawn on its button in place of the label


class Question(NamedTuple):
    """Texts are plain unless they are `Markup`. A question with no answers is only put, and not judged.

    >>> worths = {"A1": 0.61, "B2": 0.60, "C3": 0.45}
    >>> asked = Question("Which?", [Answer(place, place, worth, "") for place, worth in worths.items()], margin=0.02)
    >>> [answer.value for answer in asked.right], asked.is_clear
    (['A1', 'B2'], True)
    >>> asked.marks(asked.answer("C3"))
    {'A1': 'right', 'B2': 'right', 'C3': 'chosen wrong'}
    """

    text: str
    answers: Sequence[Answer] = ()
    margin: float = 0  # where worths are estimates, the least difference between two that can be trusted
    within: float | None = None  # if given, the answer is a typed number, which may be off by so much

    def answer(self, value: str) -> Answer | None:
        """The answer that a press gives. `value` may be anything."""
        return next((answer for answer in self.answers if answer.value == value), None)

    @property
    def best(self) -> Answer:
        """The first of the answers that are worth most."""
        return max(self.answers, key=lambda answer: answer.worth)

    def is_right(self, answer: Answer) -> bool:
        """An answer is right unless another is clearly better."""
        loss = self.best.worth - answer.worth
        return loss == 0 or loss < self.margin

    @property
    def right(self) -> list[Answer]:
        return [answer for answer in self.answers if self.is_right(answer)]

    @property
    def most_tempting(self) -> Answer | None:
        """The wrong answer that is worth most, if any is wrong."""
        wrong = (answer for answer in self.answers if not self.is_right(answer))
        return max(wrong, key=lambda answer: answer.worth, default=None)

    @property
    def is_clear(self) -> bool:
        """Whether some answer is wrong, and every right one is clearly better than every wrong one."""
        wrong = self.most_tempting
        return wrong is not None and min(answer.worth for answer in self.right) - wrong.worth >= self.margin

    def marks(self, chosen: Answer | None, tell: bool = True) -> dict[str, str]:
        """Value → classes in question.css, for the chosen answer and, if they are to be told, the right ones."""
        if chosen is None:
            return {}
        right = {answer.value: "right" for answer in self.right if tell}
        return right | {chosen.value: "chosen right" if self.is_right(chosen) else "chosen wrong"}
