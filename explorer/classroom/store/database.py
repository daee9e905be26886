"""The SQLite file of classes: opening it, transactions, and its failures as `BadInput`."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from birdtable.core import BadInput
from birdtable.explorer.classroom.store.schema import FORMAT, upgrade

PATIENCE_MS = 250
"""How long to wait for another program's lock. Every page waits with us, so after one such wait there is none."""


class Database:
    """Any thread may use it. What a call has returned from is on the disk, and a failure changes nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: BadInput | None = None  # why the last write failed, until one succeeds
        self._lock = RLock()
        self._connection: sqlite3.Connection | None = None
        self._is_locked_out = False

    def _connect(self) -> sqlite3.Connection:
        """Opens the file, and migrates it.

        It uses no write-ahead log, with which a full disk could not even be read.
        """
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        patience = 0 if self._is_locked_out else PATIENCE_MS / 1000
        db = sqlite3.connect(self.path, timeout=patience, isolation_level=None, check_same_thread=False)
        db.text_factory = lambda text: text.decode(errors="replace")
        try:
            db.executescript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise BadInput("class.newer", path=self.path)
            if version < FORMAT:
                db.execute("BEGIN IMMEDIATE")
                with db:
                    upgrade(db)
            db.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
        return db

    def _set_locked_out(self, is_so: bool) -> None:
        if self._connection and is_so != self._is_locked_out:
            self._connection.execute(f"PRAGMA busy_timeout = {0 if is_so else PATIENCE_MS}")
        self._is_locked_out = is_so

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """The connection, for this thread alone. A failure inside becomes `BadInput`."""
        with self._lock:
            try:
                self._connection = self._connection or self._connect()
                yield self._connection
            except (sqlite3.Error, OSError) as error:
                name, reason = getattr(error, "sqlite_errorname", ""), "class.unusable"
                if name.startswith("SQLITE_BUSY"):
                    self._set_locked_out(True)
                    reason = "class.busy"
                elif name.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or error.args[0] == errno.ENOSPC:
                    reason = "class.full"
                raise BadInput(reason, path=self.path, cause=error) from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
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
                if db.total_changes != before:
                    self.trouble = None
                    self._set_locked_out(False)
                elif self.trouble and self.trouble.reason == "class.busy":
                    self.trouble = None
        except BadInput as error:
            if "path" in error.facts:
                self.trouble = error
            raise

    def rows(self, query: str, *values: object) -> list[Any]:
        if not self._connection and not self.path.exists():  # looking makes no file
            return []
        with self._open() as db:
            return db.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> int:
        """Runs one statement, and gives the id of the row that it inserted."""
        with self._lock:
            if self._connection and self._connection.in_transaction:  # the usual case when many phones send at once
                return self._connection.execute(statement, values).lastrowid or 0
            with self.transaction() as db:
                return db.execute(statement, values).lastrowid or 0

    def version(self) -> object:
        """Differs after every change, whichever process made it."""
        return self.rows("SELECT total_changes(), data_version FROM pragma_data_version")
