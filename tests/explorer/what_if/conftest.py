import pytest

from birdtable.explorer.what_if import comparison, experiment, series


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """Every test begins with nothing played, and ends at 2,400 games under each set of rules."""
    monkeypatch.setattr(comparison, "GAMES", 2400)
    monkeypatch.setattr(series, "BATCH", 1200)
    yield
    experiment.experiment_of.cache_clear()
    series.series_of.cache_clear()
