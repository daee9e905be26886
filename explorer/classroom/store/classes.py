"""The classes, their rounds and their entries, in one SQLite file in the user's data folder."""

import json
import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import count

from platformdirs import user_data_path

from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.model import WAYS_IN, Class, Entry, Group, NewGroup
from birdtable.explorer.classroom.store.database import Database
from birdtable.explorer.classroom.store.rounds import Round, read_round

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""None that look alike, and no vowels to spell a word with."""
CODE_LENGTH = 6
_LAST_SHOWN_FIRST = "ORDER BY CAST(shown AS INTEGER) DESC, id"


class Store(Database):
    """Each method may raise `BadInput`. A damaged row is read as far as it makes sense."""

    # Classes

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

    # Rounds

    def _rounds(self, class_id: int, rest: str, *values: object) -> list[Round]:
        query = f"SELECT id, class, activity, settings, state FROM rounds WHERE class = ? {rest}"
        return [read_round(*row) for row in self.rows(query, class_id, *values)]

    def rounds(self, class_id: int) -> list[Round]:
        """In the order begun."""
        return self._rounds(class_id, "ORDER BY id")

    def round(self, class_id: int, round_id: int | str) -> Round | None:
        return next(iter(self._rounds(class_id, "AND id = ?", round_id)), None)

    def shown(self, saved: Class) -> Round:
        """The round that the phones and the teacher's page show."""
        found = self._rounds(saved.id, f"{_LAST_SHOWN_FIRST} LIMIT 1")
        return found[0] if found else self.add_round(saved.id, Rolling())

    def latest(self, class_id: int, kind: type[Activity]) -> Round | None:
        """The round of this activity that was shown last."""
        return next((one for one in self._rounds(class_id, _LAST_SHOWN_FIRST) if isinstance(one.activity, kind)), None)

    def dice_round(self) -> Round:
        """The current class's round of dice. Asking for it does not put it on the phones."""
        return self.round_for(self.current_or_new().id, Rolling())

    def round_for(self, class_id: int, activity: Activity) -> Round:
        """The round that an activity continues, or else a new one, which is not yet shown."""
        return self.continued_by(class_id, activity) or self.add_round(class_id, activity)

    def continued_by(self, class_id: int, activity: Activity) -> Round | None:
        """Of the rounds that can go on with these settings, the one that was shown last."""
        rounds = self._rounds(class_id, _LAST_SHOWN_FIRST)
        return next((one for one in rounds if activity.continues(one.activity)), None)

    def add_round(self, class_id: int, activity: Activity) -> Round:
        """A new round, which is not yet shown."""
        values = class_id, activity.name, json.dumps(activity.stored()), State.OPEN
        round_id = self.write("INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, 0)", *values)
        return Round(round_id, class_id, activity, State.OPEN)

    def show(self, one: Round) -> Round:
        highest = "SELECT max(CAST(shown AS INTEGER)) FROM rounds WHERE class = ?"
        self.write(f"UPDATE rounds SET shown = 1 + ({highest}) WHERE id = ?", one.class_id, one.id)
        return one

    def put(self, class_id: int, activity: Activity) -> Round:
        """Puts an activity on the phones: in the round that it continues, or else in a new one."""
        with self.transaction():
            earlier = self.continued_by(class_id, activity)
            return self.show(self.set_activity(earlier, activity) if earlier else self.add_round(class_id, activity))

    def set_activity(self, one: Round, activity: Activity) -> Round:
        values = activity.name, json.dumps(activity.stored()), one.id
        self.write("UPDATE rounds SET activity = ?, settings = ? WHERE id = ?", *values)
        return one._replace(activity=activity)

    def press(self, class_id: int, round_id: int | str, press: str) -> None:
        """Takes a round to its next state, if it allows the press."""
        with self.transaction():
            one = self.round(class_id, round_id)
            if one and one.allows(press) and (press != "reveal" or one.activity.can_reveal(self.counting(one))):
                self.write("UPDATE rounds SET state = ? WHERE id = ?", one.after(press), one.id)

    # Groups and their entries

    def groups(self, one: Round, phone: str | None = None) -> list[Group]:
        """The groups that have entries in a round, removed ones too; or one phone's group, even with none."""
        rows = self.rows(
            "SELECT id, CAST(number AS INTEGER), source, key, label, removals.owner, kind, topic, items FROM groups"
            " LEFT JOIN entries ON entries.round = ?1 AND entries.owner = id"
            " LEFT JOIN removals ON removals.round = ?1 AND removals.owner = id"
            f" WHERE class = ?2 AND {'key = ?3' if phone else 'kind NOTNULL'} ORDER BY 2, id",
            *((one.id, one.class_id, phone) if phone else (one.id, one.class_id)),
        )
        groups: dict[int, Group] = {}
        for id, number, source, key, label, removal, kind, topic, items in rows:
            if id not in groups:
                source = source if source in WAYS_IN else WAYS_IN[0]
                groups[id] = Group(id, number, source, key, str(label), removal is not None, {})
            if kind is not None:
                stored = str(items).split()
                if sound := [item for item in stored if one.activity.is_sound(kind, topic, item)]:
                    groups[id].entries[kind, topic] = " ".join(sound)
                if damaged := len(stored) - len(sound):
                    groups[id] = groups[id]._replace(damaged=groups[id].damaged + damaged)
        return _with_unique_labels(list(groups.values()))

    def counting(self, one: Round) -> list[Group]:
        """The groups whose entries count in a round."""
        return [group for group in self.groups(one) if group.entries and not group.is_removed]

    def phones(self, class_id: int) -> list[int]:
        """The ids of the phones' groups, in the order that they joined."""
        rows = self.rows("SELECT id FROM groups WHERE class = ? AND source = 'phone' ORDER BY id", class_id)
        return [id for (id,) in rows]

    def add_phone(self, class_id: int, key: str) -> int:
        """The id of a new phone's group. Its number is its own in every round, so it is higher than any so far."""
        highest = "SELECT coalesce(max(CAST(number AS INTEGER)), 0) FROM groups WHERE class = ?1"
        return self.write(f"INSERT INTO groups VALUES (NULL, ?1, ({highest}) + 1, 'phone', ?2, '')", class_id, key)

    def add_groups(self, one: Round, source: str, groups: Sequence[NewGroup], key: str = "") -> list[int]:
        """The ids of these groups, which were typed or read from a file, and belong to this round alone."""
        with self.transaction():
            ids = []
            for (entries, label), number in zip(groups, self._free_numbers(one), strict=False):
                values = one.class_id, number, source, key, label
                ids.append(self.write("INSERT INTO groups VALUES (NULL, ?, ?, ?, ?, ?)", *values))
                for entry in entries:
                    self.set_entry(one, ids[-1], entry)
            return ids

    def _free_numbers(self, one: Round) -> Iterator[int]:
        """The unused group numbers, from 1.

        A removed group's is among them, so a total that is typed again keeps it.
        """
        phones = self.rows("SELECT number FROM groups WHERE class = ? AND source = 'phone'", one.class_id)
        taken = {str(number) for (number,) in phones}
        taken |= {name for group in self.counting(one) for name in (str(group.number), group.label)}
        return (number for number in count(1) if str(number) not in taken)

    def set_entry(self, one: Round, group_id: int, entry: Entry) -> None:
        self.write("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", one.id, group_id, *entry)

    def set_removed(self, one: Round, group_ids: Sequence[int], is_removed: bool) -> None:
        """Leaves groups out of one round, or puts them back. Their other rounds are not touched."""
        remove = "INSERT OR IGNORE INTO removals SELECT round, owner FROM entries WHERE round = ? AND owner = ?"
        restore = "DELETE FROM removals WHERE round = ? AND owner = ?"
        with self.transaction() as db:
            db.executemany(remove if is_removed else restore, [(one.id, id) for id in group_ids])
            if not is_removed:
                self._renumber(one, set(group_ids))

    def _renumber(self, one: Round, restored: set[int]) -> None:
        """Gives a new number to each restored group whose own was taken while it was out."""
        groups, free = self.counting(one), self._free_numbers(one)
        holders = Counter(group.number for group in groups)
        for group in groups:
            if group.id in restored and group.source != "phone" and holders[group.number] > 1:
                self.write("UPDATE groups SET number = ? WHERE id = ?", next(free), group.id)

    def has_receipt(self, class_id: int, receipt: str) -> bool:
        return bool(self.rows("SELECT 1 FROM receipts WHERE class = ? AND id = ?", class_id, receipt))

    def add_receipt(self, class_id: int, receipt: str) -> None:
        self.write("INSERT INTO receipts VALUES (?, ?)", class_id, receipt)


def _with_unique_labels(groups: list[Group]) -> list[Group]:
    """A file's label that another group has too, as a label or as its number, becomes "Owls (2)" or "1 (2)"."""
    seen = Counter(group.name for group in groups if not group.label and not group.is_removed)
    for index, group in enumerate(groups):
        if group.label and not group.is_removed:
            seen[group.label] += 1
            if seen[group.label] > 1:
                groups[index] = group._replace(label=f"{group.label} ({seen[group.label]})")
    return groups


@cache
def users_store() -> Store:
    """One for the whole process: the teacher's page, the lessons and the students' requests share it."""
    return Store(user_data_path("birdtable", appauthor=False) / "classes.sqlite3")
