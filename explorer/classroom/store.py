"""The classes, in one SQLite file in the user's data folder. What a call has returned from is on the disk."""

import errno
import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from platformdirs import user_data_path

from birdtable.core import BadInput
from birdtable.explorer.classroom.model import Class, Entry, Group, Plan

FORMAT = 1
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""None that look alike, and no vowels to spell a word with."""
CODE_LENGTH = 6
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, begun TEXT NOT NULL, plan TEXT NOT NULL,
    is_current INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL, source TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL, removed INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS groups_by_key ON groups (class, key);
CREATE TABLE IF NOT EXISTS entries (
    owner INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE, kind TEXT NOT NULL, topic TEXT NOT NULL,
    items TEXT NOT NULL, PRIMARY KEY (owner, kind, topic));
CREATE TABLE IF NOT EXISTS receipts (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id TEXT NOT NULL, PRIMARY KEY (class, id))
    WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Store:
    """Any thread may use it. A failure is `BadInput`, and changes nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: BadInput | None = None  # why the last write failed, until one succeeds
        self._lock = RLock()
        self._connection: sqlite3.Connection | None = None

    def _connect(self) -> sqlite3.Connection:
        """The journal stays SQLite's default: unlike a write-ahead log, it lets a full disk be read."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise BadInput("class.newer", path=self.path)
        if version < FORMAT:
            db.executescript(_SCHEMA)
        return db

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._connection = self._connection or self._connect()
                yield self._connection
            except (sqlite3.Error, OSError) as error:
                name = getattr(error, "sqlite_errorname", "")
                is_full = name.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or error.args[0] == errno.ENOSPC
                raise BadInput("class.full" if is_full else "class.unusable", path=self.path, cause=error) from None

    @contextmanager
    def together(self) -> Iterator[sqlite3.Connection]:
        """All that is done inside is stored, or none of it. It takes one wait for the disk."""
        try:
            with self._open() as db:
                if db.in_transaction:
                    yield db
                    return
                before = db.total_changes
                db.execute("BEGIN IMMEDIATE")
                with db:
                    yield db
                self.trouble = self.trouble if db.total_changes == before else None
        except BadInput as error:
            self.trouble = error
            raise

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not self._connection and not self.path.exists():  # looking makes no file
            return []
        with self._open() as db:
            return db.execute(query, values).fetchall()

    def version(self) -> object:
        """Differs after every change, whichever process made it."""
        return self._rows("SELECT total_changes(), data_version FROM pragma_data_version")

    def _classes(self, where: str, *values: object) -> list[Class]:
        rows = self._rows(f"SELECT id, code, begun, plan, is_current FROM classes {where} ORDER BY id DESC", *values)
        return [Class(id, code, begun, Plan.read(json.loads(plan)), bool(now)) for id, code, begun, plan, now in rows]

    def classes(self) -> list[Class]:
        return self._classes("")

    def current(self) -> Class | None:
        return next(iter(self._classes("WHERE is_current")), None)

    def current_or_new(self) -> Class:
        return self.current() or self.begin()

    def by_code(self, code: str) -> Class | None:
        return next(iter(self._classes("WHERE code = ?", code)), None)

    def begin(self) -> Class:
        """A new class, which becomes the current one."""
        with self.together() as db:
            while self.by_code(code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))):
                pass
            db.execute("UPDATE classes SET is_current = 0")
            values = code, datetime.now().isoformat(timespec="minutes"), json.dumps(asdict(Plan()))
            db.execute("INSERT INTO classes VALUES (NULL, ?, ?, ?, 1)", values)
            return self._classes("WHERE is_current")[0]

    def reopen(self, class_id: int) -> None:
        with self.together() as db:
            if self._classes("WHERE id = ?", class_id):
                db.execute("UPDATE classes SET is_current = (id = ?)", [class_id])

    def set_plan(self, class_id: int, plan: Plan) -> None:
        with self.together() as db:
            db.execute("UPDATE classes SET plan = ? WHERE id = ?", [json.dumps(asdict(plan)), class_id])

    def delete(self, class_id: int) -> None:
        with self.together() as db:
            db.execute("DELETE FROM classes WHERE id = ?", [class_id])

    def clear(self, class_id: int) -> None:
        """The receipts stay, so that an entry that is sent again does not come back."""
        with self.together() as db:
            db.execute("DELETE FROM groups WHERE class = ?", [class_id])

    def groups(self, class_id: int, key: str | None = None) -> list[Group]:
        """A class's groups, removed ones too; or only those of one phone or file."""
        rows = self._rows(
            "SELECT id, number, source, label, removed, kind, topic, items FROM groups LEFT JOIN entries ON owner = id"
            f" WHERE class = ? {'' if key is None else 'AND key = ?'} ORDER BY id",
            *(value for value in (class_id, key) if value is not None),
        )
        groups: dict[int, Group] = {}
        for id, number, source, label, removed, kind, topic, items in rows:
            group = groups.setdefault(id, Group(id, number, source, label, bool(removed), {}))
            if kind:
                group.entries[kind, topic] = items
        return list(groups.values())

    def count(self, class_id: int, source: str) -> int:
        return int(self._rows("SELECT count(*) FROM groups WHERE class = ? AND source = ?", class_id, source)[0][0])

    def add_group(self, class_id: int, source: str, entries: Iterable[Entry], key: str = "", label: str = "") -> int:
        with self.together() as db:
            added = db.execute(
                "INSERT INTO groups SELECT NULL, :class, coalesce(max(number), 0) + 1, :source, :key, :label, 0"
                " FROM groups WHERE class = :class",
                {"class": class_id, "source": source, "key": key, "label": label},
            )
            assert added.lastrowid
            for entry in entries:
                self.append(added.lastrowid, entry)
            return added.lastrowid

    def add_typed(self, class_id: int, entries: Iterable[Entry]) -> list[int]:
        """A group for each entry."""
        with self.together():
            return [self.add_group(class_id, "typed", [entry]) for entry in entries]

    def append(self, group_id: int, entry: Entry) -> None:
        with self.together() as db:
            db.execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?)"
                " ON CONFLICT (owner, kind, topic) DO UPDATE SET items = items || ' ' || excluded.items",
                [group_id, *entry],
            )

    def has_receipt(self, class_id: int, receipt: str) -> bool:
        return bool(self._rows("SELECT 1 FROM receipts WHERE class = ? AND id = ?", class_id, receipt))

    def add_receipt(self, class_id: int, receipt: str) -> None:
        with self.together() as db:
            db.execute("INSERT INTO receipts VALUES (?, ?)", [class_id, receipt])

    def set_removed(self, group_ids: Sequence[int], removed: bool) -> None:
        with self.together() as db:
            db.executemany("UPDATE groups SET removed = ? WHERE id = ?", [(removed, id) for id in group_ids])


@cache
def users_store() -> Store:
    """One for the whole process: the teacher's page, the lessons and the students' requests share it."""
    return Store(user_data_path("birdtable", appauthor=False) / "classes.sqlite3")
