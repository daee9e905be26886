"""The class's own results under the memory experiment: hidden there, too, until the teacher reveals them."""

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.classroom.activities.states import PRESSES
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.stage import stage
from birdtable.explorer.classroom.teacher.view import REFRESH_MS, trouble_scene
from birdtable.explorer.memory.charts import position_figure
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene, Screen
from birdtable.explorer.ui.words import Words


class Panel(Screen):
    """It shows nothing until the current class has something to show."""

    styles = ("classroom/teacher/stage",)

    def __init__(self, store: Store, words: Words) -> None:
        self.store, self.words, self.trouble = store, words, ""
        self._shown: tuple[object, Scene] | None = None

    def act(self, act: str, value: str) -> None:
        try:
            if act in PRESSES and (current := self.store.current()):
                self.store.press(current.id, value, act)
                self.trouble = ""
        except BadInput as error:
            self.trouble = explain_on_page(error, self.words)

    def scene(self) -> Scene:
        try:
            moment = self.store.version(), self.trouble
            if not self._shown or self._shown[0] != moment:
                self._shown = moment, self._scene()
            return self._shown[1]
        except BadInput as error:
            return trouble_scene(error, self.words)

    def _scene(self) -> Scene:
        current = self.store.current()
        one = current and self.store.latest(current.id, Recall)
        shown = one and stage(self.store, one, self.words)
        if not shown or not shown.counting or not isinstance(recall := shown.round.activity, Recall):
            return Scene(Markup(), wait=10 * REFRESH_MS)
        trials = [trial.marks for group in shown.counting for trial in recall.trials(group)]
        if shown.figures and trials and not recall.design.variable:
            shown.figures.append(position_figure(trials, self.words))
        html = render("classroom/in_lessons/memory", self.words, trouble=self.trouble, shown=shown)
        return Scene(html, shown.figures, wait=2 * REFRESH_MS)
