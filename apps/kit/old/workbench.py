"""The part of a notebook under its lesson: marimo's own controls, and a chart that follows them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import marimo as mo
import polars as pl
from markupsafe import Markup

from birdtable.apps.kit.board import Board
from birdtable.explorer.old_lessons.now import Now
from birdtable.explorer.old_lessons.script import Setting
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

Control = TypeVar("Control")


class Exhibit(Board):
    """Shows a notebook's altair chart in our look, with a sentence, a table and a CSV."""

    def __init__(self, words: Words) -> None:
        super().__init__(styles=["old_lessons/exhibit"])
        self._words = words

    def draw(self, chart: Any, table: pl.DataFrame, title: str, sentence: str) -> None:
        drawing = Drawing(lambda: chart.properties(width="container", height="container"), self._words, 16)
        figure = Figure("workbench", title, sentence, drawing, {}, Table.of_frame(table))
        self.show(Scene(render("old_lessons/exhibit", self._words, shown=figure), [figure]))


class Workbench:
    """Its controls are plain `mo.ui` elements whose values are kept in the lesson's address, as `bench-NAME`."""

    def __init__(self, text: str, now: Now, changed: Callable[[], None]) -> None:
        self._text, self._now, self._changed = text, now, changed
        self._controls: list[Any] = []
        self._exhibit = Exhibit(now.script.words)

    def dropdown(self, name: str, label: str, options: Mapping[Any, str], start: Any = None) -> mo.ui.dropdown:
        """`options` maps each value to its label."""
        value, keep = self._remember(name, list(options), start)
        labels = {str(text): each for each, text in options.items()}
        return self._add(mo.ui.dropdown(labels, str(options[value]), label=label, on_change=keep))

    def slider(self, name: str, label: str, steps: Sequence[int], start: int | None = None) -> mo.ui.slider:
        value, keep = self._remember(name, steps, start)
        options: dict[str, Any] = {"label": label, "show_value": True, "debounce": True, "on_change": keep}
        return self._add(mo.ui.slider(steps=list(steps), value=value, **options))

    def switch(self, name: str, label: str) -> mo.ui.switch:
        value, keep = self._remember(name, (False, True), None)
        return self._add(mo.ui.switch(value, label=label, on_change=keep))

    def show(self, chart: Any, title: str, sentence: str, table: pl.DataFrame) -> pl.DataFrame | None:
        """Draws an altair chart. In the editor it gives the table back, to show under the cell."""
        self._exhibit.draw(chart, table, title, sentence)
        return table if mo.app_meta().mode == "edit" else None

    def _remember(self, name: str, values: Sequence[Any], start: Any) -> tuple[Any, Callable[[Any], None]]:
        """A control's value by the address, and the function that puts a new value there."""
        name = f"bench-{name}"
        self._now.script.settings[name] = Setting(values, values[0] if start is None else start)

        def keep(value: Any) -> None:
            self._now.choose(name, value)
            self._changed()

        return self._now[name], keep

    def _add(self, control: Control) -> Control:
        self._controls.append(control)
        return control

    def _display_(self) -> mo.Html:
        heading = Markup('<span class="markdown prose"><h2><b>{}</b></h2><span class="paragraph">{}</span></span>')
        intro = mo.Html(str(heading.format(self._now.script.words("lesson.bench"), self._text)))
        return mo.vstack([intro, mo.hstack(self._controls, justify="start", wrap=True, gap=2), self._exhibit])
