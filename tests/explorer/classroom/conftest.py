import pytest

from birdtable.explorer.classroom.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data" / "classes.sqlite3")
