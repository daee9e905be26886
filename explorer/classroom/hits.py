"""Which rolls knock out which card, and how many of some rolls do."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from birdtable.core.castle.cards import DIE, ROLLS, STRUCTURES, Dice
from birdtable.core.castle.rules import falls


@cache
def knocks(card: str) -> frozenset[Dice]:
    """The rolls that knock out a card."""
    return frozenset(dice for dice in ROLLS if falls((card,), dice))


def chance(card: str) -> Fraction:
    return Fraction(len(knocks(card)), len(ROLLS))


def count_faces(rolls: Iterable[Dice]) -> dict[str, int]:
    counts = Counter(die for dice in rolls for die in dice)
    return {die: counts[die] for die in DIE}


def count_hits(rolls: Iterable[Dice]) -> dict[str, int]:
    counts = Counter(rolls)
    return {card: sum(counts[dice] for dice in knocks(card)) for card in STRUCTURES}
