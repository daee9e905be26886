from zlib import crc32

import pytest
from markupsafe import Markup

from birdtable.explorer.games.story import Chart


@pytest.fixture
def no_charts(monkeypatch):
    """Drawing them is most of a walkthrough's time. Each is a checksum instead, which still depends on its rows."""

    def draw(stock, figures):
        return [Chart(figure, Markup(f"<!--{crc32(repr(figure.rows).encode())}-->")) for figure in figures]

    monkeypatch.setattr("birdtable.explorer.walkthroughs.film.Stock.draw", draw)
