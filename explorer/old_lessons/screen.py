"""Runs a lesson: its stages, the prediction that comes first and then stays, the batches, and the exit question."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple, Protocol
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from birdtable.explorer import exhibits
from birdtable.explorer.exhibits.deck import deck
from birdtable.explorer.exhibits.piece import Canvas, Picture
from birdtable.explorer.lessons import NUMBERS, SEEDS, route
from birdtable.explorer.old_lessons.now import Now
from birdtable.explorer.old_lessons.ours import REFRESH_MS
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.old_lessons.script import RIGHT, Script, Setting, Stage
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import link, render
from birdtable.explorer.ui.scene import Download, Query, Scene
from birdtable.explorer.ui.stored import Stored

PANEL_ACTS = "class-"
"""A press whose act begins so is for the `Panel` alone."""
KEPT_ON_RESTART = ("seed", "projector")
LONGEST_QUOTE = 20


class Panel(Protocol):
    """A small panel of the class's, which the teacher's page shows under the prediction and the exit question."""

    def scene(self, stage: str, now: Now) -> Scene | None:
        """Its markup, figures and `wait` at the stage "predict" or "exit". None shows nothing."""

    def act(self, act: str, value: str, now: Now) -> None:
        """Hear of each press, after the lesson has. Its own acts begin with `PANEL_ACTS`."""


class Drawn(NamedTuple):
    """One screen of a lesson, without the frame around it."""

    html: Markup
    figures: list[Figure]
    status: str
    is_working: bool


def draw(now: Now, is_live: bool = True, nudged_by: str = "", panel: Markup | None = None) -> Drawn:
    """The screen at which the lesson stands. This is where the notebook's own functions are called."""
    script = now.script
    if now.stage == "predict" and (prediction := script.prediction):
        controls = Picture("asking", "prediction", nudged_by=nudged_by)
        picture = prediction.picture(now)
        stage = Stage(prediction.text, prediction.more, controls, picture=picture, split=prediction.split)
    elif now.stage == "exit" and (question := script.exit_question):
        reply = question.answers[now.answer][1] if now.answer else ""
        controls = Picture("asking", "exit_question")
        stage = Stage(question.text, controls, picture=question.picture(now), split=question.split, status=reply)
    else:
        step = script.steps[now.stage][now.step - 1] if script.steps else Stage(script.words("lesson.empty"))
        stage = step if isinstance(step, Stage) else step(now)
        if not isinstance(stage, Stage):
            raise TypeError(f"The function of the stage {now.stage!r} must return a kit.Stage.")
    return _drawn(stage, now, is_live, panel)


def try_stage(script: Script, stage: str, seed: int) -> None:
    """Draws each step of a stage, before any trial and after some, and with each answer: to raise any error now."""
    states: list[Mapping[str, object]] = [{}]
    if stage == "predict" and script.prediction:
        states += [{"guess": guess} for guess in list(script.prediction.guesses)[-1:]]
    elif stage == "exit" and script.exit_question:
        states += [{"answer": answer} for answer in script.exit_question.answers]
    elif stage != "question":
        states += [{"trials": script.batches[0]}]
    for step, state in product(range(1, script.step_count(stage) + 1), states):
        draw(Now(script, lambda name: "", {"seed": seed, "stage": stage, "step": step, **state}))


def _drawn(stage: Stage, now: Now, is_live: bool = True, panel: Markup | None = None) -> Drawn:
    canvas = Canvas(now.script.words, now, is_live=is_live)
    html = render("old_lessons/stage", canvas.words, stage=stage, now=now, canvas=canvas, panel=panel)
    status = stage.status or (canvas.figures[0].sentence if canvas.figures else stage.heading)
    return Drawn(html, canvas.figures, status, stage.is_working)


