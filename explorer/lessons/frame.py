"""What all lessons share: six stages, a prediction that comes first, seeded trials, and an exit question.

All that a lesson remembers is in its address, so any moment of it can be reloaded, translated or sent to someone.
"""

import secrets
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar
from urllib.parse import urlencode

from birdtable.explorer.lessons import NUMBERS, SEEDS, STAGES, route
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import link, render
from birdtable.explorer.ui.scene import Download, Scene
from birdtable.explorer.ui.words import Words

RIGHT = "right"


class Lesson:
    """A screen. Lesson N adds the catalog `lessonN`, and the files `lessons/lesson_N.html`,
    `lessons/sheet_N.html` and `lessons/lesson_N.css`.

    The frame asks the catalog for `title`, `blurb` and `goal`; `plan.STAGE` for each stage; `exit`; `exit.ANSWER`
    and `exit.ANSWER.reply` for each of `answers`; and `mistake.NAME` for each of `mistakes`.
    """

    number: ClassVar[int]
    standards: ClassVar[tuple[str, ...]]
    minutes: ClassVar[tuple[int, ...]]  # for each stage
    answers: ClassVar[tuple[str, ...]]  # to the exit question, in the order shown; one is RIGHT
    mistakes: ClassVar[tuple[str, ...]]
    guesses: ClassVar[Sequence[Any]] = range(101)  # what can be predicted
    batches: ClassVar[tuple[int, ...]] = (1, 10, 100, 1000)
    most_trials: ClassVar[int] = 20_000
    steps: ClassVar[Mapping[str, int]] = {}  # the stages that take more than one screen
    settings: ClassVar[Mapping[str, Setting]] = {}  # the lesson's own; the act of that name sets one
    styles: ClassVar[tuple[str, ...]] = ("lessons/frame", "lessons/pieces")
    scripts: ClassVar[tuple[str, ...]] = ("lessons/keys",)
    storage = ""

    def __init__(self, words: Words, query: Callable[[str], str] = lambda name: "", **start: object) -> None:
        """`query` gives the address's parameters, and `start` the values of those that it leaves out."""
        self.words = words
        self._settings = {
            "stage": one_of(STAGES),
            "step": one_of(range(1, max(self.steps.values(), default=1) + 1)),
            "guess": one_of(self.guesses, ""),
            "trials": one_of(range(self.most_trials + 1)),
            "answer": one_of(self.answers, ""),
            "seed": one_of(SEEDS, ""),
            "projector": one_of(("off", "on")),
            **self.settings,
        }
        self.chosen = {name: setting.default for name, setting in self._settings.items()}
        self.choose("seed", secrets.randbelow(10_000))
        for name, value in start.items():
            if not self.choose(name, value):
                raise ValueError(f"{name}={value!r}")
        self._start = self.chosen | {"seed": ""}  # the address shows what differs from this, and so always the seed
        for name in self._settings:
            self.choose(name, query(name))
        self.before = self.trials  # how many trials there were before the last press: the rest are to be animated
        self.is_committed = self.guess is not None and (self.is_revealing or self.trials > 0)
        self.is_nudged = False

    # What a lesson fills in.

    @cached_property
    def facts(self) -> Mapping[str, object]:
        """The computed figures that any of its messages may name. They never change."""
        return {}

    def figures(self) -> Sequence[Figure]:
        """The charts of this stage. Its template has them by name in `figures`."""
        return ()

    def values(self) -> Mapping[str, object]:
        """What else its template needs at this stage."""
        return {}

    def status(self) -> str:
        """What a screen reader should hear of the last press, if not the first chart's sentence."""
        return ""

    def do(self, act: str, value: str) -> None:
        """Answer a press that is the lesson's own."""

    def sheet(self) -> Mapping[str, object]:
        """The numbers of its worksheet, from the seed, with their answers."""
        return {}

    # Where it stands.

    @property
    def stage(self) -> str:
        return self.chosen["stage"]

    @property
    def step(self) -> int:
        return min(int(self.chosen["step"]), self.steps.get(self.stage, 1))

    @property
    def guess(self) -> Any:
        """One of `guesses`, or None: a link can lead past the prediction."""
        return next((guess for guess in self.guesses if str(guess) == self.chosen["guess"]), None)

    @property
    def trials(self) -> int:
        return int(self.chosen["trials"])

    @property
    def seed(self) -> int:
        return int(self.chosen["seed"])

    @property
    def is_projected(self) -> bool:
        return self.chosen["projector"] == "on"

    @property
    def is_revealing(self) -> bool:
        return STAGES.index(self.stage) > STAGES.index("predict")

    @property
    def is_answered(self) -> bool:
        return STAGES.index(self.stage) >= STAGES.index("exact")

    def can_open(self, stage: str) -> bool:
        return self.guess is not None or self.is_revealing or stage in ("question", "predict")

    # Links.

    @classmethod
    def route(cls) -> str:
        return route(cls.number)

    @property
    def address(self) -> dict[str, str | None]:
        return {name: None if text == self._start[name] else text for name, text in self.chosen.items()}

    def link(self, stage: str) -> str:
        query = self.address | {"stage": stage if self.can_open(stage) else "predict", "step": None}
        return "?" + urlencode({"lang": self.words.lang} | {name: text for name, text in query.items() if text})

    @property
    def has_next(self) -> bool:
        return self.number + 1 in NUMBERS

    @property
    def onward(self) -> str:
        projector = {"projector": "on"} if self.is_projected and self.has_next else {}
        return link(self.words, route(self.number + 1) if self.has_next else "/probability", **projector)

    # Words.

    def say(self, key: str, /, **facts: object) -> str:
        """A message of this lesson's catalog."""
        return self.words(f"lesson{self.number}.{key}", **{**self.facts, **facts})

    def exactly(self, chance: Fraction, digits: int = 1) -> str:
        """A chance as a fraction and a percentage."""
        sign = "=" if (chance * 10 ** (digits + 2)).denominator == 1 else "≈"
        return f"{chance}\N{NO-BREAK SPACE}{sign}\N{NO-BREAK SPACE}{self.words.percent(chance, digits)}"

    def share(self, successes: float, trials: int, digits: int = 1) -> str:
        """A simulated share with its Wilson interval."""
        share, low, high = (self.words.percent(x, digits) for x in (successes / trials, *wilson(successes, trials)))
        return self.words("lesson.share", share=share, low=low, high=high)

    # The screen.

    def choose(self, name: str, value: object) -> bool:
        is_allowed = name in self._settings and bool(self._settings[name].allows(str(value)))
        if is_allowed:
            self.chosen[name] = str(value)
        return is_allowed

    def open(self, stored: Mapping[str, str]) -> None:
        """The browser keeps nothing but the address."""

    def act(self, act: str, value: str) -> Download | None:
        self.before, self.is_nudged = self.trials, False
        match act:
            case "sheet" | "key":
                name = f"lesson-{self.number}-{'key' if act == 'key' else 'worksheet'}-{self.words.lang}-{self.seed}"
                return Download(f"{name}.html", type(self)(self.words, seed=self.seed).paper(act == "key").encode())
            case "stage" if value in STAGES:
                self._go(value, 1)
            case "back" | "next":
                self._turn(1 if act == "next" else -1)
            case "forward":
                self._forward()
            case "run" if self.is_revealing and value in map(str, self.batches):
                self.choose("trials", min(self.trials + int(value), self.most_trials))
            case "clear":
                self.choose("trials", 0)
            case "restart":
                self.chosen = self._start | {name: self.chosen[name] for name in ("seed", "projector")}
                self.is_committed = False
            case "guess" if self.is_committed or self.is_revealing:
                pass
            case _ if act in self._settings and act not in ("stage", "trials"):
                self.choose(act, value)
            case _:
                self.do(act, value)
        self.before = min(self.before, self.trials)
        return None

    def _go(self, stage: str, step: int) -> None:
        if not self.can_open(stage):
            stage, step, self.is_nudged = "predict", 1, True
        self.chosen |= {"stage": stage, "step": str(step)}
        self.is_committed |= self.is_revealing and self.guess is not None

    def _turn(self, by: int) -> None:
        screens = [(stage, step + 1) for stage in STAGES for step in range(self.steps.get(stage, 1))]
        index = screens.index((self.stage, self.step)) + by
        if 0 <= index < len(screens):
            self._go(*screens[index])

    def _forward(self) -> None:
        """A clicker has only this button, so in the experiment it runs each batch before it turns the page."""
        waiting = [batch for batch in self.batches if batch > self.trials]
        if self.stage == "experiment" and waiting:
            self.choose("trials", waiting[0])
        else:
            self._turn(1)

    def paper(self, key: bool) -> str:
        """The student's sheet, or with `key` the same sheet filled in and followed by the teacher's plan."""
        values = {"lesson": self, "say": self.say, "stages": STAGES, "key": key, **self.sheet()}
        return str(render(f"lessons/sheet_{self.number}", self.words, **values))

    def scene(self) -> Scene:
        figures = self.figures()
        html = render(
            f"lessons/lesson_{self.number}",
            self.words,
            lesson=self,
            say=self.say,
            stages=STAGES,
            figures={figure.name: figure for figure in figures},
            **self.values(),
        )
        said = self.status() or (figures[0].sentence if figures else "")
        if self.stage == "exit" and self.chosen["answer"]:
            said = self.say(f"exit.{self.chosen['answer']}.reply")
        if self.is_nudged:
            said = self.words("lesson.predict-first")
        return Scene(html, figures, f"{self.words(f'lesson.stage.{self.stage}')}. {said}", address=self.address)
