"""A cell's code, values and charts as pieces for a lesson's canvas, on a served page and in an exported file alike."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from birdtable.explorer.lessons.figures import LiveFigure
from birdtable.explorer.ui.figure import themed
from birdtable.explorer.ui.words import Words

ENGLISH = Words()


@lru_cache(maxsize=256)
def code_html(code: str) -> Markup:
    """Highlighted Python. A last line of `show()`, which shows nothing but the code, is left out."""
    spans = highlight(code.removesuffix("show()").rstrip(), PythonLexer(), HtmlFormatter(nowrap=True))
    return Markup('<pre class="source" tabindex="0"><code>{}</code></pre>').format(Markup(spans.rstrip()))


def styled(chart: Any) -> Any:
    chart = themed(chart, ENGLISH, font_size=14, height=220)
    chart.usermeta = {"embedOptions": {"actions": False, "renderer": "svg"}}  # Vega's menu leads to another host
    return chart


class ColumnFigure(LiveFigure):
    """A chart that follows the width of a column of text, where one on a stage is scaled."""

    def sized(self, chart: Any) -> Any:
        return styled(chart)
