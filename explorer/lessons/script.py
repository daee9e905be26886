"""All that a notebook has said of its lesson. A cell that runs again replaces its own part."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.explorer.lessons import STAGES
from birdtable.explorer.lessons.canvas import Canvas, Piece
from birdtable.explorer.lessons.class_rows import Collected
from birdtable.explorer.lessons.controls import Setting, Trials
from birdtable.explorer.lessons.live.values import Live
from birdtable.explorer.lessons.pictures.paper import Task
from birdtable.explorer.lessons.voice import Voice
from birdtable.explorer.ui.question import Question

RIGHT = "right"
"""The name of the right answer to an exit question."""


class Stage:
    """One screen of a lesson: a heading with `talk` under it on the left, and a `picture` on the right.

    Either may be any pieces: text, Markdown, images, frames, charts, pictures. `split` is the share of the width that
    the left takes. `status` is what a screen reader hears after a press, if not the first chart's sentence.
    """

    def __init__(
        self, heading: Piece, *talk: Piece, picture: Piece = None, split: float | None = None, status: Piece = ""
    ) -> None:
        self.heading, self.talk, self.split, self.status = heading, talk, split, status
        self.picture = picture if isinstance(picture, list) else [picture]


class Prediction(NamedTuple):
    text: str
    guesses: range | Mapping[Any, str]  # a slider's numbers, or each choice and its label
    answer: Any  # the right guess
    more: str = ""
    unit: str = ""  # "%" for a share; "/100" for a count in a hundred
    told: str = ""  # what someone who has not seen the question must know
    ranges: Sequence[int] = ()  # where each range of a class's vote begins
    is_simulated: bool = False  # whether the answer is known only from a long run

    def written(self, guess: Any, say: Voice) -> Any:
        """A number that was guessed, as it is shown."""
        return say.percent(guess / 100) if self.unit else say.number(guess)


class Plan(NamedTuple):
    goal: str
    stages: Mapping[str, tuple[int, str]]  # stage → its minutes and what to do
    mistakes: Sequence[str]
    standards: Sequence[str]

    @property
    def minutes(self) -> int:
        return sum(minutes for minutes, _ in self.stages.values())


@dataclass(eq=False)
class Script:
    canvas: Canvas
    say: Voice
    title: str
    blurb: str = ""
    number: int | None = None
    start: Mapping[str, object] = field(default_factory=dict)  # where it opens. A seed here holds against the address
    untranslated_title: str = ""
    styles: str = ""  # of its own drawings
    steps: dict[str, list[Live | str]] = field(default_factory=dict)  # the live markup of each stage, and the "bench"
    prediction: Prediction | None = None
    exit_question: Question | None = None
    settings: dict[str, Setting] = field(default_factory=dict)
    trials: dict[str, Trials] = field(default_factory=dict)
    collected: dict[str, Collected] = field(default_factory=dict)  # by each one's key
    worksheet: Callable[[int], Sequence[Task]] | None = None
    plan: Plan | None = None

    def drawn(self, stage: str, steps: Sequence[Stage | Live]) -> list[Live | str]:
        """A stage's screens as live markup. Drawing them at once raises any error in the cell that has it."""

        def draw(step: object) -> Markup:
            if callable(step):
                raise TypeError(
                    "A stage is no longer a function of `now`: the browser draws the trials. "
                    "CHANGELOG.md shows how to rewrite it with lesson.trials()."
                )
            if step is not None and not isinstance(step, Stage):
                raise TypeError(f"A Stage is needed here, not a {type(step).__name__}.")
            return self.canvas.render("lessons/stage", stage=step, name=stage, steps=len(steps)) if step else Markup()

        return [self.canvas.formula(partial(self.canvas.in_each_case, step, draw)) for step in steps]

    @property
    def stages(self) -> list[str]:
        """The stages that have been written, in order."""
        return [stage for stage in STAGES if self.steps.get(stage)]

    @property
    def has_sheet(self) -> bool:
        """Whether its worksheet has any task."""
        return bool(self.worksheet or self.prediction or self.exit_question)

    @property
    def screens(self) -> dict[tuple[str, int], Live | str]:
        """Each stage and step, in order, with its markup."""
        return {(stage, step): html for stage in self.stages for step, html in enumerate(self.steps[stage], 1)}
