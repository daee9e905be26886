"""The stored classes. `Store` is the whole file: these, their rounds and their groups."""

import secrets
from datetime import datetime
from functools import cache

from platformdirs import user_data_path

from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.model import Class
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.rounds import RoundStore

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""None that look alike, and no vowels to spell a word with."""
CODE_LENGTH = 6


class Store(RoundStore):
    """Each method may raise `BadInput`. A damaged row is read as far as it makes sense."""

    def _classes(self, where: str, *values: object) -> list[Class]:
        columns = "id, code, begun, name, is_current, is_closed, is_deleted"
        rows = self.rows(f"SELECT {columns} FROM classes {where} ORDER BY id DESC", *values)
        return [
            Class(id, str(code), str(begun), str(name), bool(is_current), bool(is_closed), bool(is_deleted))
            for id, code, begun, name, is_current, is_closed, is_deleted in rows
        ]

    def classes(self) -> list[Class]:
        """The newest first, deleted ones too."""
        return self._classes("")

    def current(self) -> Class | None:
        return next(iter(self._classes("WHERE is_current")), None)

    def current_or_new(self) -> Class:
        return self.current() or self.begin()

    def by_code(self, code: str) -> Class | None:
        return next(iter(self._classes("WHERE code = ? AND NOT is_deleted", code)), None)

    def begin(self) -> Class:
        """A new class, which becomes the current one. It starts with a round of dice."""
        with self.transaction():
            code = ""
            while not code or self._classes("WHERE code = ?", code):
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            begun = datetime.now().isoformat(timespec="minutes")
            class_id = self.write("INSERT INTO classes VALUES (NULL, ?, ?, '', 0, 0, 0)", code, begun)
            self.reopen(class_id)
            self.show(self.add_round(class_id, Rolling()))
            return self.current_or_new()

    def reopen(self, class_id: int) -> None:
        """Makes a class the current one, even a deleted one."""
        with self.transaction():
            if self._classes("WHERE id = ?", class_id):
                self.write("UPDATE classes SET is_current = (id = ?)", class_id)
                self.write("UPDATE classes SET is_deleted = 0 WHERE id = ?", class_id)

    def rename(self, class_id: int, name: str) -> None:
        self.write("UPDATE classes SET name = ? WHERE id = ?", name, class_id)

    def set_closed(self, class_id: int, is_closed: bool) -> None:
        self.write("UPDATE classes SET is_closed = ? WHERE id = ?", is_closed, class_id)

    def set_deleted(self, class_id: int, is_deleted: bool) -> None:
        """A deleted class keeps its data until it is erased. If it was the current one, the newest other takes over."""
        with self.transaction():
            self.write("UPDATE classes SET is_deleted = ? WHERE id = ?", is_deleted, class_id)
            self.write("UPDATE classes SET is_current = 0 WHERE is_deleted")
            if not self.current() and (others := self._classes("WHERE NOT is_deleted")):
                self.reopen(others[0].id)

    def erase(self, class_id: int) -> None:
        """Overwrites a deleted class in the file."""
        self.write("DELETE FROM classes WHERE id = ? AND is_deleted", class_id)

    def dice_round(self) -> Round:
        """The current class's round of dice. Asking for it does not put it on the phones."""
        return self.round_for(self.current_or_new().id, Rolling())


@cache
def users_store() -> Store:
    """One for the whole process: the teacher's page, the lessons and the students' requests share it."""
    return Store(user_data_path("birdtable", appauthor=False) / "classes.sqlite3")
