import os

from birdtable.apps.server.passes import SCHOOL_DAY_SECONDS, Passes


def test_a_pass_outlives_a_restart_but_not_the_school_day(tmp_path):
    cookie = Passes(tmp_path / "passes").issue()
    (kept,) = (tmp_path / "passes").iterdir()
    assert cookie in Passes(tmp_path / "passes") and kept.name not in Passes(tmp_path / "passes")
    os.utime(kept, (0, kept.stat().st_mtime - SCHOOL_DAY_SECONDS - 1))
    assert cookie not in Passes(tmp_path / "passes") and not kept.exists()


def test_a_pass_works_where_nothing_can_be_written(tmp_path):
    (tmp_path / "passes").touch()
    passes = Passes(tmp_path / "passes")
    assert passes.issue() in passes and "" not in passes
