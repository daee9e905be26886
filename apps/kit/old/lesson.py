"""A lesson, as its notebook writes it: one call for each stage, and the page follows."""

import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, SupportsFloat, TypeVar

import marimo as mo
import polars as pl

from birdtable.apps.kit.board import Board
from birdtable.apps.kit.classroom import class_dice, offer_votes
from birdtable.apps.kit.notebook_errors import describe
from birdtable.apps.kit.old.preview import show_preview
from birdtable.apps.kit.old.workbench import Workbench
from birdtable.apps.kit.page import Page
from birdtable.apps.kit.running import READER
from birdtable.explorer.exhibits.charts import in_box
from birdtable.explorer.exhibits.paper import Task
from birdtable.explorer.lessons import SEEDS, STAGES
from birdtable.explorer.lessons.questions import Question
from birdtable.explorer.lessons.voice import Voice
from birdtable.explorer.old_lessons.chart import Chart
from birdtable.explorer.old_lessons.now import SHARED_SETTINGS, Now
from birdtable.explorer.old_lessons.ours import OurDice
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.old_lessons.questions import questions
from birdtable.explorer.old_lessons.screen import LessonScreen
from birdtable.explorer.old_lessons.script import RIGHT, ExitQuestion, Plan, Prediction, Script, Setting, Stage
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

F = TypeVar("F", bound=Callable[..., Any])
Step = Stage | Callable[[Now], Stage]


