"""Groups roll two dice at a card: each group's share of hits, beside the class's, beside theory.

| kind              | topic  | an item                |
| `real`, `virtual` |        | a roll: `16`           |
| `total`           | a card | hits of rolls: `12/20` |
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any, Self

from birdtable.core.castle.cards import BIRDS, DIE, STRUCTURES
from birdtable.explorer.classroom.activities import counts
from birdtable.explorer.classroom.activities.bars import Bar, Outcome, bars_figure, heap_view
from birdtable.explorer.classroom.activities.base import Activity, PhoneView, class_table
from birdtable.explorer.classroom.activities.real_trials import RealTrials
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.hits import chance, count_hits, knocks
from birdtable.explorer.classroom.model import DICE, DIGITS, Entry, Group
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

ROLLED = ("real", "virtual")
MOST_ROLLS = 2000  # of one kind, from one phone in one round
USUAL_ROLLS = 20


@lru_cache(maxsize=2048)
def _hits(items: str) -> dict[str, int]:
    """For each card, how many of some stored rolls knock it out."""
    return count_hits(DICE[item] for item in items.split())


@dataclass(frozen=True)
class Rolling(RealTrials):
    name, kinds, most = "dice", ROLLED, MOST_ROLLS
    target: str = BIRDS[0]  # the card that the rolls are aimed at
    rolls: int = USUAL_ROLLS  # for each group

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        target, rolls = stored.get("target"), stored.get("rolls")
        is_count = isinstance(rolls, int) and 0 < rolls <= counts.MOST_TYPED
        return cls(str(target) if target in STRUCTURES else BIRDS[0], stored["rolls"] if is_count else USUAL_ROLLS)

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    def continues(self, other: Activity) -> bool:
        """True for any round of dice: its rolls can be counted again for another card."""
        return isinstance(other, Rolling)

    def asked(self, words: Words) -> str:
        return words("class.ask.dice", card=words.term(f"game.card.{self.target}"))

    def details(self, words: Words) -> str:
        return words(f"game.card.{self.target}")

    def is_sound(self, kind: str, topic: str, item: str) -> bool:
        if kind in ROLLED:
            return not topic and item in DICE
        return kind == "total" and topic in STRUCTURES and counts.is_fraction(item)

    def score(self, group: Group) -> tuple[int, int]:
        """A group's hits and rolls. A total that was typed for another card is not among them."""
        rolled = [group.entries[kind, ""] for kind in ROLLED if (kind, "") in group.entries]
        parts = [(_hits(items)[self.target], items.count(" ") + 1) for items in rolled]
        return counts.pooled(parts + group.fractions("total", self.target))

    def amount(self, group: Group) -> int:
        return self.score(group)[1]

    def rows(self, groups: Sequence[Group]) -> list[dict[str, object]]:
        """The rolls of a typed total have no faces, and their order means nothing."""
        rows: list[dict[str, object]] = []
        for number, group in enumerate(filter(self.amount, groups), 1):
            for dice in (DICE[roll] for kind in ROLLED for roll in group.items(kind)):
                rows.append({"group": number, "hit": dice in knocks(self.target), "first": dice[0], "second": dice[1]})
            for hits, rolls in group.fractions("total", self.target):
                rows += [{"group": number, "hit": at < hits, "first": None, "second": None} for at in range(rolls)]
        return rows

    def counted(self, groups: Sequence[Group], words: Words) -> str:
        how_many = words("class.count.groups", n=sum(1 for group in groups if self.amount(group)))
        return f"{how_many} · {super().counted(groups, words)}"

    def _other_cards(self, group: Group) -> list[str]:
        """The cards other than the target for which a group has a typed total."""
        return [topic for kind, topic in group.entries if kind == "total" and topic != self.target]

    def summary(self, group: Group, state: State, words: Words) -> str:
        if cards := self._other_cards(group):
            return f"{group.entries['total', cards[0]]}, {words(f'game.card.{cards[0]}')}"
        if state.is_shown or group.source == "typed":
            return "/".join(map(str, self.score(group)))
        return super().summary(group, state, words)

    def remark(self, groups: Sequence[Group], state: State, words: Words) -> str:
        cards = [card for group in groups for card in self._other_cards(group)]
        named = words.join(words(f"game.card.{card}") for card in dict.fromkeys(cards))
        return words("class.other-card", n=len(cards), cards=named) if cards else ""

    def typing_label(self, words: Words) -> str:
        return words("class.type.dice", n=self.rolls)

    def read_typed(self, text: str) -> list[list[Entry]]:
        return [[Entry("total", self.target, counts.fraction(item, self.rolls))] for item in counts.split(text)]

    def phone_view(self, groups: Sequence[Group], state: State, words: Words) -> PhoneView:
        hits = " ".join(sorted(DIGITS[dice] for dice in knocks(self.target)))
        return heap_view(self._outcome(groups, words), faces=DIE, hits=hits)

    def figures(self, groups: Sequence[Group], state: State, words: Words) -> list[Figure]:
        outcome = self._outcome(groups, words)
        return [bars_figure(outcome, words)] if outcome else []

    def _outcome(self, groups: Sequence[Group], words: Words) -> Outcome | None:
        def bar(kind: str, name: str, hits: int, rolls: int, group_id: int | None = None) -> Bar:
            text = words.percent(hits / rolls, 0 if kind == "group" else 1)
            return Bar(kind, name, hits / rolls, text, *wilson(hits, rolls), hits, rolls, group_id)

        scores = [(group, score) for group in groups if (score := self.score(group))[1]]
        if not scores:
            return None
        each = [bar("group", group.name, *score, group.id) for group, score in scores]
        hits, rolls = counts.pooled([score for _, score in scores])
        whole, exact = bar("class", words("class.whole"), hits, rolls), chance(self.target)
        theory = Bar("theory", words("class.theory"), float(exact), words.percent(exact, 1), float(exact), float(exact))
        low, high = (words.percent(end, 1) for end in (whole.low, whole.high))
        facts = {"hits": words.number(hits), "rolls": words.number(rolls), "share": whole.text}
        sentence = words("class.dice.sentence", exact=exact, theory=theory.text, low=low, high=high, **facts)
        least, *others = sorted(each, key=lambda one: one.value)
        if others:
            sentence = f"{words('class.spread', least=least.text, most=others[-1].text)} {sentence}"
        return Outcome(self.asked(words), sentence, [*each, whole, theory])

    def tables(self, groups: Sequence[Group], words: Words) -> dict[str, Table]:
        """The rolls, which `birdtable tally` and the class's page can read back, and each group's totals."""
        faces = {face: words(f"game.die.{face}") for face in DIE}
        kinds = {kind: words(f"class.kind.{kind}") for kind in ROLLED}
        rolls = [
            (group.name, kinds[kind], number, *(faces[die] for die in DICE[item]))
            for group in groups
            for kind in ROLLED
            for number, item in enumerate(group.items(kind), 1)
        ]
        totals = [
            (group.name, words(f"class.source.{group.source}"), words(f"game.card.{card}"), *Rolling(card).score(group))
            for group in groups
            for card in self._other_cards(group) or [self.target]
        ]
        return {
            "rolls": class_table(("name", "kind", "roll", "first", "second"), rolls, words),
            "totals": class_table(("name", "source", "card", "part", "whole"), totals, words),
        }
