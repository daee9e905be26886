import pytest

from tests.explorer.classroom.room import QuickStore, Room


@pytest.fixture
def store(tmp_path):
    return QuickStore(tmp_path / "data" / "classes.sqlite3")


@pytest.fixture
def room(store):
    return Room(store)
