"""Records and figures show themselves in marimo and in Jupyter."""

from html import unescape

import marimo as mo
import pytest
from IPython.core.formatters import DisplayFormatter

from birdtable.core import deal
from birdtable.explorer import figures

NOTEBOOKS = {
    "marimo": lambda value: mo.as_html(value).text,
    "jupyter": lambda value: DisplayFormatter().format(value)[0]["text/html"],
}


@pytest.mark.parametrize("shown", NOTEBOOKS.values(), ids=list(NOTEBOOKS))
def test_a_record_shows_its_board_and_a_figure_its_chart(shown):
    record = deal("wire", ["<b>Ada", "Bo"], seed=1).then("flip A1")
    html = shown(record)
    assert "B1, " in html and "Bo, after 1 move." in html
    assert "<b>Ada" not in html and "&lt;b&gt;Ada" in unescape(html)
    graph = figures(record)["graph"]
    assert graph.sentence in shown(graph) and "data:image/svg+xml" in shown(graph)


def test_a_record_with_a_bad_move_says_which():
    assert "move 2" in deal("wire", ["Ada", "Bo"], seed=1).then("flip A1", "flip A1")._repr_html_()
