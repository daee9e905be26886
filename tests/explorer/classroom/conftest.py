import pytest

from birdtable.explorer.classroom.store.classes import Store
from tests.explorer.classroom.room import Room


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data" / "classes.sqlite3")


@pytest.fixture
def room(store):
    return Room(store)
