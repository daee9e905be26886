"""A course's screen. All that it shows follows from a `Spot` and the marks of progress."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from random import SystemRandom
from typing import NamedTuple, Self

from markupsafe import Markup

from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark, coach
from birdtable.explorer.learn import progress
from birdtable.explorer.learn.board import aside, board, goal, how
from birdtable.explorer.learn.check import QUESTIONS, check
from birdtable.explorer.learn.games import GAMES
from birdtable.explorer.learn.judge import judge, solution
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.learn.task import Attempt, Task
from birdtable.explorer.learn.walkthrough import rules_walkthrough
from birdtable.explorer.ui.ahead import Plan
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Download, Query, Scene, Screen
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words

CHECK, FINISH = "check", "finish"
_DEALS = 1_000_000
DEALS_AHEAD = 20
"""How many checks the static page holds."""


class Spot(NamedTuple):
    """Where in the course the learner is."""

    step: str
    number: int = 0  # of the task in the step
    attempt: Attempt = Attempt()
    deal: int = 0  # the seed of the check's questions


@lru_cache(maxsize=16)
def titles(game: str, words: Words) -> dict[str, str]:
    """Every step's, in order, with the check and the finish."""
    taught = {id: words(f"learn-{game}.{id}") for id in steps(game)}
    return taught | {CHECK: words("learn.check"), FINISH: words("learn.finish")}


@lru_cache(maxsize=256)
def _rail(game: str, step: str, marks: frozenset[str], words: Words) -> Markup:
    birds = GAMES[game].STEP_BIRDS
    return render("learn/rail", words, game=game, step=step, titles=titles(game, words), marks=marks, birds=birds)


@lru_cache(maxsize=256)
def _rules(game: str, step: str, words: Words) -> Markup:
    return render("learn/rules", words, rules=[rulebook.rule(id, words, {}) for id in steps(game)[step].rules])


@lru_cache(maxsize=1024)
def _reply(remark: Remark, verdict: str, words: Words) -> Markup:
    return coach(remark._replace(case=None), {}, words, earlier=verdict)