class LessonScreen:
    """A `Screen`. `explain` puts an error of the notebook's into words for the page; without it, errors are raised."""

    storage = ""
    styles: tuple[str, ...] = ("old_lessons/screen", "lessons/plan", *exhibits.STYLES)
    scripts: tuple[str, ...] = ("lessons/keys",)
    is_served = True  # False in the editor, where there are no other pages to link to

    def __init__(
        self, script: Script, query: Query = lambda name: "", start: Mapping[str, object] | None = None
    ) -> None:
        self.script, self.now = script, Now(script, query, start or {})
        self.panel: Panel | None = None
        self.explain: Callable[[Exception], str] | None = None
        self._nudged_by = ""  # the last press, if it was refused for want of a prediction
        self._drawn: Drawn | None = None
        self.bad_seed = ""  # what was typed for the seed, if it is none
        self.paper_error = ""  # why the last press gave no worksheet
        if query("seed") and not self.now.is_seed_fixed:
            self._choose_seed(query("seed"))

    def open(self, stored: Stored) -> None:
        """The browser keeps nothing but the address."""

    @property
    def has_been_shown(self) -> bool:
        return self._drawn is not None

    def can_open(self, stage: str) -> bool:
        is_past_prediction = self.now.guess is not None or self.now.is_revealing or not self.script.prediction
        return is_past_prediction or stage in ("question", "predict")

    def link(self, stage: str) -> str:
        query = self.now.address() | {"stage": stage if self.can_open(stage) else "predict", "step": None}
        return "?" + urlencode({"lang": self.script.words.lang} | {name: text for name, text in query.items() if text})

    @property
    def next_number(self) -> int | None:
        return self.script.number + 1 if self.script.number in NUMBERS[:-1] else None

    @property
    def onward(self) -> str:
        """The address of the next lesson, with this one's seed and projector; after the last, of the list."""
        if not self.next_number:
            return link(self.script.words, "/probability")
        projector = {"projector": "on"} if self.now.is_projected else {}
        return link(self.script.words, route(self.next_number), seed=self.now.seed, **projector)

    def act(self, act: str, value: str) -> Download | None:
        now, script, nudged_by = self.now, self.script, self._nudged_by
        now.begin_press()
        if act != "tick":
            self._nudged_by = self.paper_error = ""
        if now.is_locked:
            now.choose("locked", "on")
        if now.our_dice:
            now.our_dice.act(act, value)
        match act:
            case "sheet" | "key" if not self.bad_seed:
                return self._paper(is_key=act == "key")
            case "deck":
                return Download(f"deck-{script.words.lang}.html", deck(script.words).encode())
            case "stage" if value in script.stages:
                self._go(value, 1, act)
            case "back" | "next":
                self._turn(1 if act == "next" else -1, act)
            case "forward":
                self._forward(is_repeated=nudged_by == act)
            case "run" if now.is_revealing and value in map(str, script.batches):
                self._run_up_to(now.trials + int(value))
            case "clear":
                now.choose("trials", 0)
                now.forget(*script.cleared)
            case "restart":
                now.forget(*(name for name in now.settings() if name not in KEPT_ON_RESTART))
            case "seed":
                self._choose_seed(value)
            case "guess" if not now.is_locked and not now.is_revealing:
                now.choose(act, value)
            case "turn" if value in script.settings:
                now.choose(value, script.settings[value].after(now[value]))
            case "set":
                for name, text in parse_qsl(value, keep_blank_values=True):
                    if name in script.settings:
                        now.choose(name, text)
            case _ if act in ("step", "answer", "projector", "dice") or act in script.settings:
                now.choose(act, value)
        if self.panel:
            self.panel.act(act, value, now)
        return None

    def _paper(self, is_key: bool) -> Download | None:
        script, seed, kind = self.script, self.now.seed, "key" if is_key else "worksheet"
        name = "-".join(str(part) for part in ("lesson", script.number, kind, script.words.lang) if part)
        try:
            return Download(f"{name}-{seed}.html", paper(script, seed, is_key).encode())
        except Exception as error:
            if self.explain is None:
                raise
            self.paper_error = self.explain(error)
            return None

    def _choose_seed(self, text: str) -> None:
        is_seed = Setting(SEEDS, 0).read(text) is not None and self.now.choose("seed", text)
        self.bad_seed = "" if is_seed else text[:LONGEST_QUOTE] or " "

    def _run_up_to(self, trials: int) -> None:
        self.now.choose("trials", min(trials, self.script.most_trials))
        self.now.choose("dice", "simulated")

    def _go(self, stage: str, step: int, act: str, may_skip: bool = False) -> None:
        if not self.can_open(stage) and not may_skip:
            stage, step, self._nudged_by = "predict", 1, act
        self.now.choose("stage", stage)
        self.now.choose("step", step)

    def _turn(self, by: int, act: str, may_skip: bool = False) -> None:
        screens, here = self.script.screens, (self.now.stage, self.now.step)
        if here in screens and 0 <= (index := screens.index(here) + by) < len(screens):
            self._go(*screens[index], act, may_skip)

    def _forward(self, is_repeated: bool) -> None:
        """A clicker has only this button. It runs each batch, and tries each wrong answer before the right one.

        It cannot move a slider, so a second press goes on without a prediction.
        """
        now, question = self.now, self.script.exit_question
        waiting = [batch for batch in self.script.batches if batch > now.trials]
        if now.stage == "experiment" and waiting:
            self._run_up_to(waiting[0])
        elif now.stage == "exit" and question:
            order = ["", *(name for name in question.answers if name != RIGHT), RIGHT, RIGHT]
            now.choose("answer", order[order.index(now.answer) + 1])
        else:
            self._turn(1, "forward", may_skip=is_repeated)

    def scene(self, redraw: bool = True) -> Scene:
        """Without `redraw`, only the frame is made anew: for while the notebook's other cells are still running."""
        now, words = self.now, self.script.words
        if now.our_dice:
            now.our_dice.refresh(may_show=now.is_revealing, is_wanted=now["dice"] == "real")
        panel = self.panel.scene(now.stage, now) if self.panel and now.stage in ("predict", "exit") else None
        if redraw or self._drawn is None:
            self._drawn = self._draw(panel.html if panel else None)
        drawn = self._drawn
        status = words("lesson.predict-first") if self._nudged_by else drawn.status
        trouble = now.our_dice.trouble if now.our_dice else ""
        wait = panel.wait if panel else REFRESH_MS if now.is_real and now.stage == "experiment" else None
        return Scene(
            render(
                "old_lessons/screen", words, screen=self, script=self.script, now=now, stage=drawn.html, command=command
            ),
            [*drawn.figures, *(panel.figures if panel else ())],
            trouble or f"{words(f'lesson.stage.{now.stage}')}. {status}",
            address=now.address(),
            wait=1 if drawn.is_working else wait,
        )

    def _draw(self, panel: Markup | None) -> Drawn:
        try:
            self.now.check_start()
            return draw(self.now, nudged_by=self._nudged_by, panel=panel)
        except Exception as error:
            if self.explain is None:
                raise
            return _drawn(Stage(self.script.words("lesson.broken"), self.explain(error), split=0.8), self.now)
