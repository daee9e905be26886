"""The class votes on a lesson's prediction or on its exit question.

| kind    | an item                                |
| `vote`  | a phone's option; the last one stands  |
| `hands` | an option and its count: `53-60=12`    |
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom.activities import counts
from birdtable.explorer.classroom.activities.base import (
    Activity,
    Phone,
    PhoneView,
    Refused,
    class_table,
    with_more_items,
)
from birdtable.explorer.classroom.activities.from_lesson import FromLesson
from birdtable.explorer.classroom.activities.states import VOTING, State
from birdtable.explorer.classroom.model import Entry, Group
from birdtable.explorer.lessons.ballots import Line, ballot_figure
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

STAGES = ("predict", "exit")
MOST_VOTES = 200  # from one phone in one round


def last_vote(group: Group) -> str:
    """The option that a phone chose last, or "" if it has not voted."""
    return "".join(group.items("vote")[-1:])


def votes_of(group: Group) -> Counter[str]:
    """By option: a phone's one vote, or a show of hands."""
    hands = (item.rpartition("=") for item in group.items("hands"))
    return Counter(group.items("vote")[-1:]) + Counter({option: int(count) for option, _, count in hands})


def count_votes(groups: Sequence[Group]) -> Counter[str]:
    return sum(map(votes_of, groups), Counter[str]())


def top_share(cast: Counter[str]) -> float:
    """The share of the votes that the most popular option has."""
    return max(cast.values()) / cast.total()


def take_vote(sent: Mapping[str, Any], phone: Phone, options: Sequence[str]) -> Entry:
    """Adds a phone's vote. It is refused if it arrives after the vote has ended, whenever it was cast."""
    if sent["kind"] != "vote" or sent["value"] not in options:
        raise Refused
    if phone.state != State.OPEN:
        raise Refused("late")
    return with_more_items(phone.group, "vote", [sent["value"]], MOST_VOTES)


@dataclass(frozen=True)
class Vote(FromLesson):
    name, steps = "vote", VOTING
    right: str
    is_simulated: bool = False
    is_sent_by_place: bool = True  # False in a round that an earlier release began: see `take`

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        question = cls.read_question(stored)
        if question["stage"] not in STAGES:
            question["stage"] = STAGES[0]
        question |= {flag: stored.get(flag) is True for flag in ("is_simulated", "is_sent_by_place")}
        return cls(**question, right=str(stored.get("right", "")))

    def stored(self) -> dict[str, Any]:
        settings = super().stored()
        if not self.is_sent_by_place:  # as that release stored it, or the round would seem damaged
            del settings["is_sent_by_place"]
        return settings

    def continues(self, other: Activity) -> bool:
        return isinstance(other, Vote) and self.right == other.right and super().continues(other)

    def details(self, words: Words) -> str:
        return f"{self.wording(words).title}, {words(f'class.stage.{self.stage}').lower()}"

    def is_sound(self, kind: str, topic: str, item: str) -> bool:
        if kind == "hands" and (found := re.fullmatch("(.*)=[0-9]{1,4}", item)):
            return not topic and found[1] in self.options
        return (kind, topic) == ("vote", "") and item in self.options

    def amount(self, group: Group) -> int:
        return votes_of(group).total()

    def can_reveal(self, groups: Sequence[Group]) -> bool:
        return bool(count_votes(groups))

    def remark(self, groups: Sequence[Group], state: State, words: Words) -> str:
        return words("class.vote.over") if state in (State.LOCKED, State.FINISHED) else ""

    def typing_label(self, words: Words) -> str:
        return words("class.type.vote")

    def read_typed(self, text: str) -> list[list[Entry]]:
        """A show of hands: a count for each option, in order."""
        hands = counts.split(text)
        if len(hands) != len(self.options) or not all(re.fullmatch("[0-9]{1,4}", count) for count in hands):
            raise BadInput("class.typed.hands", value=quote(text), wanted=len(self.options))
        items = (f"{option}={int(count)}" for option, count in zip(self.options, hands, strict=True))
        return [[Entry("hands", "", " ".join(items))]]

    def take(self, sent: Mapping[str, Any], phone: Phone) -> Entry:
        """Adds a vote, which is sent as "#1" for the first option.

        An earlier release's outbox has the option's name. An exit question takes that only in a round which such a
        release began, or a repeat of one, since its right answer is always named "right".
        """
        options = {place: option for option, place in self._places().items()}
        by_name = None if self.stage == "exit" and self.is_sent_by_place else sent["value"]
        return take_vote({**sent, "value": options.get(sent["value"], by_name)}, phone, self.options)

    def _places(self) -> dict[str, str]:
        """What a phone sends for each option."""
        return {option: f"#{number}" for number, option in enumerate(self.options, 1)}

    def own(self, phone: Phone) -> dict[str, object]:
        return {"vote": self._places().get(last_vote(phone.group), "")}

    def lines(self, cast: Counter[str], state: State, words: Words) -> list[Line]:
        return [
            Line(label, cast[option], state == State.ANSWERED and option == self.right)
            for option, label in self.labels(words).items()
        ]

    def sentence(self, cast: Counter[str], state: State, words: Words) -> str:
        if state == State.ANSWERED:
            key = "class.vote.simulated" if self.is_simulated else "class.vote.exact"
            answer = words(key, exact=(self.wording(words).answer or self.right).removesuffix("."))
            return f"{answer} {words('class.vote.sentence', right=cast[self.right], all=cast.total())}"
        most = max(cast.values())
        popular = (label.removesuffix(".") for option, label in self.labels(words).items() if cast[option] == most)
        return words("class.vote.popular", options=words.join(popular))

    def phone_view(self, groups: Sequence[Group], state: State, words: Words) -> PhoneView:
        cast = count_votes(groups)
        sentence = self.sentence(cast, state, words) if cast else ""
        return PhoneView({"lines": self.lines(cast, state, words), "total": cast.total(), "sentence": sentence}, {})

    def figures(self, groups: Sequence[Group], state: State, words: Words) -> list[Figure]:
        cast = count_votes(groups)
        return [self.figure(cast, state, top_share(cast), words)] if cast else []

    def figure(self, cast: Counter[str], state: State, longest: float, words: Words) -> Figure:
        lines, sentence = self.lines(cast, state, words), self.sentence(cast, state, words)
        return ballot_figure(f"vote-{self.stage}", self.asked(words), sentence, lines, longest, words)

    def tables(self, groups: Sequence[Group], words: Words) -> dict[str, Table]:
        labels = self.labels(words)
        rows = [
            (group.name, words(f"class.source.{group.source}"), labels[option], int(option == self.right), count)
            for group in groups
            for option, count in votes_of(group).items()
        ]
        return {"votes": class_table(("name", "source", "option", "right", "votes"), rows, words)}