class Course(Screen):
    """`step` is the one that the address asks for. `dealer` gives a seed each time that the check begins."""

    scripts = ("learn/history",)

    def __init__(self, game: str, words: Words, step: str = "", dealer: Callable[[], int] | None = None) -> None:
        self.game, self.words, self.titles = game, words, titles(game, words)
        self.dealer = dealer or (lambda: SystemRandom().randrange(_DEALS))
        self.marks: frozenset[str] = frozenset()
        self.spot, self._step_is_chosen = self.start(step), step in self.titles
        self.storage, self.stored = f"learn/{game}", Stored()
        self.styles = ("ui/cards", "ui/question", f"games/{game}/board", "games/coach", "learn/board", "learn/course")

    @classmethod
    def from_address(cls, game: str, words: Words, query: Query) -> "Course":
        return cls(game, words, query("step"))

    @property
    def tasks(self) -> Sequence[Task]:
        step, _, _, deal = self.spot
        return check(self.game, deal) if step == CHECK else () if step == FINISH else steps(self.game)[step].tasks

    @property
    def is_over(self) -> bool:
        """Whether the learner has finished the task in hand. The check gives one try at each."""
        return self.spot.attempt.verdict == "solved" or (self.spot.step == CHECK and not self.spot.attempt.is_open)

    @property
    def is_last(self) -> bool:
        return self.spot.number == len(self.tasks) - 1

    def start(self, step: str) -> Spot:
        """The beginning of a step; or of the course, if there is no such step."""
        step = step if step in self.titles else next(iter(self.titles))
        return Spot(step, deal=self.dealer() if step == CHECK else 0)

    def neighbour(self, offset: int) -> str:
        """The id of the step so many further on, or back."""
        ids = list(self.titles)
        return ids[max(0, min(len(ids) - 1, ids.index(self.spot.step) + offset))]

    def open(self, stored: Stored) -> None:
        self.stored = stored
        step, self.marks = progress.read(stored)
        if not self._step_is_chosen:
            self.spot, self._step_is_chosen = self.start(step), True
        self._arrive()

    def _kept_check(self) -> Self | None:
        """If a check was begun, a copy of this course that has made its presses again, with their marks."""
        if not (kept := progress.read_check(self.stored)):
            return None
        again = copy(self)
        again.spot = Spot(CHECK, deal=kept.deal)
        for press in kept.presses:
            act, _, value = press.partition(" ")
            if act != "go" and (spot := again.after(act, value)).step == CHECK:
                again.spot = spot
                again._change_marks()
        return again

    def _arrive(self) -> None:
        """A check goes on from where it was left. One that was finished is forgotten at any other step."""
        kept = self._kept_check()
        if kept and self.spot.step == CHECK:
            self.spot = kept.spot
        elif kept and kept.is_over and kept.is_last:
            del self.stored[progress.CHECK_KEY]

    def _change_marks(self) -> None:
        lost, gained = self.mark_changes()
        self.marks = self.marks.difference(lost).union(gained)

    def after(self, act: str, value: str) -> Spot:
        """Where a press leads."""
        spot = step, number, attempt, _ = self.spot
        if act == "go" and value in self.titles:
            return self.start(value)
        if step == FINISH:
            return spot
        if act == "next" and self.is_over:
            return (
                self.start(self.neighbour(1)) if self.is_last else spot._replace(number=number + 1, attempt=Attempt())
            )
        if step != CHECK:
            if act == "back" and number:
                return Spot(step, number - 1)
            if act == "retry":
                return Spot(step, number)
            if act == "hint" and attempt.is_open:
                hint = Remark(self.words(f"learn-{self.game}.{step}.idea"))
                return spot._replace(attempt=attempt._replace(reply=hint, verdict="hint"))
        return spot._replace(attempt=judge(self.tasks[number], attempt, (act, value), self.words, step == CHECK))

    def mark_changes(self) -> tuple[list[str], list[str]]:
        """The marks that coming to this spot takes away, and those that it then gives.

        Those of a check are held over until its last answer.
        """
        step, number, attempt, _ = self.spot
        if not self.is_over:
            return [], []
        done = [f"done/{step}"] if self.is_last else []
        if step != CHECK:
            return ([f"missed/{step}"] if done else []), done
        earlier = [f"done/{CHECK}", *(f"missed/{id}" for id in steps(self.game))]
        earlier += [f"slip/{each}" for each in range(QUESTIONS)]
        missed = [f"missed/{self.tasks[number].step}", f"slip/{number}"] if attempt.verdict == "failed" else []
        return (earlier if number == 0 else []), missed + done  # a check's first answer clears the last check's marks

    def act(self, act: str, value: str) -> Download | None:
        if act == "export":
            return Download(f"{self.game}-rules.html", rules_walkthrough(self.game, self.words).encode())
        before, self.spot = self.spot, self.after(act, value)
        if act == "go" or self.spot.step != before.step:
            self._arrive()
        elif self.spot.step != CHECK:
            self._change_marks()
        elif self.spot != before:
            progress.add_to_check(self.stored, before.deal, f"{act} {value}")
            if self.is_over and self.is_last and (kept := self._kept_check()):  # until now the last result has stood
                self.marks = kept.marks
        return None

    def plan(self) -> Plan:
        """For the static page. Its guide deals the check, and answers `go`, which leads to a step from anywhere."""
        self.dealer = lambda: 0
        starts = {step: [Spot(step)] for step in self.titles}
        starts[CHECK] = [Spot(CHECK, deal=deal) for deal in range(DEALS_AHEAD)]
        kept = {progress.KEY: progress.FORMAT, progress.CHECK_KEY: progress.CHECK_FORMAT}
        facts = {key: {"key": f"birdtable/{self.storage}/{key}", "format": each.name} for key, each in kept.items()}
        without_scripts = render("learn/no_script", self.words, game=self.game)
        return Plan(
            starts,
            ("go", "export"),
            "learn/guide",
            facts | {"questions": QUESTIONS},
            self.mark_changes,
            without_scripts,
        )

    def _board(self, task: Task) -> Scene:
        """A hint rings the next thing to press, unless that would answer a question."""
        attempt = self.spot.attempt
        scene = board(task, attempt, self.words, live=attempt.is_open)
        if attempt.verdict != "hint" or (press := solution(task, attempt, self.words)[0])[0] == "answer":
            return scene
        control = Markup('data-act="{}" data-value="{}"').format(*press)
        return Scene(scene.html.replace(control, control + Markup(" data-hinted"), 1), scene.figures)

    def scene(self) -> Scene:
        (step, number, attempt, _), words = self.spot, self.words
        common = {"course": self, "rail": _rail(self.game, step, self.marks, words), "marks": self.marks}
        progress.write(self.stored, progress.Progress(step, self.marks))
        address = {"step": step}
        if step == FINISH:
            html = render("learn/finish", words, **common, questions=QUESTIONS, birds=GAMES[self.game].STEP_BIRDS)
            return Scene(html, (), self.titles[step], address)
        task, is_learnt = self.tasks[number], self.is_over and self.is_last and step != CHECK
        shown, remark = self._board(task), attempt.reply or aside(task, attempt, words)
        verdict = words(f"learn.verdict.{attempt.verdict}") if attempt.verdict else ""
        if attempt.verdict == "solved" and not task.ask:
            verdict = words("learn.verdict.done")
        text, asked, tap = task.say("text", words), goal(task, attempt, words), how(task, attempt, words)
        idea = words(f"learn-{self.game}.{step}.idea") if is_learnt else ""
        html = render(
            "learn/course",
            words,
            **common,
            text=text,
            goal=asked,
            how=tap,
            idea=idea,
            board=shown.html,
            is_crowded=bool(shown.figures) or "dry" in task.show or len(task.state.seats) > 3,
            reply=_reply(remark, verdict, words) if remark else "",
            rules="" if step == CHECK else _rules(self.game, step, words),
        )
        said = (verdict, attempt.reply.text, idea) if attempt.reply else (remark and remark.text, text, asked, tap)
        return Scene(html, shown.figures, " ".join(filter(None, said)), address)
