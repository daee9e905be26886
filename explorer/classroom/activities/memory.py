"""Each student does the memory experiment: under one condition, or under two that are compared.

| kind    | topic  | an item                                                                        |
| `trial` |        | a result, as `memory.results` stores it; or only which answers were right: `1011` |
| `score` | A or B | right answers of those asked, typed by the teacher: `5/8`                      |
| `vote`  |        | a prediction; the last one stands                                              |
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple, Self

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom.activities import counts
from birdtable.explorer.classroom.activities.bars import Bar, Outcome, bars_figure, heap_view
from birdtable.explorer.classroom.activities.base import Activity, Phone, PhoneView, Refused, with_more_items
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.activities.vote import count_votes, last_vote, take_vote
from birdtable.explorer.classroom.model import Entry, Group
from birdtable.explorer.memory import results
from birdtable.explorer.memory.comparison import Pair, comparison_figure
from birdtable.explorer.memory.design import (
    PREDICTIONS,
    Design,
    balanced_order,
    condition_names,
    describe,
    prediction_names,
    read_design,
)
from birdtable.explorer.memory.trial import Condition, deal, held, read_condition
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

MOST_TRIALS = 100  # from one phone in one round


def condition_topic(condition: Condition) -> str:
    """A condition as a phone names it: "8/2/5/0"."""
    return "/".join(map(str, condition))


def read_topic(topic: str) -> Condition:
    return read_condition(dict(zip(Condition._fields, topic.split("/"), strict=False)))


class Marked(NamedTuple):
    """A phone's trial."""

    letter: str
    marks: Sequence[bool]
    result: results.Result | None  # None if only the marks were stored


@lru_cache(maxsize=8192)
def _marked(item: str, design: Design) -> Marked | None:
    """None for an item that is no trial of this design."""
    if result := results.loads(item):
        letter = design.letter(result.condition)
        return Marked(letter, result.marks, result) if letter else None
    is_marks = len(item) == design.a.cards and set(item) <= {"0", "1"}
    return Marked("A", [mark == "1" for mark in item], None) if is_marks else None


