"""An exploration as one HTML file that needs no server: every control at its first setting, every chart drawn."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import marimo as mo
import polars as pl
from markupsafe import Markup

from birdtable.apps.kit.explore.cells import Shown, chart_of, is_control
from birdtable.apps.kit.explore.exercise import Exercise
from birdtable.apps.kit.explore.page import NAMES, Exploration
from birdtable.apps.kit.explore.pieces import ENGLISH, chart_html, frame_html, styled, value_html
from birdtable.apps.kit.notebook_errors import errors_of
from birdtable.apps.kit.running import run_notebook
from birdtable.apps.marimo_internals.files import cell_starts
from birdtable.apps.marimo_internals.markup import label_of, plain_html
from birdtable.explorer.lessons.portable import portable
from birdtable.explorer.ui.command import IN_A_CLONE
from birdtable.explorer.ui.figure import numbered_ids, to_svg
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

WIDTHS = {"on-desk": 680, "on-phone": 270}
"""A chart that would follow the width of a live page is drawn at each of these, in pixels, and the styles show one."""


class Drawn(NamedTuple):
    title: str
    route: str
    cells: list[Markup]

    def page(self, words: Words, in_site: bool = False) -> str:
        """The whole file. Only a page `in_site` has the top bar, and links to the other explorations."""
        facts = {**self._asdict(), "in_site": in_site, "others": NAMES, "program": IN_A_CLONE}
        return str(render("apps/kit/explore/document", words, **facts))


def draw(path: Path) -> Drawn:
    """Runs a notebook, and draws each cell's output. Raises `BadInput` if it cannot run."""
    ran = run_notebook(path, ENGLISH)
    found = (each for each in (*ran.outputs, *ran.names.values()) if isinstance(each, Exploration))
    top, charts, cells = next(found, None), count(1), []
    lines = cell_starts(path.read_bytes())[-len(ran.outputs) :]  # the setup cell has no output
    for line, output in zip(lines, ran.outputs, strict=False):
        if output is not None and output is not top:
            with errors_of(path, line):
                cells.append(_cell(output, charts, path.parent))
    return Drawn(top.title if top else path.stem, top.route if top else "", cells)


def _cell(output: object, charts: Iterator[int], folder: Path) -> Markup:
    if isinstance(output, Exercise):
        return _portable(output.html, folder)
    if isinstance(output, mo.Html) and not is_control(output) and chart_of(output) is None:
        return _portable(output.text, folder)
    shown = output if isinstance(output, Shown) else Shown((output,), "")
    return shown.html(lambda result: _still(result, charts, folder))


def _still(result: Any, charts: Iterator[int], folder: Path) -> Markup:
    if (chart := chart_of(result)) is not None:
        return chart_html(chart, _picture(chart, next(charts)))
    if isinstance(result, pl.DataFrame):
        return frame_html(result)
    if isinstance(result, Exercise):
        return _portable(result.html, folder)
    if is_control(result):
        return Markup('<span class="setting">{} <b>{}</b></span>').format(label_of(result.text), result.value)
    if isinstance(result, str):
        return Markup('<div class="said">{}</div>').format(_portable(mo.md(result).text, folder))
    if isinstance(result, mo.Html):
        return _portable(result.text, folder)
    return Markup(result._repr_html_()) if hasattr(result, "_repr_html_") else value_html(result)


def _portable(html: str, folder: Path) -> Markup:
    return portable(plain_html(html), folder)


def _picture(chart: Any, number: int) -> Markup:
    spec = styled(chart).to_dict(validate=False)
    if spec.get("width") != "container":
        return Markup(numbered_ids(to_svg(spec), f"chart-{number}"))
    return Markup().join(
        Markup('<div class="{}">{}</div>').format(
            screen, Markup(numbered_ids(to_svg(spec | {"width": width}), f"chart-{number}-{screen}"))
        )
        for screen, width in WIDTHS.items()
    )
