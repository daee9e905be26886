"""Each group answers a lesson's own question with an outcome: a face of one die, a side of a coin, a guess.

An entry's kind is `real`, and an item is the stored name of an option.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean, median
from typing import Any, Self

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom.activities.base import Activity, PhoneView, class_table
from birdtable.explorer.classroom.activities.from_lesson import FromLesson
from birdtable.explorer.classroom.activities.real_trials import RealTrials
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.model import Entry, Group
from birdtable.explorer.lessons import MOST_BUTTONS
from birdtable.explorer.lessons.ballots import Line, ballot_figure
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

MOST_BARS = 10  # of typed numbers


@dataclass(frozen=True)
class Collecting(FromLesson, RealTrials):
    name = "answers"
    each: int = 1  # answers from each group

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        each = stored.get("each")
        return cls(**cls.read_question(stored), each=each if isinstance(each, int) and each > 0 else 1)

    def continues(self, other: Activity) -> bool:
        return isinstance(other, Collecting) and self.each == other.each and super().continues(other)

    @property
    def most(self) -> int:
        return self.each

    @cached_property
    def places(self) -> dict[str, int]:
        return {option: place for place, option in enumerate(self.options)}

    @cached_property
    def are_numbers(self) -> bool:
        return all(re.fullmatch("-?[0-9]{1,15}", option) for option in self.options)

    @property
    def is_typed(self) -> bool:
        """Whether a phone has a field for a number, in place of a button for each option."""
        return len(self.options) > MOST_BUTTONS and self.are_numbers

    def labels(self, words: Words) -> Mapping[str, str]:
        return {option: option for option in self.options} if self.is_typed else super().labels(words)

    def details(self, words: Words) -> str:
        return f"{self.wording(words).title}: {self.asked(words)}"

    def is_sound(self, kind: str, topic: str, item: str) -> bool:
        return (kind, topic) == ("real", "") and item in self.places

    def amount(self, group: Group) -> int:
        return len(group.items("real"))

    def rows(self, groups: Sequence[Group]) -> list[dict[str, object]]:
        numbered = enumerate(groups, 1)
        return [{"group": n, "_place": self.places[item]} for n, group in numbered for item in group.items("real")]

    def summary(self, group: Group, state: State, words: Words) -> str:
        if group.source != "typed":
            return super().summary(group, state, words)
        labels = self.wording(words).labels
        return " ".join(labels.get(item, item) for item in group.items("real"))

    def typing_label(self, words: Words) -> str:
        return words("class.type.answers")

    def read_typed(self, text: str) -> list[list[Entry]]:
        """Answers with spaces or semicolons between them. Every `each` of them make a group."""
        items = []
        for part in filter(None, re.split(r"\s*(?:;|,\s|,$)\s*", text.strip())):
            items += [self._option(typed) for typed in ([part] if self._named(part) else part.split())]
        return [[Entry("real", "", " ".join(items[at : at + self.each]))] for at in range(0, len(items), self.each)]

    def _named(self, typed: str) -> list[str]:
        """The options that have this label in any language; or else, unless it is a number, one that begins so."""
        typed = typed.casefold().replace("−", "-")
        if self.is_typed:
            return [typed] if typed in self.places else []
        labels = [(key, label.casefold()) for one in self.wordings.values() for key, label in one.labels.items()]
        whole = {option for option, label in labels if label == typed}
        begun = {option for option, label in labels if label.startswith(typed) and typed[0].isalpha()}
        return list(whole or begun)

    def _option(self, typed: str) -> str:
        if len(named := self._named(typed)) == 1:
            return named[0]
        if self.is_typed:
            raise BadInput("class.typed.range", value=quote(typed), low=self.options[0], high=self.options[-1])
        labels = [label for one in list(self.wordings.values())[:1] for label in one.labels.values()]
        raise BadInput("class.typed.option", value=quote(typed), options=", ".join(labels))

    def _lines(self, items: Sequence[str], words: Words) -> list[Line]:
        """How many gave each option; or for typed numbers, how many fell in each of a few equal ranges."""
        if not self.is_typed:
            given = Counter(items)
            return [Line(label, given[option], False) for option, label in self.labels(words).items()]
        numbers = [int(item) for item in items]
        widths = (step * 10**power for power in range(16) for step in (1, 2, 5))
        width = next(width for width in widths if max(numbers) // width - min(numbers) // width < MOST_BARS)
        in_range, lines = Counter(number // width for number in numbers), []
        for index in range(min(in_range), max(in_range) + 1):
            low, high = max(index * width, int(self.options[0])), min((index + 1) * width - 1, int(self.options[-1]))
            dash = "–" if low >= 0 else " … "
            lines.append(Line(f"{low}{dash}{high}" if high > low else str(low), in_range[index], False))
        return lines

    def _results(self, groups: Sequence[Group], words: Words) -> tuple[list[Line], str]:
        """The bars and their sentence, if there are any answers."""
        if not (items := [item for group in groups for item in group.items("real")]):
            return [], ""
        lines = self._lines(items, words)
        if self.is_typed:
            numbers = [int(item) for item in items]
            mean, middle = (words.number(average(numbers), 1) for average in (fmean, median))
            return lines, words("class.answers.averages", mean=mean, median=middle)
        most = max(line.votes for line in lines)
        return lines, words("class.answers.popular", options=words.join(n.label for n in lines if n.votes == most))

    def phone_view(self, groups: Sequence[Group], state: State, words: Words) -> PhoneView:
        lines, sentence = self._results(groups, words)
        return PhoneView({"lines": lines, "sentence": sentence}, {})

    def figures(self, groups: Sequence[Group], state: State, words: Words) -> list[Figure]:
        lines, sentence = self._results(groups, words)
        if not lines:
            return []
        longest = max(line.votes for line in lines) / sum(line.votes for line in lines)
        figure = ballot_figure("answers", self.asked(words), sentence, lines, longest, words)
        return [replace(figure, cells=class_table(("option", "part", "whole", "share"), figure.cells.rows, words))]

    def tables(self, groups: Sequence[Group], words: Words) -> dict[str, Table]:
        labels = self.labels(words)
        rows = [
            (group.name, words(f"class.source.{group.source}"), int(item) if self.are_numbers else labels[item])
            for group in groups
            for item in group.items("real")
        ]
        return {"all": class_table(("name", "source", "option"), rows, words)}
