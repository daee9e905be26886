"""Lessons 2 and 3 on a real class's rolls."""

import json

import pytest

from birdtable.explorer.classroom.in_lessons.dice import ClassDice
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.old_lessons.ours import OurDice
from birdtable.explorer.ui.words import Words
from tests.explorer.classroom.room import Room
from tests.lessons import opened


def teachers(number, store):
    screen = opened(number, seed=1, stage="experiment", dice="real")
    screen.now.our_dice = OurDice(ClassDice(store), Words())
    return screen


def test_until_the_teacher_asks_the_page_is_the_same_whatever_was_rolled(tmp_path):
    pages = []
    for rolls in ("1,1\n1,1", "2,3\n4,5"):
        Room(store := Store(tmp_path / rolls[0])).drop(rolls)
        scenes = [teachers(number, store).scene() for number in (2, 3)]
        pages.append([(scene.html, [figure.rows for figure in scene.figures]) for scene in scenes])
    assert pages[0] == pages[1]


def test_lesson_2_pools_typed_totals_and_keeps_them_on_its_charts(tmp_path):
    Room(store := Store(tmp_path / "classes")).drop("group,d1,d2\nA,1,2\nA,2,2")
    screen = teachers(2, store)
    screen.act("dice", "real")
    for totals in ("14 9", "20", "21"):
        screen.act("type", json.dumps({"totals": totals}))
    screen.act("undo", "")
    scene = screen.scene()
    assert "Hits: 24 of 42 · 57.1%" in scene.html and "Together we hit 57.1%" in scene.html and scene.wait
    assert [dot["left"] for dot in scene.figures[0].rows["dots"]] == pytest.approx([0.5, 0.7, 0.45])
    screen.act("run", "1")
    assert " of 600" in screen.scene().html and len(screen.scene().figures[0].rows["dots"]) == 3
    screen.act("stage", "why")
    assert [(row["hits"], row["rolls"]) for row in screen.scene().figures[0].rows["bold"]] == [
        (1, 2),
        (15, 22),
        (24, 42),
    ]


def test_in_lesson_3_a_run_of_misses_keeps_to_one_group_and_totals_are_left_out(tmp_path):
    room = Room(Store(tmp_path / "classes"))
    room.type("20")
    room.drop("group,d1,d2\nA,2,2\nA,2,2\nA,1,2\nA,2,2\nB,1,1")
    screen = teachers(3, room.store)
    screen.act("dice", "real")
    assert [row[:3] for row in screen.scene().figures[0].table.rows()] == [(0, 3, 1), (1, 1, 0), (2, 1, 1)]


def test_a_damaged_file_of_classes_does_not_stop_a_lesson(tmp_path):
    (path := tmp_path / "classes").write_text("not a database")
    screen = teachers(2, Store(path))
    assert "cannot be used" in screen.scene().html
    screen.act("run", "1")
    assert "cannot be used" not in (html := screen.scene().html) and " of 600" in html
