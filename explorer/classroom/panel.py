"""The class's own results under a lesson. They are hidden there, too, until the teacher reveals them."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.explorer.charts.figure import Figure
from birdtable.explorer.classroom import charts, pool
from birdtable.explorer.classroom.model import Class, Group, Plan
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.view import REFRESH_MS, counted, trouble_scene
from birdtable.explorer.errors import explain
from birdtable.explorer.memory.charts import position_figure
from birdtable.explorer.scene import Scene
from birdtable.explorer.views.html import render
from birdtable.explorer.words import Words

STYLES = ("class/stage",)
ACTIVITY = {"dice": "dice", "runs": "dice", "memory": "memory"}
"""What a panel can show, and the activity whose entries it takes. Runs have a reveal of their own."""


class Panel:
    """A `Screen`, which shows nothing until the current class has something to show."""

    storage = ""

    def __init__(self, store: Store, subject: str, words: Words) -> None:
        self.store, self.subject, self.words, self.trouble = store, subject, words, ""
        self._shown: tuple[object, Scene] | None = None

    def open(self, stored: Mapping[str, str]) -> None:
        """The browser keeps nothing of a class."""

    def act(self, act: str, value: str) -> None:
        try:
            if act in ("reveal", "hide") and (current := self.store.current()):
                self.store.set_plan(current.id, current.plan.revealing(self.subject, act == "reveal"))
                self.trouble = ""
        except BadInput as error:
            self.trouble = explain(error, self.words)

    def scene(self) -> Scene:
        try:
            state = self.store.version(), self.trouble
            if not self._shown or self._shown[0] != state:
                self._shown = state, self._scene(self.store.current())
            return self._shown[1]
        except BadInput as error:
            return trouble_scene(error, self.words)

    def _scene(self, current: Class | None) -> Scene:
        plan = replace(current.plan if current else Plan(), activity=ACTIVITY[self.subject])
        groups = self.store.groups(current.id) if current else []
        found = pool.scores([group for group in groups if self.subject != "runs" or _is_in_order(group)], plan)
        if not found:
            return Scene(Markup(), wait=10 * REFRESH_MS)
        figures = self._figures(found, plan) if self.subject in plan.revealed else []
        html = render(
            "class/panel",
            self.words,
            subject=self.subject,
            plan=plan,
            found=found,
            counted=counted(found, plan.activity, self.words),
            figures=figures,
            trouble=self.trouble,
        )
        return Scene(html, figures, wait=2 * REFRESH_MS)

    def _figures(self, found: list[pool.Score], plan: Plan) -> list[Figure]:
        words, groups = self.words, [one.group for one in found]
        if self.subject == "runs":
            return [charts.figure("class", pool.after_misses(groups, plan.target, words), words)]
        outcome = pool.outcome(found, plan, words)
        if self.subject == "dice":
            bad = words("class.bad-runs", bad=sum(2 * hits <= rolls for _, hits, rolls in found), all=len(found))
            outcome = outcome._replace(sentence=f"{bad} {outcome.sentence}")
        figures = [charts.figure("class", outcome, words)]
        if self.subject == "memory" and (trials := [marks for group in groups for marks in pool.trials(group, plan)]):
            figures.append(position_figure(trials, words))
        return figures


def _is_in_order(group: Group) -> bool:
    return any(kind in ("real", "virtual") for kind, _ in group.entries)
