"""A cell's code, its frames and its charts as our HTML, for a served page and an exported file alike."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import altair as alt
import polars as pl
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from birdtable.explorer.ui import theme
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

ENGLISH = Words()
SHORT_FRAME = 12
"""A frame of more rows than this shows only its first `HEAD_ROWS`."""
HEAD_ROWS = 6
CHART_ROWS = 100
USUAL_SIZE = {"width": "container", "height": 220}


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
    """The chart with Birdtable's colours, type and usual size, unless it has a configuration of its own."""
    if chart.config is not alt.Undefined:
        return chart
    chart = chart.copy(deep=False)
    for side, usual in USUAL_SIZE.items():
        if getattr(chart, side, None) is alt.Undefined:
            setattr(chart, side, usual)
    title = {"anchor": "start", "fontSize": 16, "color": theme.INK, "offset": 12, "subtitleFontSize": 14}
    chart.config = theme.config(ENGLISH, 14) | {"title": title}
    chart.usermeta = {"embedOptions": {"actions": False, "renderer": "svg"}}  # Vega's menu leads to another host
    return chart


def chart_html(chart: Any, picture: Markup) -> Markup:
    """The picture of a chart, with its `description` and the rows of its largest frame."""
    sentence = "" if chart.description is alt.Undefined else chart.description
    title = chart.title if isinstance(chart.title, str) else ""
    frame = max(_frames(chart), key=len, default=None)
    rows = "" if frame is None else frame_html(frame, CHART_ROWS)
    return render("apps/kit/explore/chart", ENGLISH, picture=picture, title=title, sentence=sentence, rows=rows)


def _frames(chart: Any) -> Iterator[pl.DataFrame]:
    if isinstance(chart.data, pl.DataFrame):
        yield chart.data
    for joining in ("layer", "hconcat", "vconcat", "concat"):
        for part in getattr(chart, joining, ()):
            yield from _frames(part)