@dataclass(frozen=True)
class Recall(Activity):
    name = "memory"
    design: Design = Design()  # noqa: RUF009  # a tuple

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        return cls(read_design(stored))

    def stored(self) -> dict[str, Any]:
        return self.design.settings

    def asked(self, words: Words) -> str:
        if self.design.variable:
            return words(f"memory.compare.ask.{self.design.variable}")
        return words("class.ask.memory", n=self.design.a.cards)

    def details(self, words: Words) -> str:
        conditions = self.design.conditions
        if not self.design.variable:
            return describe(conditions["A"], words)
        return f"A: {describe(conditions['A'], words)}. B: {condition_names(self.design, words)['B']}"

    def trials(self, group: Group) -> list[Marked]:
        return [trial for item in group.items("trial") if (trial := _marked(item, self.design))]

    def is_sound(self, kind: str, topic: str, item: str) -> bool:
        if kind == "score":
            return topic in self.design.conditions and counts.is_fraction(item)
        if kind == "vote":
            return not topic and item in PREDICTIONS
        return (kind, topic) == ("trial", "") and bool(_marked(item, self.design))

    def score(self, group: Group, letter: str) -> tuple[int, int]:
        """A group's right answers in one condition, and how many were asked."""
        parts = [(sum(trial.marks), len(trial.marks)) for trial in self.trials(group) if trial.letter == letter]
        return counts.pooled(parts + group.fractions("score", letter))

    def amount(self, group: Group) -> int:
        return len(group.items("trial")) + sum(len(group.items("score", letter)) for letter in "AB")

    def _pairs(self, groups: Sequence[Group]) -> dict[int, Pair]:
        """The shares right in A and in B of each group that has done both, by its id."""
        scores = {group.id: (self.score(group, "A"), self.score(group, "B")) for group in groups}
        return {id: (a[0] / a[1], b[0] / b[1]) for id, (a, b) in scores.items() if a[1] and b[1]}

    def can_reveal(self, groups: Sequence[Group]) -> bool:
        return not self.design.variable or bool(self._pairs(groups))

    def counted(self, groups: Sequence[Group], words: Words) -> str:
        people = words("class.count.people", n=len(groups))
        if not self.design.variable:
            return f"{people} · {super().counted(groups, words)}"
        done = sum(group.source == "typed" or self.amount(group) == 2 * self.design.repeats for group in groups)
        return f"{people} · {words('class.count.done', n=done)}"

    def summary(self, group: Group, state: State, words: Words) -> str:
        """A typed group's scores. A phone's are left out, so that no score stands beside a student's number."""
        typed = [items for (kind, _), items in group.entries.items() if kind == "score"]
        return " : ".join(typed) or super().summary(group, state, words)

    def remark(self, groups: Sequence[Group], state: State, words: Words) -> str:
        if not self.design.variable or not state.is_shown:
            return ""
        cast, unpaired = count_votes(groups), len(groups) - len(self._pairs(groups))
        votes = ", ".join(f"{name} ({cast[key]})" for key, name in prediction_names(self.design, words).items())
        predicted = words("class.memory.predicted", votes=votes) if cast else ""
        return f"{predicted} {words('class.memory.unpaired', n=unpaired) if unpaired else ''}".strip()

    def typing_label(self, words: Words) -> str:
        return words("class.type.pairs") if self.design.variable else words("class.type.memory", n=self.design.a.cards)

    def read_typed(self, text: str) -> list[list[Entry]]:
        """A student's right answers; in a comparison those of A and those of B, as in "6:4"."""
        conditions, students = self.design.conditions, []
        for item in counts.split(text):
            scores = item.split(":") if self.design.variable else [item]
            if len(scores) != len(conditions):
                raise BadInput("class.typed.pair", value=quote(item))
            both = zip(conditions.items(), scores, strict=True)
            students.append([Entry("score", letter, counts.fraction(n, one.cards)) for (letter, one), n in both])
        return students

    def _order(self, phone: Phone) -> str:
        """The letters of a phone's trials in a comparison, such as ABBA."""
        return balanced_order(phone.round_key, phone.arrival, self.design.repeats) if self.design.variable else ""

    def take(self, sent: Mapping[str, Any], phone: Phone) -> Entry:
        """A trial is dealt again from its seed and scored here. In a comparison it must be the next in the order."""
        done = len(phone.group.items("trial"))
        if sent["kind"] == "vote" and self.design.variable:
            if done:
                raise Refused("late")
            return take_vote(sent, phone, PREDICTIONS)
        seed, condition = str(sent.get("seed")), read_topic(str(sent.get("topic")))
        letter = self.design.letter(condition)
        if sent["kind"] != "trial" or not letter or not re.fullmatch("[0-9a-f]{16,32}", seed):
            raise Refused
        if self.design.variable and self._order(phone)[done : done + 1] != letter:
            raise Refused("order")
        if not (result := results.read_form(deal(seed, condition), {**sent, "answers": sent["value"]})):
            raise Refused
        return with_more_items(phone.group, "trial", [results.dumps(result)], MOST_TRIALS)

    def own(self, phone: Phone) -> dict[str, object]:
        return {"vote": last_vote(phone.group), "trials": self.amount(phone.group), "order": self._order(phone)}

    def phone_view(self, groups: Sequence[Group], state: State, words: Words) -> PhoneView:
        design = self.design
        topics = {letter: condition_topic(one) for letter, one in design.conditions.items()}
        values: dict[str, object] = {"design": design, "topics": topics, "practice": condition_topic(design.practice)}
        if not design.variable:
            return heap_view(self._outcome(groups, words), **values)
        pairs, named = self._pairs(groups), condition_names(design, words)
        means = [fmean(shares) for shares in zip(*pairs.values(), strict=True)]
        bars = [
            Bar("class", f"{words('class.whole')}, {letter}: {name}", mean, words.percent(mean), mean, mean)
            for (letter, name), mean in zip(named.items(), means, strict=False)
        ]
        values |= {"names": named, "predictions": prediction_names(design, words), "bars": bars, "heaps": [], "top": 1}
        shares = {id: words("student.pair", a=words.percent(a), b=words.percent(b)) for id, (a, b) in pairs.items()}
        return PhoneView(values, {id: (None, text) for id, text in shares.items()})

    def figures(self, groups: Sequence[Group], state: State, words: Words) -> list[Figure]:
        if self.design.variable:
            pairs = list(self._pairs(groups).values())
            return [comparison_figure(pairs, self.design, words, self.asked(words))] if pairs else []
        outcome = self._outcome(groups, words)
        return [bars_figure(outcome, words)] if outcome else []

    def _outcome(self, groups: Sequence[Group], words: Words) -> Outcome | None:
        """The cards held by each student and by the class. The bars are sorted and unnamed, to keep scores private."""

        def bar(kind: str, name: str, right: int, asked: int, group_id: int | None = None) -> Bar:
            cards, low, high = held(right, asked, self.design.a.cards)
            return Bar(kind, name, cards, words.number(cards, 1), low, high, right, asked, group_id)

        scores = {group.id: score for group in groups if (score := self.score(group, "A"))[1]}
        if not scores:
            return None
        each = sorted((bar("group", "", *score, id) for id, score in scores.items()), key=lambda one: one.value)
        whole = bar("class", words("class.whole"), *counts.pooled(scores.values()))
        sentence = words("class.memory.sentence", cards=whole.text, n=self.design.a.cards)
        unit = words("student.held", cards="{}", n=self.design.a.cards)
        return Outcome(self.asked(words), sentence, [*each, whole], self.design.a.cards, unit)

    def tables(self, groups: Sequence[Group], words: Words) -> dict[str, Table]:
        """A row for each answer given on a phone, and a row for each student in each condition."""
        answers, scores = [], []
        for group in groups:
            own = {"student": group.name, "prediction": last_vote(group) or None}
            for number, trial in enumerate(self.trials(group), 1):
                answers += [own | row for row in self._answer_rows(number, trial)]
            for letter, condition in self.design.conditions.items():
                right, asked = self.score(group, letter)
                scores.append(own | {"condition": letter, **condition._asdict(), "right": right, "total": asked})
        score_columns = ("student", "condition", *Condition._fields, "right", "total", "prediction")
        return {
            "answers": results.table(("student", *results.COLUMNS), answers, words),
            "scores": results.table(score_columns, scores, words),
        }

    def _answer_rows(self, number: int, trial: Marked) -> list[dict[str, object]]:
        if trial.result:
            rows = results.answer_rows(number, trial.result)
        else:
            marks = enumerate(trial.marks, 1)
            rows = [{"trial": number, **self.design.a._asdict(), "position": n, "right": int(ok)} for n, ok in marks]
        return [row | {"condition": trial.letter} for row in rows]
