"""What a cell of an exploration ends with. The editor shows a cell's code by itself; a served page needs `show`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import altair as alt
import marimo as mo
import polars as pl
from markupsafe import Markup

from birdtable.apps.kit.explore.pieces import chart_html, code_html, frame_html, styled, value_html
from birdtable.apps.marimo_internals.runtime import cell_code, keep_chart_data_inline, wrapped_chart


@dataclass(frozen=True)
class Shown:
    """A cell's results, and the code to show above them."""

    results: tuple[object, ...]
    code: str

    def html(self, draw: Callable[[object], Markup]) -> Markup:
        """The code, then each result as `draw` has it. Controls that follow one another share a row."""
        parts = [code_html(self.code)] if self.code else []
        for are_controls, results in groupby(self.results, is_control):
            drawn = Markup().join(map(draw, results))
            parts.append(Markup('<div class="controls">{}</div>').format(drawn) if are_controls else drawn)
        return Markup('<div class="shown">{}</div>').format(Markup().join(parts))

    def _display_(self) -> mo.Html:
        elements: list[mo.Html] = []
        page = mo.Html(str(self.html(lambda result: _live(result, elements))))
        vars(page)["elements"] = elements  # marimo frees a table's or a chart's data along with its object
        return page


def show(*results: object) -> Shown:
    """Ends a cell. Shows frames, charts, controls, records and Markdown text, under the cell's code."""
    return Shown(results, code_of_cell())


def code_of_cell(cell_id: str = "") -> str:
    """The code of the running cell, or of the cell with that id. Empty in the editor, which shows the code itself."""
    return cell_code(cell_id) if mo.app_meta().mode in ("run", "script") else ""


def selectable(chart: Any) -> mo.ui.altair_chart:
    """`mo.ui.altair_chart` in Birdtable's look: cells that read it follow the selection that the chart defines."""
    if is_served():
        keep_chart_data_inline()
    return mo.ui.altair_chart(styled(chart), chart_selection=False, legend_selection=False)


def is_served() -> bool:
    return mo.app_meta().mode == "run"


def is_control(result: object) -> bool:
    return hasattr(type(result), "form") and not isinstance(result, mo.ui.altair_chart)


def chart_of(result: object) -> Any:
    """The altair chart that a result is or wraps, or None."""
    if isinstance(result, mo.ui.altair_chart):
        return wrapped_chart(result)
    return result if isinstance(result, alt.TopLevelMixin) else None


def _live(result: object, elements: list[mo.Html]) -> Markup:
    if isinstance(result, pl.DataFrame) and is_served():  # the editor has marimo's table, which sorts and filters
        return frame_html(result)
    if isinstance(result, int | float | tuple | list | dict | set):
        return value_html(result)
    if isinstance(result, alt.TopLevelMixin):
        result = selectable(result)
    elements.append(mo.md(result) if isinstance(result, str) else mo.as_html(result))
    html = Markup(elements[-1].text)
    if (chart := chart_of(result)) is not None:
        return chart_html(chart, html)
    return Markup('<div class="said" role="status">{}</div>').format(html) if isinstance(result, str) else html
