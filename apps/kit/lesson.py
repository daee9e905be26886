"""A lesson, as its notebook writes it: one call for each stage, and the page follows."""

import re
import runpy
import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any, SupportsFloat, TypeVar, cast

import marimo as mo
import polars as pl

from birdtable.apps.kit.lesson_files import changed_at
from birdtable.apps.kit.lesson_widget import LessonWidget
from birdtable.apps.kit.page import Page
from birdtable.apps.kit.running import NOTEBOOK, READER
from birdtable.apps.marimo_internals.markup import VIRTUAL_FILES, plain_html
from birdtable.explorer.lessons import SEEDS, STAGES
from birdtable.explorer.lessons.address import RESERVED
from birdtable.explorer.lessons.canvas import Canvas, Picture, Piece
from birdtable.explorer.lessons.class_rows import ClassDice, Collected, class_dice
from birdtable.explorer.lessons.controls import SEED, Setting, Trials
from birdtable.explorer.lessons.figures import LiveFigure
from birdtable.explorer.lessons.live.cases import drawn_for
from birdtable.explorer.lessons.live.rows import Rows, random_rows
from birdtable.explorer.lessons.live.values import Live, state
from birdtable.explorer.lessons.pictures import charts, show
from birdtable.explorer.lessons.pictures.paper import Task
from birdtable.explorer.lessons.questions import questions
from birdtable.explorer.lessons.script import RIGHT, Plan, Prediction, Script, Stage
from birdtable.explorer.lessons.voice import Voice, catalogs
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

Step = Stage | Live
Tasks = Callable[..., Sequence[Task]]
T = TypeVar("T")


@lru_cache(maxsize=32)
def _results_of(notebook: Path, version: tuple[int, ...]) -> dict[object, Any]:
    """Where `Lesson.once` keeps its results, for all the runs of one version of a notebook."""
    return {}


