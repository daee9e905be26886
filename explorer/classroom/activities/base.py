"""What every activity must say: how its entries come in, how they are counted, and how they are shown."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from birdtable.explorer.classroom.activities.states import SHOW_AND_HIDE, State, Steps
from birdtable.explorer.classroom.model import Entry, Group
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words


class Refused(Exception):
    """An entry of a phone's that will never count. `why` ends the key `student.refused.`."""

    def __init__(self, why: str = "garbled") -> None:
        self.why = why


class Phone(NamedTuple):
    """One phone's place in a round."""

    group: Group
    state: State
    round_key: str  # differs between any two rounds of any classes
    arrival: int  # how many phones joined the class before it


class PhoneView(NamedTuple):
    values: Mapping[str, object]  # for the template `activities/NAME_phone`, which is the same for every phone
    results: Mapping[int, tuple[float | None, str]]  # by group's id: its place on a scale of 0 to 1, and its words


class Activity(ABC):
    """An activity with its settings. The `groups` that its methods take are those that count in the round."""

    name: ClassVar[str]
    steps: ClassVar[Steps] = SHOW_AND_HIDE

    @classmethod
    @abstractmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        """From `stored()`. Whatever is missing or wrong takes its default."""

    @abstractmethod
    def stored(self) -> dict[str, Any]:
        """Its settings, for JSON."""

    def continues(self, other: "Activity") -> bool:
        """Whether a round of `other` can go on with these settings, and keep its entries."""
        return (self.name, self.stored()) == (other.name, other.stored())

    @abstractmethod
    def asked(self, words: Words) -> str:
        """The question that it answers."""

    @abstractmethod
    def details(self, words: Words) -> str:
        """A few words that tell it from other rounds of its activity."""

    @abstractmethod
    def is_sound(self, kind: str, topic: str, item: str) -> bool:
        """Whether a stored item makes sense."""

    @abstractmethod
    def amount(self, group: Group) -> int:
        """How many rolls, votes or trials a group has."""

    def can_reveal(self, groups: Sequence[Group]) -> bool:
        """False while a reveal would end a vote and have nothing to show for it."""
        return True

    def counted(self, groups: Sequence[Group], words: Words) -> str:
        """How much is in, with nothing of what it says."""
        return words(f"class.count.{self.name}", n=sum(map(self.amount, groups)))

    def summary(self, group: Group, state: State, words: Words) -> str:
        """What the list of entries says beside a group's name."""
        return words(f"class.count.{self.name}", n=self.amount(group))

    def remark(self, groups: Sequence[Group], state: State, words: Words) -> str:
        """What the teacher should know beside the count, such as entries that it leaves out."""
        return ""

    @abstractmethod
    def typing_label(self, words: Words) -> str:
        """What the teacher is to type."""

    @abstractmethod
    def read_typed(self, text: str) -> list[list[Entry]]:
        """The entries of each new group in a typed line. Raises `BadInput`."""

    @abstractmethod
    def take(self, sent: Mapping[str, Any], phone: Phone) -> Entry:
        """What a phone's entry of one kind and topic becomes when this is added. Raises `Refused`."""

    @abstractmethod
    def own(self, phone: Phone) -> dict[str, object]:
        """What a phone is told of its own entries."""

    @abstractmethod
    def phone_view(self, groups: Sequence[Group], state: State, words: Words) -> PhoneView:
        """There are no `groups` while the round is hidden."""

    @abstractmethod
    def figures(self, groups: Sequence[Group], state: State, words: Words) -> list[Figure]:
        """The results, once they are revealed. Empty if there is nothing to draw yet."""

    @abstractmethod
    def tables(self, groups: Sequence[Group], words: Words) -> dict[str, Table]:
        """All of its entries, by the ending of each file's name."""


def with_more_items(group: Group, kind: str, items: Sequence[str], most: int) -> Entry:
    """A phone's entry of some kind with more items, unless that makes more than `most`."""
    both = [*group.items(kind), *items]
    if len(both) > most:
        raise Refused("limit")
    return Entry(kind, "", " ".join(both))


def class_table(columns: Sequence[str], rows: Sequence[Sequence[object]], words: Words) -> Table:
    return Table([words(f"class.column.{column}") for column in columns], rows)
