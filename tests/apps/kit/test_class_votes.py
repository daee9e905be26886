"""The lessons' own questions, put to a class from the class's page."""

import sqlite3

import pytest

from birdtable.apps.kit.classroom import LESSONS
from birdtable.explorer.classroom.store.classes import Store
from tests.explorer.classroom.room import Room
from tests.support import ROOT


@pytest.fixture
def room(tmp_path):
    return Room(Store(tmp_path / "classes"), lessons=LESSONS)


def test_a_vote_of_the_first_format_is_shown_in_its_lessons_words(room):
    sqlite3.connect(room.store.path).executescript((ROOT / "tests/formats/classes-1.sql").read_text())
    room.press("round", 4)
    assert room.bars()[::3] == [("One that shows 1 bird", 3, 12), ("It makes no difference", 9, 12)]
    room.press("question", "1 predict")  # the same round goes on
    assert room.counted == "1 vote"
