"""A class: what it is doing, its groups, and what each group has entered."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from birdtable.core.castle.cards import BIRDS, DIE, ROLLS, Dice
from birdtable.explorer.memory.trial import Setup, read_setup

ACTIVITIES = ("dice", "vote", "memory")
DIGITS = {dice: "".join(str(DIE.index(die) + 1) for die in dice) for dice in ROLLS}
"""A roll as it is stored and sent: what two ordinary dice would show."""
DICE = {digits: dice for dice, digits in DIGITS.items()}


@dataclass(frozen=True)
class Plan:
    """All that the teacher has chosen."""

    name: str = ""
    activity: str = ACTIVITIES[0]
    target: str = BIRDS[0]  # the card that the rolls are aimed at
    rolls: int = 20  # for each group
    question: str = "1"
    setup: Setup = Setup()  # noqa: RUF009  # a tuple
    revealed: tuple[str, ...] = ()  # topics
    closed: bool = False

    @staticmethod
    def read(stored: Mapping[str, Any]) -> "Plan":
        return replace(Plan(**stored), setup=Setup(*stored["setup"]), revealed=tuple(stored["revealed"]))

    @property
    def topic(self) -> str:
        """What is revealed or hidden as one."""
        return f"vote {self.question}" if self.activity == "vote" else self.activity

    @property
    def is_revealed(self) -> bool:
        return self.topic in self.revealed

    @property
    def answer_topic(self) -> str:
        """A vote is a prediction, so the class sees the votes first, and the answer after the lesson's experiment."""
        return f"answer {self.question}"

    def revealing(self, topic: str, shown: bool) -> "Plan":
        return replace(self, revealed=(*(other for other in self.revealed if other != topic), *[topic] * shown))


class Class(NamedTuple):
    id: int
    code: str
    begun: str
    plan: Plan
    is_current: bool

    @property
    def is_open(self) -> bool:
        """Whether phones may add to it."""
        return self.is_current and not self.plan.closed


class Entry(NamedTuple):
    """Items of one kind, with spaces between them.

    | kind              | topic         | an item                                |
    | `real`, `virtual` |               | a roll: `16`                           |
    | `total`           | the target    | hits of rolls: `12/20`                 |
    | `trial`           | setup `8/2/5` | which answers were right: `10110001`   |
    | `score`           | setup         | right answers of those asked: `5/8`    |
    | `vote`            | the question  | an option; the last one stands         |
    | `hands`           | the question  | votes for an option: `5/9=12`          |
    """

    kind: str
    topic: str
    items: str


class Group(NamedTuple):
    """One phone, one typed total, or one group of a file."""

    id: int
    number: int
    source: str
    label: str
    removed: bool
    entries: dict[tuple[str, str], str]

    @property
    def name(self) -> str:
        return self.label or str(self.number)

    def items(self, kind: str, topic: str = "") -> list[str]:
        return self.entries.get((kind, topic), "").split()

    def fractions(self, kind: str, topic: str) -> list[tuple[int, int]]:
        return [(int(part), int(whole)) for part, whole in (item.split("/") for item in self.items(kind, topic))]


def rolls_entry(rolls: Iterable[Dice]) -> Entry:
    return Entry("real", "", " ".join(DIGITS[dice] for dice in rolls))


def setup_topic(setup: Setup) -> str:
    return "/".join(map(str, setup))


def read_topic(topic: str) -> Setup:
    return read_setup(dict(zip(Setup._fields, topic.split("/"), strict=False)))
