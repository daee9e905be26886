"""Lessons 2 and 3 on a real class's rolls, as the teacher's panel hands them over."""

import pytest

from birdtable.explorer.classroom.store.classes import Store
from tests.explorer.classroom.room import Room
from tests.lessons import cells, shown, text


@pytest.fixture
def room(tmp_path):
    return Room(Store(tmp_path / "classes"))


def teachers(panel):
    """The state of the teacher's page once "Our class" is pressed."""
    return {"teacher": True, "dice": "real", "trials": 0, **panel.tables()}


def test_lesson_2_pools_the_class_s_rolls_with_typed_totals_once_they_are_revealed(room):
    room.drop("group,d1,d2\nA,1,2\nA,2,2")
    panel = room.panel("at class", 'type {"totals": "14 9"}')
    assert "Hits:" not in text(shown(cells(2), "experiment", **teachers(panel)))
    panel.act("reveal", "")
    said = text(shown(cells(2), "experiment", **teachers(panel)))
    assert "Hits: 24 of 42 · 57.1%" in said and "Together we hit 57.1%" in said
    assert cells(2).real.at(**teachers(panel)).select("hits", "rolls").rows() == [(1, 2), (14, 20), (9, 20)]
    simulated = teachers(panel) | {"dice": "simulated", "trials": 1}
    assert " of 600" in text(shown(cells(2), "experiment", **simulated))


def test_in_lesson_3_a_run_of_misses_keeps_to_one_group_and_totals_are_left_out(room):
    room.type("20")
    room.drop("group,d1,d2\nA,2,2\nA,2,2\nA,1,2\nA,2,2\nB,1,1")
    tape = cells(3).tape.at(**teachers(room.panel("at class", "reveal")))
    assert tape.select("streak", "hit").rows() == [(0, False), (1, False), (2, True), (0, False), (0, True)]


@pytest.mark.parametrize("number", [2, 3])
def test_only_the_teacher_is_offered_the_class_s_dice_whatever_the_address_says(number):
    students = shown(cells(number), "experiment", dice="real")
    assert students == shown(cells(number), "experiment") and 'data-act="dice"' not in students
    assert 'data-act="dice"' in shown(cells(number), "experiment", teacher=True)
