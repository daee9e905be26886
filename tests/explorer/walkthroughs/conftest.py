import pytest


@pytest.fixture
def no_charts(monkeypatch):
    """Drawing them is most of a walkthrough's time."""
    monkeypatch.setattr("birdtable.explorer.walkthroughs.film.Stock.draw_here", lambda stock: None)
    monkeypatch.setattr("birdtable.explorer.walkthroughs.film.Stock.filled", lambda stock, html: html)
