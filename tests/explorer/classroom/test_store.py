"""A full disk, a lock, and damage."""

import json
import sqlite3

import pytest

from birdtable.explorer.classroom.in_lessons.memory import Panel
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.schema import FORMAT
from birdtable.explorer.classroom.teacher.view import DRAWERS
from birdtable.explorer.ui.words import Words
from tests.explorer.classroom.room import Room


def test_looking_makes_no_file(store):
    assert Panel(store, Words()).scene().html == "" and not store.path.parent.exists()


def test_each_write_waits_for_the_disk(tmp_path):
    (store := Store(tmp_path / "classes")).begin()
    assert store.rows("PRAGMA synchronous") == [(3,)]  # EXTRA


def test_a_full_disk_gives_a_message_and_half_a_file_is_not_kept(room, store):
    room.type("12")
    with store.transaction() as db:
        db.execute("PRAGMA max_page_count = 1")  # as large as it is now
    room.drop("group,d1,d2\nA,1,1\n" + "B,1,2\n" * 9000)
    assert room.said.startswith("The disk is full") and len(store.groups(room.shown)) == 1
    db.execute("PRAGMA max_page_count = 100000")
    room.click("Add 9001 rolls")
    assert room.bars()[-2] == ("Class", 9013, 9021)


def test_a_damaged_or_newer_file_is_named_and_left_alone(store):
    store.path.parent.mkdir()
    sqlite3.connect(store.path).execute(f"PRAGMA user_version = {FORMAT + 1}")
    for contents, said in ((store.path.read_bytes(), "newer Birdtable"), (b"not a database" * 99, "cannot be used")):
        store.path.write_bytes(contents)
        room = Room(store)
        room.type("1")
        assert said in room.text and store.path.read_bytes() == contents


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_another_programs_lock_is_waited_for_once_and_loses_nothing(room, store, lock):
    room.type("12")
    code, roll = store.current().code, room.entry("11")
    assert room.counted == "1 group · 20 rolls"
    other = sqlite3.connect(store.path, isolation_level=None)
    other.execute(f"BEGIN {lock}")
    room.type("9", line="a")
    assert "Another program has locked" in room.said and room.counted == "1 group · 20 rolls"
    assert store.rows("PRAGMA busy_timeout") == [(0,)]
    assert room.send(roll, code=code).keys() == {"trouble"} and "a" not in json.loads(room.teacher.typist.settled)
    other.rollback()
    room.type("9", line="a")
    assert room.send(roll)["saved"] == [roll["id"]]
    assert room.counted == "3 groups · 41 rolls" and "locked" not in room.text
    assert store.rows("PRAGMA busy_timeout") != [(0,)]


def test_a_roll_of_17_and_an_unknown_setting_are_told_and_cost_nothing_else(room, store):
    room.send(room.entry("11 22 33"))
    store.write("UPDATE entries SET items = '11 17 33'")
    store.write("""UPDATE rounds SET settings = '{"target": "blue", "rolls": 10, "colour": 1}'""")
    assert room.counted == "1 group · 2 rolls" and "blue bird" in room.text
    assert "1 stored entry is damaged, and is not counted. This round's stored settings were damaged" in room.text


COLUMNS = {
    "classes": "begun name is_closed",
    "rounds": "activity settings state shown",
    "groups": "number source label",
    "entries": "kind topic items",
}
READ_BY_EACH_ACTIVITY = ("rounds.settings", "groups.label", "entries.kind", "entries.topic", "entries.items")
WRONG_SETTINGS = json.dumps({"options": 1, "wordings": [], "target": []})
NONSENSE = ["'x'", "17", "x'ff00'", "CAST(x'ff' AS TEXT)", "'[1]'", "'0/0 9/2 1=x'", f"'{WRONG_SETTINGS}'"]


@pytest.mark.parametrize("column", [f"{table}.{name}" for table, names in COLUMNS.items() for name in names.split()])
def test_no_damaged_cell_breaks_a_page(room, store, column):
    for activity, line in (("dice", "12"), ("vote", "1 2 3"), ("memory", "5")):
        room.press("activity", activity)
        room.type(line)
        room.press("reveal")
    room.send(room.trial(3))
    table, name = column.split(".")
    for index, value in enumerate(NONSENSE):
        store.write(f"UPDATE OR IGNORE {table} SET {name} = {value}")
        for round_id in (1, 2, 3) if column in READ_BY_EACH_ACTIVITY else [1 + index % 3]:
            assert "html" in room.send()
            room.press("round", round_id)
            room.press("drawer", DRAWERS[(index + index // 3 + round_id) % 3])
            scene = room.teacher.scene()
            assert 'class="classroom"' in scene.html and json.dumps([figure.rows for figure in scene.figures])
        assert "rounds" in room.saved()
