"""The class's own scores in the memory debrief: hidden there, too, until the teacher reveals them."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.explorer.classroom import charts, pool
from birdtable.explorer.classroom.model import Class, Plan
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.view import REFRESH_MS, counted, trouble_scene
from birdtable.explorer.memory.charts import position_figure
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words

STYLES = ("classroom/stage",)


class Panel:
    """A `Screen`, which shows nothing until the current class has something to show."""

    storage, styles, scripts = "", STYLES, ()

    def __init__(self, store: Store, words: Words) -> None:
        self.store, self.words, self.trouble = store, words, ""
        self._shown: tuple[object, Scene] | None = None

    def open(self, stored: Mapping[str, str]) -> None:
        """The browser keeps nothing of a class."""

    def act(self, act: str, value: str) -> None:
        try:
            if act in ("reveal", "hide") and (current := self.store.current()):
                self.store.set_plan(current.id, current.plan.revealing("memory", act == "reveal"))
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
        plan = replace(current.plan if current else Plan(), activity="memory")
        found = pool.scores(self.store.groups(current.id) if current else [], plan)
        if not found:
            return Scene(Markup(), wait=10 * REFRESH_MS)
        figures = self._figures(found, plan) if plan.is_revealed else []
        shown = {"plan": plan, "found": found, "counted": counted(found, plan.activity, self.words), "figures": figures}
        return Scene(render("classroom/panel", self.words, trouble=self.trouble, **shown), figures, wait=2 * REFRESH_MS)

    def _figures(self, found: list[pool.Score], plan: Plan) -> list[Figure]:
        figures = [charts.figure("class", pool.outcome(found, plan, self.words), self.words)]
        if trials := [marks for one in found for marks in pool.trials(one.group, plan)]:
            figures.append(position_figure(trials, self.words))
        return figures
