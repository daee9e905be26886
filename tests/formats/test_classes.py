import sqlite3
from pathlib import Path

from birdtable.explorer.classroom.export import results
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.ui.words import Words


def test_classes_of_format_1_open(tmp_path):
    sqlite3.connect(tmp_path / "classes").executescript((Path(__file__).parent / "classes-1.sql").read_text())
    store = Store(tmp_path / "classes")
    saved = store.current()
    assert (saved.plan.name, saved.plan.is_revealed) == ("7.B", True)
    assert [(row[0], *row[-2:]) for row in results(store.groups(saved.id), "red", Words()).rows()] == [
        ("1", 12, 20), ("Owls", 1, 2), ("3", 4, 8), ("3", 1, 2), ("3", 1, 1), ("4", 5, 8), ("5", 3, 12), ("5", 9, 12)
    ]  # fmt: skip
