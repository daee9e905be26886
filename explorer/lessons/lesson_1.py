"""Two dice, one bird: the 6×6 grid, and why 2/6 + 2/6 is too much."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement, product
from random import Random
from typing import ClassVar

from birdtable.core.castle.cards import BIRDS, DIE, DOUBLE, ROLLS, WILD, Dice
from birdtable.explorer.lessons.charts import gauge
from birdtable.explorer.lessons.dice import BIRD, knocks, rolls
from birdtable.explorer.lessons.frame import RIGHT, Lesson
from birdtable.explorer.lessons.heaps import heaps, squares
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.ui.figure import Figure

Marks = Mapping[str, Sequence[Dice]]
"""The cells of the grid that carry each mark: `first`, `second`, `hit`, `twice`, `miss` or `void`."""


def hitting(card: str) -> list[Dice]:
    return [dice for dice in ROLLS if knocks(dice, card)]


def good_faces(bird: str) -> list[str]:
    """The faces that knock out a bird, whatever the other die shows."""
    return [face for face in DIE if all(knocks((face, other), bird) for other in DIE)]


def stripes(faces: Sequence[str]) -> Marks:
    """The rolls in which the first die shows one of these faces, the second does, both do, and either does."""
    first, second = ([dice for dice in ROLLS if dice[die] in faces] for die in (0, 1))
    twice = [dice for dice in first if dice in second]
    return {"first": first, "second": second, "twice": twice, "hit": sorted({*first, *second})}


def at_least_one(sides: int, good: int) -> int:
    """How many rolls of two dice with so many sides show a good face.

    >>> at_least_one(6, 2)
    20
    """
    return sum(min(dice) < good for dice in product(range(sides), repeat=2))


UNORDERED = list(combinations_with_replacement(DIE, 2))
BY_BIRD, BY_WILD = stripes(good_faces(BIRD)), stripes([WILD])
DOUBLES = [dice for dice in ROLLS if dice[0] == dice[1]]
WHY: Sequence[Marks] = (
    {"first": BY_BIRD["first"]},
    {"first": BY_BIRD["first"], "second": BY_BIRD["second"]},
    {mark: BY_BIRD[mark] for mark in ("first", "second", "twice")},
    {"miss": [dice for dice in ROLLS if not knocks(dice)]},
    {"hit": DOUBLES},
    {"hit": hitting(DOUBLE)},
)
EXIT: Mapping[str, Marks] = {
    "": {},
    "both": {"hit": BY_WILD["twice"]},
    "one": {"first": BY_WILD["first"]},
    "unordered": {"void": [dice for dice in ROLLS if dice not in UNORDERED]},
    RIGHT: {"hit": BY_WILD["hit"]},
    "add": {mark: BY_WILD[mark] for mark in ("first", "second", "twice")},
}


class TwoDice(Lesson):
    number = 1
    standards = ("7.SP.C.5", "7.SP.C.8", "HSS-CP.B.7")
    minutes = (2, 3, 6, 3, 6, 3)
    answers = ("both", "one", "unordered", RIGHT, "add")
    mistakes = ("add", "one", "order", "half")
    steps: ClassVar[Mapping[str, int]] = {"why": len(WHY)}
    settings: ClassVar[Mapping[str, Setting]] = {"first": one_of(DIE, "blue"), "second": one_of(DIE, "yellow")}

    @cached_property
    def facts(self) -> Mapping[str, object]:
        every, hits, stripe = len(ROLLS), len(hitting(BIRD)), len(BY_BIRD["first"])
        good, wilds = len(good_faces(BIRD)), len(BY_WILD["hit"])
        return {
            "all": every,
            "sides": len(DIE),
            "good": good,
            "bad": len(DIE) - good,
            "hits": hits,
            "misses": every - hits,
            "chance": self.exactly(Fraction(hits, every)),
            "stripe": stripe,
            "added": 2 * stripe,
            "added_percent": self.words.percent(2 * stripe / every),
            "one_percent": self.words.percent(stripe / every),
            "twice": len(BY_BIRD["twice"]),
            "doubles": len(DOUBLES),
            "double_hits": len(hitting(DOUBLE)),
            "double_more": len(hitting(DOUBLE)) - len(DOUBLES),
            "double_chance": self.exactly(Fraction(len(hitting(DOUBLE)), every)),
            "wild_stripe": len(BY_WILD["first"]),
            "wild_added": 2 * len(BY_WILD["first"]),
            "wild_twice": len(BY_WILD["twice"]),
            "wilds": wilds,
            "wild_chance": self.exactly(Fraction(wilds, every)),
            "pairs": len(UNORDERED),
            "wild_pairs": sum(WILD in dice for dice in UNORDERED),
        }

    @property
    def in_hand(self) -> Dice:
        """The dice that the class turns by hand, to learn the rule."""
        return self.chosen["first"], self.chosen["second"]

    def do(self, act: str, value: str) -> None:
        if act == "turn" and value in self.settings:
            self.choose(value, DIE[(DIE.index(self.chosen[value]) + 1) % len(DIE)])

    def status(self) -> str:
        if self.stage == "why":
            return self.say(f"why.{self.step}")
        return self.say("falls" if knocks(self.in_hand) else "stands") if self.stage == "question" else ""

    def figures(self) -> Sequence[Figure]:
        if self.stage not in ("experiment", "exact"):
            return ()
        hits = int(rolls(self.seed, self.trials)["hit"].sum())
        sentence = self.words("lesson.no-trials")
        if self.trials:
            counts = {"fell": self.words.number(hits), "rolls": self.words.number(self.trials)}
            sentence = self.say("so-far", share=self.share(hits, self.trials), **counts)
        exact = Fraction(len(hitting(BIRD)), len(ROLLS))
        return [gauge(self, self.say("gauge"), sentence, hits, self.trials, exact)]

    def values(self) -> Mapping[str, object]:
        rolled = rolls(self.seed, self.trials)
        shown: dict[str, object] = {"bird": BIRD, "faces": DIE}
        match self.stage:
            case "question":
                shown |= {"falls": knocks(self.in_hand), "good": good_faces(BIRD)}
            case "experiment":
                last = rolled.row(-1, named=True) if self.trials else None
                shown |= {"heaps": heaps(rolled, self.before), "squares": squares, "last": last}
                shown["fell"] = rolled["hit"].sum()
            case "exact":
                shown |= {"marks": {"hit": hitting(BIRD)}, "counts": Counter(rolled.select("first", "second").rows())}
            case "why":
                shown["marks"] = WHY[self.step - 1]
            case "exit":
                shown["marks"] = EXIT[self.chosen["answer"]]
        return shown

    def sheet(self) -> Mapping[str, object]:
        random = Random(self.seed)
        bird, sides, good = random.choice(BIRDS), random.choice((8, 10, 12, 20)), random.choice((2, 3, 4))
        many, hits = len(ROLLS) * random.randrange(5, 26, 5), hitting(bird)
        return {
            "bird": bird,
            "faces": DIE,
            "sample": rolls(self.seed, 20),
            "marks": BY_BIRD,
            "double_marks": {"hit": hitting(DOUBLE)},
            "many": many,
            "expected": many * len(hits) // len(ROLLS),
            "other": {"sides": sides, "good": good},
            "other_hits": at_least_one(sides, good),
        }


LESSON = TwoDice
