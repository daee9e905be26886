"""A cell's code, its frames and its charts as our HTML, for a served page and an exported file alike."""

from functools import lru_cache
from typing import Any

import polars as pl
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from birdtable.explorer.ui.figure import Figure, themed
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

ENGLISH = Words()
SHORT_FRAME = 12
"""A frame of more rows than this shows only its first `HEAD_ROWS`."""
HEAD_ROWS = 6
CHART_ROWS = 100
CHART_HEIGHT = 220


@lru_cache(maxsize=256)
def code_html(code: str) -> Markup:
    """Highlighted Python. A last line of `show()`, which shows nothing but the code, is left out."""
    spans = highlight(code.removesuffix("show()").rstrip(), PythonLexer(), HtmlFormatter(nowrap=True))
    return Markup('<pre class="source" tabindex="0"><code>{}</code></pre>').format(Markup(spans.rstrip()))


def frame_html(frame: pl.DataFrame, most_rows: int | None = None) -> Markup:
    head = frame.head(most_rows or (SHORT_FRAME if frame.height <= SHORT_FRAME else HEAD_ROWS))
    return render("apps/kit/explore/frame", ENGLISH, head=head, height=frame.height)


def value_html(value: object) -> Markup:
    """Any other result, as Python writes it."""
    return Markup('<pre class="value" tabindex="0">{}</pre>').format(repr(value))


def styled(chart: Any) -> Any:
    chart = themed(chart, ENGLISH, font_size=14, height=CHART_HEIGHT)
    chart.usermeta = {"embedOptions": {"actions": False, "renderer": "svg"}}  # Vega's menu leads to another host
    return chart


def chart_html(chart: Any, picture: Markup) -> Markup:
    """The picture of a chart, with its figure's sentence and table."""
    figure = Figure.of_chart("chart", chart, ENGLISH)
    rows = frame_html(figure.table, CHART_ROWS) if figure.cells.columns else ""
    return render(
        "apps/kit/explore/chart", ENGLISH, picture=picture, title=figure.title, sentence=figure.sentence, rows=rows
    )