class Lesson:
    """Make one in the first cell, and end that cell with it: it shows as the lesson's page.

    `start` says where it opens unless the address says otherwise, such as `projector="on"`.
    With `seed=7`, every class has the same dice, whatever the address says.
    """

    def __init__(self, title: str, blurb: str = "", *, number: int | None = None, **start: object) -> None:
        seed = start.get("seed")
        if seed is not None and (not isinstance(seed, int) or seed not in SEEDS):
            raise ValueError(f"seed={seed!r} is not a whole number from 0 to {SEEDS[-1]}.")
        start = {name: value for name, value in start.items() if value is not None}
        page = Page("") if mo.running_in_notebook() else None  # a script has no visitor and no address
        self.words = READER.get() or (page.words if page else Words())
        self.say = Voice(self.words)
        self.script = Script(self.words, self.say(title), self.say(blurb), number, seed)
        self.screen = LessonScreen(self.script, page.query if page else lambda name: "", start)
        self._is_editing = mo.app_meta().mode == "edit" and READER.get() is None
        if READER.get() is None:
            offer_votes(self.screen)
        self._board: Board | None = None
        self._figures = 0
        self.bench_seed, self._set_bench_seed = mo.state(self._seed_for_bench())

    def question(self, *steps: Step) -> Any:
        """The opening stage. Like `exact` and `why`, it takes a screen or several: each a `Stage`, or a function
        that gives one for `now`. So it also works as a decorator."""
        return self._write("question", steps)

    def prediction(
        self,
        text: str,
        guesses: range | Mapping[Any, str] = range(101),
        *,
        answer: Any,
        more: str = "",
        unit: str = "",
        told: str = "",
        ranges: Sequence[int] = (),
        is_simulated: bool = False,
        split: float | None = None,
    ) -> Callable[[F], F]:
        """Decorates the function that gives the picture. `guesses` are a slider's range, or choice → label.

        `unit` is "%", or "/100" for a count in a hundred. The others are for a class's vote on phones: the right
        `answer` (or a function that finds it), what voters must be `told`, and where the vote's `ranges` begin.
        """
        if isinstance(guesses, Mapping) and not callable(answer) and str(answer) not in map(str, guesses):
            raise ValueError(f"answer={answer!r} is none of the guesses: {', '.join(map(repr, guesses))}.")
        if isinstance(guesses, range) and not callable(answer) and not isinstance(answer, SupportsFloat):
            raise TypeError(f"answer={answer!r} is not a number.")

        def register(picture: F) -> F:
            details = (more, unit, told, ranges, is_simulated, split)
            self.script.prediction = Prediction(text, guesses, answer, picture, *details)
            self._changed("predict")
            return picture

        return register

    def experiment(self, batches: Sequence[int] = (1, 10, 100, 1000), most: int = 20_000) -> Callable[[Step], Any]:
        """Decorates the function that shows `now.trials` runs. They come in these `batches`, up to `most`."""
        if callable(batches):
            raise TypeError("Write @lesson.experiment(), with brackets.")
        self.script.batches, self.script.most_trials = sorted(batches), max(most, *batches)
        return lambda step: self._write("experiment", [step])

    def exact(self, *steps: Step) -> Any:
        """The stage of the exact answer."""
        return self._write("exact", steps)

    def why(self, *steps: Step) -> Any:
        """The stage that explains it."""
        return self._write("why", steps)

    def exit_question(
        self, text: str, answers: Mapping[str, tuple[str, str]], split: float | None = None
    ) -> Callable[[F], F]:
        """Decorates the function that gives the picture. `answers` are name → (label, reply); one is named "right"."""
        if RIGHT not in answers:
            raise ValueError(f'One of the answers must be named "{RIGHT}".')

        def register(picture: F) -> F:
            self.script.exit_question = ExitQuestion(text, answers, picture, split)
            self._changed("exit")
            return picture

        return register

    def worksheet(self, tasks: Callable[[int], Sequence[Task]]) -> Callable[[int], Sequence[Task]]:
        """Decorates the function from a seed to the tasks. One list makes both the sheet and its key."""
        self.script.worksheet = tasks
        if self._is_editing:
            paper(self.script, self.screen.now.seed, key=True)  # so that an error shows in this cell
        return tasks

    def plan(
        self, goal: str, mistakes: Sequence[str] = (), standards: Sequence[str] = (), **stages: tuple[int, str]
    ) -> None:
        """The teacher's notes. Each stage's keyword, such as `predict`, takes its minutes and what to do."""
        if unknown := stages.keys() - set(STAGES):
            raise TypeError(f"{', '.join(unknown)} is no stage. These are: {', '.join(STAGES)}.")
        self.script.plan = Plan(goal, {name: stages[name] for name in STAGES if name in stages}, mistakes, standards)
        self._changed()

    def setting(self, name: str, values: Sequence[Any], start: Any = None, clears: bool = False) -> None:
        """Something for the lesson to remember in its address, as `now[name]`: one of `values`, at first `start`
        or else the first. One that `clears` goes back to its start when the trials are cleared."""
        if name in (*SHARED_SETTINGS, "lang"):
            raise ValueError(f"Every lesson has a setting named {name!r} already.")
        self.script.settings[name] = Setting(values, values[0] if start is None else start)
        if clears:
            self.script.cleared.add(name)

    def chart(self, height: int = 300, **padding: int) -> Callable[[Callable[..., Any]], Chart]:
        """Decorates a function that builds an altair chart over `kit.rows`. `left`, `right`, `top` and `bottom`
        are the room for its axes and labels."""
        return lambda build: Chart(build, self.words, {"height": height, **padding})

    def figure(self, chart: Any, title: str, sentence: str, table: pl.DataFrame, height: int = 300) -> Figure:
        """Any altair chart with its data in it, for a stage. Simpler than `chart`, but built anew at each press."""
        drawing = in_box(chart, self.words, height, left=70, bottom=58)
        self._figures += 1
        return Figure(f"chart-{self._figures % 8}", title, sentence, drawing, {}, Table.of_frame(table))

    def use_class_dice(self) -> None:
        """Gives the teacher's page the rolls of the current class, as `now.ours`."""
        self.screen.scripts += ("classroom/teacher/typing",)
        if READER.get() is None:
            source = class_dice()
            self.screen.now.our_dice = OurDice(source, self.words) if source else None

    def workbench(self, text: str) -> Workbench:
        """A place under the lesson for controls and a chart of one's own. Open it with `lesson.bench_seed`."""
        return Workbench(text, self.screen.now, self._changed)

    def questions(self) -> dict[str, Question]:
        """The prediction and the exit question as plain data, under "predict" and "exit"."""
        return questions(self.script)

    def _write(self, stage: str, steps: Sequence[Step]) -> Any:
        self.script.steps[stage] = steps
        self._changed(stage)
        return steps[0] if len(steps) == 1 and callable(steps[0]) else None

    def _changed(self, stage: str = "") -> None:
        if self._board and self.screen.has_been_shown:
            self._board.show(self.screen.scene(redraw=stage == self.screen.now.stage))
        if stage and self._is_editing:
            show_preview(self.script, stage, self.screen.now.seed)

    def _seed_for_bench(self) -> int | None:
        """None while the workbench would give the answer away, or the projector hides it."""
        now = self.screen.now
        return now.seed if self._is_editing or (now.is_answered and not now.is_projected) else None

    def _explain(self, error: Exception) -> str:
        traceback.print_exception(error, file=sys.__stderr__)
        return describe(error, self.words)

    @cached_property
    def board(self) -> Board:
        self.screen.explain, self.screen.is_served = self._explain, not self._is_editing
        self._board = Board(self.screen)
        self._board.watch(self._seed_for_bench, self._set_bench_seed)
        return self._board

    @cached_property
    def _page_html(self) -> mo.Html:
        self._header = Page(self.script.route).header(self.script.title)
        return mo.Html(self._header._display_().text + self.board._display_().text)

    def _display_(self) -> mo.Html:
        return self._page_html
