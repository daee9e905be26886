import json
import sqlite3
from pathlib import Path

import pytest

from tests.classroom import entry
from tests.explorer.classroom.room import QuickStore, Room

FOLDER = Path(__file__).parent


def opened(tmp_path, name, *statements):
    sqlite3.connect(tmp_path / "classes").executescript(";".join([(FOLDER / name).read_text(), *statements]))
    return Room(QuickStore(tmp_path / "classes"))


def cells(room, table, *columns):
    return [tuple(row[column] for column in columns) for row in room.rows(table)]


def test_classes_of_format_1_open_whole(tmp_path):
    room = opened(tmp_path, "classes-1.sql")
    saved = room.store.current()
    assert (saved.name, saved.code, saved.begun, room.shown.state) == ("7.B", "WVBQQG", "2026-12-25T03:57", "revealed")
    assert room.bars()[:-1] == [("1", 12, 20), ("Owls", 1, 2), ("3", 1, 2), ("Class", 14, 24)]
    assert [group.name for group in room.store.groups(room.shown) if group.is_removed] == ["6"]
    assert cells(room, "2-vote-votes", "Group", "Answer", "Right") == [("3", "53–60", "1")]
    assert cells(room, "3-memory-scores", "Student", "Right", "Out of") == [("3", "4", "8"), ("4", "5", "8")]
    assert "".join(row["Right"] for row in room.rows("3-memory-answers")) == "10110001"
    assert cells(room, "4-vote-votes", "Answer", "Right", "Votes") == [("1", "1", "3"), ("same", "0", "9")]
    room.press("round", 2)
    assert "How often? en" in room.text and "damaged" not in room.text


def test_an_outbox_of_format_1_goes_to_the_migrated_rounds_and_an_old_receipt_holds(tmp_path):
    room = opened(tmp_path, "classes-1.sql")
    kept = json.loads((FOLDER / "outbox-1.json").read_text())
    kept["entries"] += [entry("25-39", "vote", topic="1"), entry("0-1", "vote", topic="2"), entry("33")]
    reply = room.send(*kept["entries"], phone=kept["phone"])
    assert (len(reply["saved"]), reply["mine"]["number"], reply["mine"]["real"]) == (5, 3, "33")
    assert [cells(room, f"{n}-vote-votes", "Answer") for n in (2, 5)] == [[("25–39",)], [("0–1",)]]


@pytest.mark.parametrize(
    ("revealed", "state"),
    [([], "open"), (["vote 6"], "revealed"), (["vote 6", "answer 6"], "answered"), (["answer 6"], "finished")],
)
def test_a_vote_of_format_1_keeps_its_state(tmp_path, revealed, state):
    plan = json.dumps({"activity": "vote", "question": "6", "revealed": revealed, "closed": True})
    room = opened(tmp_path, "classes-1.sql", f"UPDATE classes SET plan = '{plan}'")
    assert (room.shown.state, room.counted, room.store.current().is_closed) == (state, "12 votes", True)


@pytest.mark.parametrize("plan", ['{"name": "7.B", "colour": 1, "setup": 3}', "[", "7"])
def test_damaged_rows_of_format_1_cost_only_themselves(tmp_path, plan):
    damage = f"UPDATE classes SET plan = '{plan}'", "UPDATE entries SET items = '16 17' WHERE owner = 2"
    room = opened(tmp_path, "classes-1.sql", *damage)
    assert room.counted == "3 groups · 23 rolls" and "1 stored entry is damaged" in room.text


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path):
    room = opened(tmp_path, "classes-1.sql", "CREATE TABLE removals (mine)")
    before = room.store.path.read_bytes()
    assert "cannot be used" in room.text and room.store.path.read_bytes() == before


def test_classes_of_format_2_open(tmp_path):
    room = opened(tmp_path, "classes-2.sql")
    assert cells(room, "rounds", "Class", "Entries") == [
        ("7.B", "2 groups · 22 rolls"), ("7.B", "7 votes"), ("7.B", "2 students · 2 finished")
    ]  # fmt: skip
    assert room.teacher.scene().figures[0].cells.rows[0] == ("Mean", 1, 0.25, -0.75)
    assert not any(one.is_damaged for one in room.store.rounds(1))


def test_an_outbox_of_format_2_goes_to_its_rounds(tmp_path):
    room = opened(tmp_path, "classes-2.sql")
    kept = json.loads((FOLDER / "outbox-2.json").read_text())
    assert len(room.send(*kept["entries"], phone=kept["phone"])["saved"]) == 3
    assert cells(room, "1-dice-rolls", "Die 1", "Die 2")[-1] == ("red", "white")


def test_an_exit_vote_that_was_queued_by_name_counts_in_its_round_and_in_no_later_one(tmp_path):
    room = opened(tmp_path, "classes-2.sql", (FOLDER / "classes-2-exit.sql").read_text())
    room.press("activity", "vote")
    room.press("question", "1 exit")  # the same round goes on
    kept = json.loads((FOLDER / "outbox-2-exit.json").read_text())
    assert room.send(*kept["entries"], phone=kept["phone"])["mine"]["vote"] == "#2"
    room.send(room.entry("#1", "vote"))
    assert room.bars() == [("No", 2, 3), ("Yes.", 1, 3)] and not room.shown.is_damaged
    room.press("question", "2 exit")
    assert room.send(named := room.entry("right", "vote"))["refused"] == [named["id"]]


def test_typed_lines_of_format_1_are_added(tmp_path):
    room = opened(tmp_path, "classes-2.sql")
    for line in json.loads((FOLDER / "typed-1.json").read_text())["lines"]:
        room.press("type", json.dumps(line))
    assert room.said == "Added 9/20, 14/20."


def test_the_answers_to_a_lessons_own_question_open(tmp_path):
    room = opened(tmp_path, "classes-2.sql", (FOLDER / "classes-2-answers.sql").read_text())
    assert cells(room, "4-answers-all", "Answer") == [("Tails",), ("Heads",)] and not room.shown.is_damaged
