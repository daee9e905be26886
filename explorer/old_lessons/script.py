"""All that a notebook has said of its lesson. A cell that runs again replaces its own part."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from birdtable.explorer.exhibits.paper import Task
from birdtable.explorer.exhibits.piece import Piece
from birdtable.explorer.lessons import NUMBERS, STAGES, route
from birdtable.explorer.ui.words import Words

RIGHT = "right"
"""The name of the right answer to an exit question."""


class Stage:
    """One screen of a lesson: a heading with `talk` under it on the left, and a `picture` on the right.

    Either may be any pieces: text, pictures, charts. `split` is the share of the width that the left takes.
    `status` is what a screen reader hears, if not the first chart's sentence. With `is_working`, the stage is drawn
    again at once: for a long computation that shows its progress.
    """

    def __init__(
        self,
        heading: str,
        *talk: Piece,
        picture: Piece = None,
        split: float | None = None,
        status: str = "",
        is_working: bool = False,
    ) -> None:
        self.heading, self.talk, self.split, self.status, self.is_working = heading, talk, split, status, is_working
        self.picture = picture if isinstance(picture, list) else [picture]


class Setting(NamedTuple):
    """Something that a lesson remembers in its address, where anyone may have garbled it."""

    values: Sequence[Any]
    default: Any

    def read(self, text: str) -> Any:
        """The value that is written so, or None.

        >>> [Setting(range(10**9), 0).read(text) for text in ("7", "007", "-7", "7B", "٧", "")]
        [7, 7, None, None, None, None]
        """
        if isinstance(self.values, range):
            is_number = re.fullmatch(r"\s*-?[0-9]{1,18}\s*", text)
            return int(text) if is_number and int(text) in self.values else None
        return next((value for value in self.values if str(value) == text), None)

    def after(self, value: Any) -> Any:
        """The next different value; after the last, the first."""
        values = self.values if isinstance(self.values, range) else list(dict.fromkeys(self.values))
        return values[(values.index(value) + 1) % len(values)]


class Prediction(NamedTuple):
    text: str
    guesses: range | Mapping[Any, str]  # a slider's numbers, or each choice and its label
    answer: Any  # the right guess, or a function that works it out
    picture: Callable[[Any], Piece]
    more: str = ""
    unit: str = ""  # "%" for a share; "/100" for a count in a hundred
    told: str = ""  # what someone who has not seen the question must know
    ranges: Sequence[int] = ()  # where each range of a class's vote begins
    is_simulated: bool = False  # whether the answer is known only from a long run
    split: float | None = None

    def shown(self, guess: Any, words: Words) -> str:
        if not isinstance(self.guesses, range):
            return self.guesses[guess]
        return words.percent(guess / 100) if self.unit else words.number(guess)


class ExitQuestion(NamedTuple):
    text: str
    answers: Mapping[str, tuple[str, str]]  # name → its label and the reply to it
    picture: Callable[[Any], Piece]
    split: float | None = None


class Plan(NamedTuple):
    goal: str
    stages: Mapping[str, tuple[int, str]]  # stage → its minutes and what to do
    mistakes: Sequence[str]
    standards: Sequence[str]

    @property
    def minutes(self) -> int:
        return sum(minutes for minutes, _ in self.stages.values())


@dataclass
class Script:
    words: Words
    title: str
    blurb: str = ""
    number: int | None = None
    seed: int | None = None  # the one that the notebook insists on
    steps: dict[str, Sequence[Stage | Callable[[Any], Stage]]] = field(default_factory=dict)
    prediction: Prediction | None = None
    exit_question: ExitQuestion | None = None
    batches: Sequence[int] = (1, 10, 100, 1000)
    most_trials: int = 20_000
    settings: dict[str, Setting] = field(default_factory=dict)
    cleared: set[str] = field(default_factory=set)  # the settings that go back to their start with the trials
    worksheet: Callable[[int], Sequence[Task]] | None = None
    plan: Plan | None = None

    @property
    def stages(self) -> list[str]:
        """The stages that have been written, in order."""
        written = {**self.steps, "predict": self.prediction, "exit": self.exit_question}
        return [stage for stage in STAGES if written.get(stage)]

    def step_count(self, stage: str) -> int:
        return len(self.steps.get(stage, ())) or 1

    @property
    def screens(self) -> list[tuple[str, int]]:
        """Each stage and step, in order."""
        return [(stage, step + 1) for stage in self.stages for step in range(self.step_count(stage))]

    @property
    def route(self) -> str:
        return route(self.number) if self.number in NUMBERS else "/probability"
