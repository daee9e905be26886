"""The class votes on a lesson's prediction or on its exit question. The round holds the whole question.

| kind    | an item                                |
| `vote`  | a phone's option; the last one stands  |
| `hands` | an option and its count: `53-60=12`    |

An option is stored by its name, with spaces and signs percent-encoded. Where the right one is named "right",
which any phone could send, all are stored by their places: `#1`, `#2`.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self
from urllib.parse import quote as encode

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom.activities import counts
from birdtable.explorer.classroom.activities.ballots import Line, ballot_figure
from birdtable.explorer.classroom.activities.base import Activity, Phone, PhoneView, Refused, added, class_table
from birdtable.explorer.classroom.activities.states import VOTING, State
from birdtable.explorer.classroom.model import Entry, Group
from birdtable.explorer.lessons.questions import Question
from birdtable.explorer.lessons.script import RIGHT
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

STAGES = ("predict", "exit")
MOST_VOTES = 200  # from one phone in one round


def votes_of(group: Group) -> Counter[str]:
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
    return added(phone.group, "vote", [sent["value"]], MOST_VOTES)


class Wording(NamedTuple):
    """A question in one language."""

    title: str  # its lesson's
    context: str
    text: str
    labels: Mapping[str, str]  # by option
    answer: str

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        title, context, text, answer = (str(stored[part]) for part in ("title", "context", "text", "answer"))
        return cls(title, context, text, {option: str(label) for option, label in stored["labels"].items()}, answer)


@dataclass(frozen=True)
class Vote(Activity):
    name, steps = "vote", VOTING
    lesson: str  # its number, or the title of one that has none
    stage: str
    options: tuple[str, ...]
    right: str
    is_simulated: bool = False
    wordings: Mapping[str, Wording] = field(default_factory=dict)  # by language

    @classmethod
    def of_question(cls, lesson: str, question: Question, words: Words) -> Self:
        names = {
            option: f"#{place}" if question.right == RIGHT else encode(option, safe="")
            for place, option in enumerate(question.options, 1)
        }
        labels = {names[option]: label for option, label in question.options.items()}
        wording = Wording(question.title, question.context, question.text, labels, question.answer)
        right = names[question.right]
        return cls(lesson, question.stage, tuple(labels), right, question.is_simulated, {words.lang: wording})

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        try:
            wordings = {lang: Wording.read(one) for lang, one in stored["wordings"].items()}
        except (KeyError, TypeError, ValueError, AttributeError):
            wordings = {}
        options = tuple(map(str, stored["options"])) if isinstance(stored.get("options"), list) else ()
        stage = stored["stage"] if stored.get("stage") in STAGES else STAGES[0]
        lesson, right = (str(stored.get(name, "")) for name in ("lesson", "right"))
        return cls(lesson, stage, options, right, stored.get("is_simulated") is True, wordings)

    def stored(self) -> dict[str, Any]:
        wordings = {lang: wording._asdict() for lang, wording in self.wordings.items()}
        return vars(self) | {"options": list(self.options), "wordings": wordings}

    def continues(self, other: Activity) -> bool:
        """Whether the other is the same question, perhaps in other languages."""
        return (
            isinstance(other, Vote)
            and (self.lesson, self.stage, self.options, self.right)
            == (other.lesson, other.stage, other.options, other.right)
            and all(other.wordings.get(lang, wording) == wording for lang, wording in self.wordings.items())
        )

    def language(self, words: Words) -> str:
        """The reader's language if the question is written in it, or else one in which it is."""
        return words.lang if words.lang in self.wordings else next(iter(self.wordings), words.lang)

    def wording(self, words: Words) -> Wording:
        """In the reader's language or else in another. One with no words at all is named by its lesson."""
        title = words("class.lesson", number=self.lesson)
        found = self.wordings.get(self.language(words), Wording(title, "", title, {}, self.right))
        labels = {option: found.labels.get(option, option.replace("-", "–")) for option in self.options}
        return found._replace(labels=labels)

    def asked(self, words: Words) -> str:
        return self.wording(words).text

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
        """Adds a vote, which is sent as "#1" for the first option. An older outbox has the option's stored name."""
        options = {place: option for option, place in self._places().items()}
        return take_vote({**sent, "value": options.get(sent["value"], sent["value"])}, phone, self.options)

    def _places(self) -> dict[str, str]:
        return {option: f"#{number}" for number, option in enumerate(self.options, 1)}

    def own(self, phone: Phone) -> dict[str, object]:
        return {"vote": "".join(self._places()[option] for option in phone.group.items("vote")[-1:])}

    def lines(self, cast: Counter[str], state: State, words: Words) -> list[Line]:
        return [
            Line(label, cast[option], state == State.ANSWERED and option == self.right)
            for option, label in self.wording(words).labels.items()
        ]

    def sentence(self, cast: Counter[str], state: State, words: Words) -> str:
        wording = self.wording(words)
        if state == State.ANSWERED:
            key = "class.vote.simulated" if self.is_simulated else "class.vote.exact"
            answer = words(key, exact=wording.answer.removesuffix("."))
            return f"{answer} {words('class.vote.sentence', right=cast[self.right], all=cast.total())}"
        most = max(cast.values())
        popular = (label.removesuffix(".") for option, label in wording.labels.items() if cast[option] == most)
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
        labels = self.wording(words).labels
        rows = [
            (group.name, words(f"class.source.{group.source}"), labels[option], int(option == self.right), count)
            for group in groups
            for option, count in votes_of(group).items()
        ]
        return {"votes": class_table(("name", "source", "option", "right", "votes"), rows, words)}
