import pytest

from birdtable.explorer.what_if import comparison, experiment, runners, screen, series, study


def forget():
    for kept in (study.study_of, experiment.games_csv, experiment.experiment_of, series.series_of):
        kept.cache_clear()


@pytest.fixture(scope="module", autouse=True)
def few_games(request):
    """A file begins with nothing played and needs no second process. Its `GAMES` are the most for each side."""
    with pytest.MonkeyPatch.context() as patch:
        if games := getattr(request.module, "GAMES", None):
            patch.setattr(comparison, "GAMES", games)
            patch.setattr(series, "BATCH", games)
        patch.setattr(runners, "runner", runners.BetweenPresses())
        patch.setattr(screen, "FILLING_SECONDS", 1e-9)
        forget()
        yield
    forget()


@pytest.fixture
def nothing_played():
    """For a test that must not share its games with the others of its file."""
    forget()
    yield
    forget()
