"""An exploration on a lesson's page, which needs no Python.

A slider or a menu becomes a setting, and the cells that read it are run ahead at each of its values. Whatever else a
reader could change in the notebook is said to need it.
"""

from dataclasses import dataclass
from functools import partial
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import marimo as mo
from markupsafe import Markup

from birdtable.apps.kit.explore.cells import Shown, figure_of, is_control
from birdtable.apps.kit.explore.page import NAMES, STYLES, Exploration
from birdtable.apps.kit.explore.pieces import ENGLISH
from birdtable.apps.kit.notebook_errors import errors_of
from birdtable.apps.kit.running import Ran, run_notebook
from birdtable.apps.marimo_internals.cells import Cell
from birdtable.apps.marimo_internals.files import cell_starts
from birdtable.apps.marimo_internals.markup import label_of, plain_html
from birdtable.explorer.lessons.canvas import Canvas, Piece
from birdtable.explorer.lessons.controls import Setting
from birdtable.explorer.lessons.live.cases import drawn_for
from birdtable.explorer.lessons.live.values import Live, concat
from birdtable.explorer.lessons.page import ESSAY, Home, page
from birdtable.explorer.lessons.pictures import show
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.lessons.voice import Voice, catalogs
from birdtable.explorer.ui.command import IN_A_CLONE
from birdtable.explorer.ui.html import render, style_sheets
from birdtable.explorer.ui.words import Words

MOST_RUNS = 64
"""Of one cell. A control that would take it past this stays at its first value."""


class Dial(NamedTuple):
    """A notebook's control in an export. The setting's values are places in the list of `options`."""

    control: Any
    options: list[tuple[str, Any]]  # each one's label and value
    setting: Setting

    def picture(self) -> Piece:
        label, labels = label_of(self.control.text), [label for label, _ in self.options]
        if isinstance(self.control, mo.ui.slider):
            return show.slider(self.setting, label, drawn_for(labels.__getitem__, self.setting))
        return show.menu(self.setting, label, dict(enumerate(labels)))


@dataclass
class Drawn:
    """An exploration whose cells have been run and drawn, ready to be a page in any language."""

    title: str
    route: str
    canvas: Canvas
    settings: dict[str, Setting]
    markup: Live | str
    still: Markup  # with each control at its first value, and the charts drawn

    def page(self, words: Words, home: Home) -> str:
        """Only a page that has the top bar links to the other explorations."""
        end = render("apps/kit/explore/end", words, route=self.route, others=NAMES, program=IN_A_CLONE)
        note = Markup('<p class="explore-note">{}</p>').format(words("explore.in-english"))
        before = Markup('<div class="explored">{}<article lang="en">').format("" if words.lang == "en" else note)
        after = Markup("</article>{}</div>").format(end if home.has_header else "")
        script = Script(self.canvas, Voice(words, catalogs(words.lang, None)), self.title, settings=self.settings)
        script.blurb, script.styles = words("about.explore"), style_sheets(*STYLES)
        script.steps[ESSAY] = [concat(before, self.markup, after)]
        return page(script, home, ESSAY, still=before + self.still + after)


def draw(path: Path, most_runs: int = MOST_RUNS) -> Drawn:
    """Runs a notebook, and draws each cell's output. Raises `BadInput` if it cannot run, or cannot be handed out."""
    ran, lines = run_notebook(path, ENGLISH), cell_starts(path.read_bytes())
    top = next((each for each in (*ran.outputs, *ran.names.values()) if isinstance(each, Exploration)), None)
    canvas, dials, cells = Canvas(ENGLISH, path.parent, plain_html=plain_html), _dials(ran, most_runs), []
    for cell in ran.cells:
        with errors_of(path, lines[cell.place]):
            settings = [dial.setting for name, dial in dials.items() if name in cell.reads]
            cells.append(drawn_for(partial(_cell, cell, ran, dials, canvas), *settings))
    markup, settings_by_name = concat(*cells), {dial.setting.name: dial.setting for dial in dials.values()}
    title, route = (top.title, top.route) if top else (path.stem, "")
    with errors_of(path):
        return Drawn(title, route, canvas, settings_by_name, markup, canvas.still(markup, {}))


def _options(control: object) -> list[tuple[str, Any]]:
    """Empty, unless it is a slider or a menu whose cells may be run ahead."""
    if getattr(control, "is_live_only", False):
        return []
    if isinstance(control, mo.ui.dropdown | mo.ui.radio):
        return [("", None)] * (control.value is None) + list(control.options.items())
    if not isinstance(control, mo.ui.slider):
        return []
    step = control.step or 1
    count = min(int(round((control.stop - control.start) / step, 9)), MOST_RUNS) + 1
    values = control.steps or [type(control.value)(round(control.start + step * at, 9)) for at in range(count)]
    return [(f"{value:,}", value) for value in values]


def _dials(ran: Ran, most_runs: int) -> dict[str, Dial]:
    """The controls that will work, by name: those read only by cells on which no other cell depends."""
    dials: dict[str, Dial] = {}
    for name in (name for cell in ran.cells for name in sorted(cell.defines & ran.names.keys())):
        control, readers = ran.names[name], [cell for cell in ran.cells if name in cell.reads]
        values = [value for _, value in _options(control)]
        if not values or control.value not in values or not readers or any(cell.defines for cell in readers):
            continue
        runs = max(prod(len(dials[other].options) for other in cell.reads & dials.keys()) for cell in readers)
        if runs * len(values) <= most_runs:
            setting = Setting(f"control-{len(dials)}", range(len(values)), values.index(control.value))
            dials[name] = Dial(control, _options(control), setting)
    return dials


def _cell(cell: Cell, ran: Ran, dials: dict[str, Dial], canvas: Canvas, *places: int) -> Live | str:
    """A cell's markup, when the dials that it reads stand at these places."""
    read = [dial for name, dial in dials.items() if name in cell.reads]
    chosen = [(dial.control, dial.options[place][1]) for dial, place in zip(read, places, strict=True)]
    output = cell.output_with(chosen) if chosen else cell.output
    if output is None or isinstance(output, Exploration):
        return ""
    shown = Shown(output.results, cell.code) if isinstance(output, Shown) else Shown((output,))
    working, notes = {id(dial.control): dial for dial in dials.values()}, []
    if any(is_control(result) and id(result) not in working for result in shown.results):
        notes.append(show.hint(ENGLISH("explore.held")))
    if any(isinstance(ran.names.get(name), mo.ui.altair_chart) for name in cell.reads):
        notes.append(show.hint(ENGLISH("explore.follows-chart")))

    def drawn(result: Any) -> Markup:
        if not is_control(result):
            return canvas.inline(figure_of(result) or result)
        if id(result) in working:
            return canvas.inline(working[id(result)].picture())
        return Markup("<span>{} <b>{}</b></span>").format(label_of(result.text), result.value)

    return canvas.formula(lambda: shown.html(drawn) + canvas.blocks(*notes))  # type: ignore[no-any-return]
