"""The tables of the file of classes, and the migration from its first format."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.memory import Recall, read_topic
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.activities.vote import Vote
from birdtable.explorer.memory.design import Design

FORMAT = 2
_TABLES = (
    """CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, begun TEXT NOT NULL, name TEXT NOT NULL,
    is_current INTEGER NOT NULL, is_closed INTEGER NOT NULL, is_deleted INTEGER NOT NULL)""",
    """CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    activity TEXT NOT NULL, settings TEXT NOT NULL, state TEXT NOT NULL, shown INTEGER NOT NULL)""",
    """CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL, source TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL)""",
    "CREATE INDEX groups_by_key ON groups (class, key)",
    """CREATE TABLE entries (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, owner INTEGER NOT NULL, kind TEXT NOT NULL,
    topic TEXT NOT NULL, items TEXT NOT NULL, PRIMARY KEY (round, owner, kind, topic))""",
    """CREATE TABLE removals (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, owner INTEGER NOT NULL, PRIMARY KEY (round, owner))
    WITHOUT ROWID""",
    """CREATE TABLE receipts (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id TEXT NOT NULL, PRIMARY KEY (class, id))
    WITHOUT ROWID""",
)
_FIRST_BALLOTS = {
    "1": "0-24 25-39 40-52 *53-60 61-74 75-100",
    "2": "*0-1 2-9 10-19 20-34 35-49 50-100",
    "3": "0-39 40-52 *53-60 61-74 75-89 90-100",
    "4": "6-8 9-10 *11-12 13-15 16-20 21-30",
    "5": "1-19 *20-39 40-54 55-69 70-99 100-150",
    "6": "*1 2 3 same",
    "7": "*1-3 4-6 7-10 11-15 16-20 21-30",
    "8": "30-43 44-48 49-51 *52-56 57-70",
}
"""Format 1 stored only a lesson's number. These were its options, with a star at the right one."""


def upgrade(db: sqlite3.Connection) -> None:
    """Makes the tables in an empty file, or migrates a file of format 1. Call it in a transaction."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version >= FORMAT:
        return
    old: dict[str, list[Any]] = {"classes": [], "groups": [], "entries": [], "receipts": []}
    for table in old if version == 1 else ():
        old[table] = db.execute(f"SELECT * FROM {table}").fetchall()
        db.execute(f"DROP TABLE {table}")
    for statement in _TABLES:
        db.execute(statement)
    db.executemany("INSERT INTO groups VALUES (?, ?, ?, ?, ?, ?)", [group[:6] for group in old["groups"]])
    db.executemany("INSERT INTO receipts VALUES (?, ?)", old["receipts"])
    for saved in old["classes"]:
        is_removed = {group[0]: group[6] for group in old["groups"] if group[1] == saved[0]}
        _migrate_class(db, saved, is_removed, [entry for entry in old["entries"] if entry[0] in is_removed])
    db.execute(f"PRAGMA user_version = {FORMAT}")


def first_format_activity(kind: str, topic: str) -> Activity:
    """What an entry of format 1 was for. It had no round: its kind and its topic told."""
    if kind in ("vote", "hands"):
        options = _FIRST_BALLOTS.get(topic, "").split()
        right = next((option[1:] for option in options if option.startswith("*")), "")
        return Vote(topic, "predict", tuple(option.lstrip("*") for option in options), right, topic in ("7", "8"))
    return Recall(Design(read_topic(topic))) if kind in ("trial", "score") else Rolling()


def _migrate_class(db: sqlite3.Connection, saved: Any, is_removed: dict[int, int], entries: list[Any]) -> None:
    """The dice become one round, and so does each question and each setting of the memory experiment."""
    class_id, code, begun, plan_json, is_current = saved
    plan: dict[str, Any] = {}
    with suppress(ValueError, TypeError, RecursionError):
        plan = dict(json.loads(plan_json))
    revealed, setup = _listed(plan.get("revealed")), _listed(plan.get("setup"))
    planned = {
        "dice": Rolling.read(plan),
        "vote": first_format_activity("vote", str(plan.get("question", "1"))),
        "memory": first_format_activity("trial", "/".join(map(str, setup))),
    }
    rounds: dict[str, int] = {}

    def round_of(activity: Activity) -> int:
        activity = planned["dice"] if isinstance(activity, Rolling) else activity
        if (settings := json.dumps(activity.stored())) not in rounds:
            values = [class_id, activity.name, settings, _first_format_state(activity, revealed)]
            rounds[settings] = db.execute("INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, 0)", values).lastrowid or 0
        return rounds[settings]

    round_of(planned["dice"])
    for owner, kind, topic, items in entries:
        round_id = round_of(first_format_activity(kind, str(topic)))
        new_topic = {"score": "A", "trial": "", "vote": "", "hands": ""}.get(kind, topic)
        db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (round, owner, kind, topic) DO UPDATE SET items = items || ' ' || excluded.items",
            [round_id, owner, kind, new_topic, items],
        )
        if is_removed[owner]:
            db.execute("INSERT OR IGNORE INTO removals VALUES (?, ?)", [round_id, owner])
    shown = round_of(planned.get(str(plan.get("activity")), planned["dice"]))
    db.execute("UPDATE rounds SET shown = 1 WHERE id = ?", [shown])
    row = [class_id, code, begun, str(plan.get("name", "")), is_current, plan.get("closed") is True]
    db.execute("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, 0)", row)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _first_format_state(activity: Activity, revealed: list[object]) -> State:
    if not isinstance(activity, Vote):
        return State.REVEALED if activity.name in revealed else State.OPEN
    is_shown = f"vote {activity.lesson}" in revealed
    if f"answer {activity.lesson}" in revealed:
        return State.ANSWERED if is_shown else State.FINISHED
    return State.REVEALED if is_shown else State.OPEN
