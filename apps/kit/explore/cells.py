"""What a cell of an exploration ends with. The editor shows a cell's code by itself; a served page needs `show`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from numbers import Number
from typing import Any

import altair as alt
import marimo as mo
import polars as pl
from markupsafe import Markup

from birdtable.apps.kit.explore.pieces import ENGLISH, ColumnFigure, code_html, styled
from birdtable.apps.marimo_internals.runtime import cell_code, keep_chart_data_inline, wrapped_chart
from birdtable.explorer.lessons.canvas import Canvas, Picture, Piece


@dataclass(frozen=True)
class Shown:
    """A cell's results, and the code to show above them."""

    results: tuple[object, ...]
    code: str = ""

    def html(self, draw: Callable[[Any], Markup]) -> Markup:
        """The code, then each result as `draw` has it. Controls that follow one another share a row."""

        def drawn(result: object) -> Markup:
            if isinstance(result, Number | tuple | list | dict | set):
                return Markup('<pre class="value" tabindex="0">{}</pre>').format(repr(result))
            if isinstance(result, str):
                return Markup('<div class="said" role="status">{}</div>').format(draw(mo.md(result)))
            return draw(result)

        parts = [code_html(self.code)] if self.code else []
        for are_controls, results in groupby(self.results, is_control):
            row = Markup().join(map(drawn, results))
            parts.append(Markup('<div class="controls">{}</div>').format(row) if are_controls else row)
        return Markup('<div class="shown">{}</div>').format(Markup().join(parts))

    def _display_(self) -> mo.Html:
        elements: list[mo.Html] = []
        page = mo.Html(str(self.html(lambda result: _in_marimo(result, elements))))
        vars(page)["elements"] = elements  # marimo frees a table's or a chart's data along with its object
        return page


def show(*results: object) -> Shown:
    """Ends a cell. Shows frames, charts, controls, records and Markdown text, under the cell's code."""
    return Shown(results, cell_code() if is_served() else "")


def selectable(chart: Any) -> mo.ui.altair_chart:
    """`mo.ui.altair_chart` in Birdtable's look: cells that read it follow the selection that the chart defines."""
    if is_served():
        keep_chart_data_inline()
    return mo.ui.altair_chart(styled(chart), chart_selection=False, legend_selection=False)


def live_only(control: Any) -> Any:
    """Marks a control whose cells are too slow for an export to run them at each of its values."""
    control.is_live_only = True
    return control


def is_served() -> bool:
    return mo.app_meta().mode == "run"


def is_control(result: object) -> bool:
    return hasattr(type(result), "form") and not isinstance(result, mo.ui.altair_chart)


def figure_of(result: object) -> ColumnFigure | None:
    """The figure of the altair chart that a result is or wraps."""
    chart = wrapped_chart(result) if isinstance(result, mo.ui.altair_chart) else result
    return ColumnFigure(chart) if isinstance(chart, alt.TopLevelMixin) else None


def _in_marimo(result: object, elements: list[mo.Html]) -> Markup:
    if isinstance(result, pl.DataFrame) and is_served():  # the editor has marimo's table, which sorts and filters
        return _still(result)
    elements.append(selectable(result) if isinstance(result, alt.TopLevelMixin) else mo.as_html(result))
    html = Markup(elements[-1].text)
    if figure := figure_of(result):
        return _still(Picture("text", "chart", figure=figure, name="chart"), plot=html)
    return html


def _still(piece: Piece, plot: str = "") -> Markup:
    canvas = Canvas(ENGLISH)
    return canvas.still(canvas.formula(lambda: canvas.inline(piece)), {}, plot=plot)
