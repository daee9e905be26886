"""A lesson's prediction and its exit question as plain data, for a class to vote on."""

from collections.abc import Mapping
from typing import NamedTuple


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
    span: tuple[int, int] | None = None  # for a number: the least and the most that can be guessed
    value: float | None = None  # for a number: the exact answer
    unit: str = ""  # what follows such a number: "%" as the language writes it, or nothing