class Lesson:
    """Make one in the first cell. As a cell's output, it shows the whole lesson as the class sees it.

    `folder` lies beside the notebook, and holds its translations, drawings, worksheet and plan. `start` says where
    the lesson opens unless the address says otherwise, such as `projector="on"`. With `seed=7`, every class has the
    same dice, whatever the address says.
    """

    figure = LiveFigure

    def __init__(
        self, title: str, blurb: str = "", *, number: int | None = None, folder: str = "", **start: object
    ) -> None:
        seed = start.get("seed")
        if seed is not None and (not isinstance(seed, int) or seed not in SEEDS):
            raise ValueError(f"seed={seed!r} is not a whole number from 0 to {SEEDS[-1]}.")
        beside = path.parent if (path := NOTEBOOK.get()) else mo.notebook_dir() or Path()
        self.folder = beside / folder
        if not self.folder.is_dir():
            raise ValueError(f"The folder {folder} must lie beside the notebook. Move or copy the two together.")
        self._is_shown_in_cells = READER.get() is None and mo.running_in_notebook()
        self.words = READER.get() or (Page("").words if self._is_shown_in_cells else Words())
        self.say = Voice(self.words, catalogs(self.words.lang, self.folder if folder else None))
        start = {name: value for name, value in start.items() if value is not None}
        canvas = Canvas(self.words, beside, plain_html=plain_html, served=(VIRTUAL_FILES,))
        self.script = Script(canvas, self.say, self.say(title), self.say(blurb), number, start, title)
        if folder and (styles := self.folder / "drawings.css").is_file():
            self.script.styles = styles.read_text(encoding="utf-8-sig")
        self._streams, self._calls_of_once = count(), count()
        self._results = _results_of(path, changed_at(path)) if path else {}

    def trials(
        self,
        outcomes: pl.DataFrame | Rows,
        weight: str | None = None,
        batches: Sequence[int] = (1, 10, 100, 1000),
        most: int = 20_000,
        *,
        size: int = 1,
        name: str = "trials",
    ) -> Trials:
        """The rows that the reader draws from `outcomes` with `.buttons()`: in these `batches`, up to `most` trials.

        Rows are equally likely, unless a column gives their `weight`. One trial draws `size` rows. Trials that have
        one `name` are made by the same buttons.
        """
        self._check_name(name, taken=self.script.settings)
        self.script.trials[name] = Trials(outcomes, weight, batches, most, size, name, next(self._streams))
        return self.script.trials[name]

    def draw(self, outcomes: pl.DataFrame | Rows, count: int | Live, weight: str | None = None) -> Rows:
        """So many rows drawn with the reader's own dice, with no buttons. `count` may follow a setting."""
        return random_rows(outcomes, weight, count, SEED, next(self._streams))

    def setting(self, name: str, values: Sequence[Any], start: Any = None, clears: bool = False) -> Setting:
        """A live value that the reader can change, and the address keeps: one of `values`, at first `start` or else
        the first. One that `clears` goes back to its start when the trials are cleared."""
        self._check_name(name, taken=self.script.trials)
        self.script.settings[name] = Setting(name, values, start, clears)
        return self.script.settings[name]

    def _check_name(self, name: str, taken: Mapping[str, object]) -> None:
        if name in RESERVED or name in taken or not re.fullmatch(r"[\w-]+", name):
            raise ValueError(f"The name {name!r} is taken, or has more in it than letters, digits and dashes.")

    def collect(
        self,
        trials: Trials | pl.DataFrame,
        column: str,
        text: str,
        each: int = 1,
        labels: Mapping[Any, str] | None = None,
    ) -> Collected:
        """The same trials, whose rows a real class can give: each phone is asked `text`, and enters `each` values of
        `column`. Given a frame, nothing is simulated, as for a guess. `labels` are value → what its button says."""
        rows = Collected(trials, column, text, each, labels or {})
        if rows.key in self.script.collected and not self._is_shown_in_cells:  # in the editor, a cell may run again
            raise ValueError(f"The lesson collects a column named {column!r} already. Give this one another name.")
        self.script.collected[rows.key] = rows
        return rows

    def use_class_dice(self) -> ClassDice:
        """The real class's `rolls`, the `switch` to them, and whether that `is_chosen`. Only the teacher has any."""
        return class_dice()

    def question(self, *steps: Step) -> None:
        """The opening stage. Like `experiment`, `exact` and `why`, it takes a `Stage` for each of its screens."""
        self._write("question", steps)

    def prediction(
        self,
        text: str,
        guesses: range | Mapping[Any, str] = range(101),
        *,
        answer: Any,
        picture: Piece | Callable[[Live], Piece] = None,
        more: str = "",
        unit: str = "",
        told: str = "",
        ranges: Sequence[int] = (),
        is_simulated: bool = False,
        split: float | None = None,
    ) -> None:
        """`guesses` are a slider's range, or choice → label. `picture` may be a function of the live guess.

        `unit` is "%", or "/100" for a count in a hundred. The others are for a class's vote on phones: the right
        `answer`, what voters must be `told`, and where the vote's `ranges` begin. An answer that `is_simulated` is said
        to come from a long simulation, and not to be exact.
        """
        if isinstance(guesses, Mapping) and str(answer) not in map(str, guesses):
            raise ValueError(f"answer={answer!r} is none of the guesses: {', '.join(map(repr, guesses))}.")
        if isinstance(guesses, range) and not isinstance(answer, SupportsFloat):
            raise TypeError(f"answer={answer!r} is not a number.")
        self.script.prediction = asked = Prediction(text, guesses, answer, more, unit, told, ranges, is_simulated)
        controls = Picture("controls", "prediction", asked=asked, say=self.say)
        picture = picture(self.guess) if callable(picture) else picture
        self._write("predict", [Stage(text, more, controls, picture=picture, split=split)])

    @property
    def guess(self) -> Live:
        """The reader's prediction: null until it is made, and if a link has led past it."""
        return state("guess", values=[None, *(self.script.prediction.guesses if self.script.prediction else ())])

    @property
    def predicted(self) -> Rows:
        """The prediction as a line for `charts.flag` or `charts.level`. One in per cent becomes a share."""
        asked = self.script.prediction
        if asked is None or not isinstance(asked.guesses, range):
            raise ValueError("This needs a lesson.prediction() of a number, in a cell above.")
        label = self.say.message("lesson.guessed", guess=asked.written(self.guess, self.say))
        return charts.at(self.guess / 100 if asked.unit else self.guess, label).with_columns(guess=self.guess)

    def experiment(self, *steps: Step) -> None:
        """The stage at which the reader makes the trials."""
        self._write("experiment", steps)

    def exact(self, *steps: Step) -> None:
        """The stage of the exact answer."""
        self._write("exact", steps)

    def why(self, *steps: Step) -> None:
        """The stage that explains it."""
        self._write("why", steps)

    def exit_question(
        self,
        text: str,
        answers: Mapping[str, tuple[str, str]],
        picture: Piece | Callable[[str], Piece] = None,
        split: float | None = None,
    ) -> None:
        """`answers` are name → (label, reply), and one is named "right".

        `picture` may be a function of the answer's name, which is "" until one is given.
        """
        if RIGHT not in answers:
            raise ValueError(f'One of the answers must be named "{RIGHT}".')
        listed = [Answer(name, str(label), name == RIGHT, reply) for name, (label, reply) in answers.items()]
        self.script.exit_question = asked = Question(text, listed)

        def answered(name: str) -> Stage:
            controls = Picture("controls", "exit_question", asked=asked, given=asked.answer(name))
            return Stage(text, controls, picture=picture(name) if callable(picture) else picture, split=split)

        self._write("exit", [drawn_for(answered, state("answer", "", ["", *answers]))])

    def workbench(self, text: str, *talk: Piece, picture: Piece = None) -> None:
        """One more screen, to explore with. It opens under the lesson once the class has come to the exact answer."""
        self._write("bench", [Stage(self.words("lesson.bench"), show.hint(text), *talk, picture=picture)])

    def worksheet(self, tasks: Tasks, **given: Any) -> Tasks:
        """`tasks(seed, **given)` gives a list of `paper.task`, which makes both the sheet and its key."""
        self.script.worksheet = lru_cache(1)(lambda seed: list(tasks(seed, **given)))  # a key follows its sheet
        if self._is_shown_in_cells:
            worksheet(self.script, key=True)  # so that an error shows in this cell
        return tasks

    def plan(
        self, goal: str, mistakes: Sequence[str] = (), standards: Sequence[str] = (), **stages: tuple[int, str]
    ) -> None:
        """The teacher's notes. Each stage's keyword, such as `predict`, takes its minutes and what to do."""
        if unknown := stages.keys() - set(STAGES):
            raise TypeError(f"{', '.join(unknown)} is no stage. These are: {', '.join(STAGES)}.")
        self.script.plan = Plan(goal, {name: stages[name] for name in STAGES if name in stages}, mistakes, standards)
        self._changed()

    def read_plan(self, file: str, say: Voice | None = None) -> None:
        """The same from a TOML file in the lesson's folder, whose sentences go through `say`."""
        say, plan = say or self.say, tomllib.loads((self.folder / file).read_text(encoding="utf-8-sig"))
        goal, mistakes, standards = plan.pop("goal"), plan.pop("mistakes", ()), plan.pop("standards", ())
        stages = {name: (stage["minutes"], say(stage["do"])) for name, stage in plan.items()}
        self.plan(say(goal), [say(mistake) for mistake in mistakes], standards, **stages)

    def load(self, file: str) -> Any:
        """Runs a Python file in the lesson's folder, and gives what it defines, as attributes."""
        return SimpleNamespace(**runpy.run_path(str(self.folder / file)))

    def once(self, compute: Callable[[], T]) -> T:
        """`compute()`, which the lesson's other languages then share: for slow work that has no words in it.

        Do not change the result in place. It is computed each time in the editor, and in a worksheet's function.
        """
        if not NOTEBOOK.get():
            return compute()
        call = next(self._calls_of_once), getattr(compute, "__code__", None)
        if call not in self._results:
            self._results[call] = compute()
        return cast(T, self._results[call])

    def drawing(self, macro: str, /, **arguments: Any) -> Picture:
        """A picture of the lesson's own: a Jinja macro of `drawings.html` in its folder, styled by `drawings.css`."""
        return Picture(self.folder / "drawings.html", macro, **arguments)

    def questions(self) -> dict[str, Question]:
        """The prediction and the exit question as plain data, under "predict" and "exit"."""
        return questions(self.script)

    def _write(self, stage: str, steps: Sequence[Step]) -> None:
        self.script.steps[stage] = self.script.drawn(stage, steps)
        self._changed()
        if self._is_shown_in_cells:
            mo.output.append(LessonWidget(self.script, only=stage))

    def _changed(self) -> None:
        if "_widget" in vars(self):
            self._widget.show(self.script)

    @cached_property
    def _widget(self) -> LessonWidget:
        return LessonWidget(self.script)

    def _display_(self) -> mo.Html:
        return self._widget._display_()
