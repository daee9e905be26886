import pytest


@pytest.fixture
def no_charts(monkeypatch):
    """As in a browser. Drawing them is most of a walkthrough's time."""
    monkeypatch.setattr("birdtable.explorer.walkthroughs.film.can_draw", lambda: False)
