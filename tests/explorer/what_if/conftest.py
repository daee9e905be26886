import pytest

from birdtable.explorer.what_if import comparison, experiment, runners, screen, series, study


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """A test begins with nothing played, needs no second process, and ends at 2,400 games a side."""
    monkeypatch.setattr(comparison, "GAMES", 2400)
    monkeypatch.setattr(series, "BATCH", 2400)
    monkeypatch.setattr(runners, "runner", runners.BetweenPresses())
    monkeypatch.setattr(screen, "FILLING_SECONDS", 1e-9)
    yield
    for kept in (study.study_of, experiment.games_csv, experiment.experiment_of, series.series_of):
        kept.cache_clear()
