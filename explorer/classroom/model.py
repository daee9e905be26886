"""A class, its groups, and what a group has entered in a round."""

from collections.abc import Sequence
from typing import NamedTuple

from birdtable.core.castle.cards import DIE, ROLLS

DIGITS = {dice: "".join(str(DIE.index(die) + 1) for die in dice) for dice in ROLLS}
"""A roll as it is stored and sent: what two ordinary dice would show."""
DICE = {digits: dice for dice, digits in DIGITS.items()}
WAYS_IN = ("typed", "file", "phone")


class Class(NamedTuple):
    id: int
    code: str
    begun: str
    name: str
    is_current: bool
    is_closed: bool
    is_deleted: bool


class Entry(NamedTuple):
    """Items of one kind, with spaces between them. Each activity says what its kinds, topics and items are."""

    kind: str
    topic: str
    items: str


class NewGroup(NamedTuple):
    entries: Sequence[Entry]
    label: str = ""  # with none, the group goes by its number


class Group(NamedTuple):
    """One phone, one typed total, or one group of a file, with its entries in one round."""

    id: int
    number: int
    source: str  # one of WAYS_IN
    key: str  # a phone's random id; or for a file's group, its `Source`'s key
    label: str
    is_removed: bool  # from this round
    entries: dict[tuple[str, str], str]  # items, by kind and topic
    damaged: int = 0  # how many of its stored items make no sense, and so are not among the entries

    @property
    def name(self) -> str:
        return self.label or str(self.number)

    @property
    def counts(self) -> bool:
        """Whether its entries are part of the round's results."""
        return bool(self.entries) and not self.is_removed

    def items(self, kind: str, topic: str = "") -> list[str]:
        return self.entries.get((kind, topic), "").split()

    def fractions(self, kind: str, topic: str) -> list[tuple[int, int]]:
        """Items such as "12/20", as pairs of numbers."""
        return [(int(part), int(whole)) for part, whole in (item.split("/") for item in self.items(kind, topic))]


class Source(NamedTuple):
    """A file that was dropped or pasted into a round."""

    number: int
    key: str
    groups: list[Group]

    @property
    def counting(self) -> list[Group]:
        """Its groups that have not been removed."""
        return [group for group in self.groups if not group.is_removed]

    @property
    def rolls(self) -> int:
        """How many count; or if it is removed, how many it would bring back."""
        return sum(len(group.items("real")) for group in self.counting or self.groups)


def sources(groups: Sequence[Group]) -> list[Source]:
    """The files that some groups came from, in the order added."""
    by_key: dict[str, list[Group]] = {}
    for group in sorted(groups, key=lambda group: group.id):
        if group.source == "file":
            by_key.setdefault(str(group.key), []).append(group)
    return [Source(number, *pair) for number, pair in enumerate(by_key.items(), 1)]
