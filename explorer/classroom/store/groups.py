"""The stored groups: their numbers, their entries in each round, and the receipts that make an entry count once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from birdtable.explorer.classroom.model import WAYS_IN, Entry, Group, NewGroup
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.database import Database


class GroupStore(Database):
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
        return [group for group in self.groups(one) if group.counts]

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
