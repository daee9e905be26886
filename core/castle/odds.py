"""The odds of the dice: the chance of a knock, and the rolls that a castle takes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from birdtable.core.castle.cards import ROLLS, Cards, rolls_of
from birdtable.core.castle.rules import falls

Weight = TypeVar("Weight", int, float)
Steps = tuple[tuple[int, int, int], ...]
"""For each card of a castle, once it is in front: how many of the 36 rolls knock out no card, one card and two."""

NEGLIGIBLE = 1e-13
"""Rolls are followed until the chance that more are needed is less than this."""


@lru_cache(maxsize=4096)
def knock_counts(front: Cards, knock: str, die: Cards) -> tuple[int, int, int]:
    """How many of the 36 rolls knock out none, one and two of a castle's first two cards."""
    fallen = [falls(front, dice, knock) for dice in rolls_of(die)]
    return fallen.count(0), fallen.count(1), fallen.count(2)


@lru_cache(maxsize=4096)
def steps_of(castle: Cards, knock: str, die: Cards) -> Steps:
    """`knock_counts` for each card of a castle, once it is in front."""
    return tuple(knock_counts(castle[index : index + 2], knock, die) for index in range(len(castle)))


def knock_chance(castle: Sequence[str], die: Cards) -> Fraction | None:
    """The chance that a roll knocks out something; None for a cleared castle.

    >>> from birdtable.core.castle.cards import DIE
    >>> knock_chance(["red", "2x"], DIE), knock_chance(["2x", "red"], DIE)
    (Fraction(5, 9), Fraction(4, 9))
    """
    return 1 - Fraction(knock_counts(tuple(castle[:1]), "one", die)[0], len(ROLLS)) if castle else None


def mean_rolls(castle: Sequence[str], knock: str, die: Cards) -> Fraction:
    """
    >>> from birdtable.core.castle.cards import DIE
    >>> mean_rolls(["red", "blue", "yellow", "black", "2x", "2x"], "one", DIE)
    Fraction(117, 10)
    """
    return _mean(steps_of(tuple(castle), knock, die))


@lru_cache(maxsize=1024)
def _mean(steps: Steps) -> Fraction:
    """Works from the back of the castle, knowing the mean rolls that are left after one card falls, and after two."""
    after_one = after_two = Fraction(0)
    for _, one, two in reversed(steps):
        after_one, after_two = (len(ROLLS) + one * after_one + two * after_two) / (one + two), after_one
    return after_one


def rolls_to_clear(castle: Sequence[str], knock: str, die: Cards, tail: float = 1e-4) -> dict[int, Fraction]:
    """Rolls → the chance that it takes just so many. There is no most: this stops when at most `tail` is left.

    >>> from birdtable.core.castle.cards import DIE
    >>> rolls_to_clear(["red", "blue", "yellow", "black", "2x", "2x"], "one", DIE)[6]
    Fraction(10000, 531441)
    """
    return dict(_rolls_to_clear(steps_of(tuple(castle), knock, die), max(tail, NEGLIGIBLE)))


@lru_cache(maxsize=256)
def _rolls_to_clear(steps: Steps, tail: float) -> dict[int, Fraction]:
    chances, ways, rolls = {}, [1] + [0] * len(steps), 0  # ways to have knocked out 0, 1, 2… cards
    while True:
        if cleared := ways.pop():
            chances[rolls] = Fraction(cleared, len(ROLLS) ** rolls)
        if sum(ways) / len(ROLLS) ** rolls <= tail:
            return chances
        ways, rolls = after_a_roll(ways, steps), rolls + 1


def after_a_roll(weights: Sequence[Weight], steps: Steps) -> list[Weight]:
    """The weight of each count of fallen cards after one more roll, 36 times as much in all. The last is cleared."""
    after: list[Weight] = [0] * (len(steps) + 2)
    for fallen, (weight, (none, one, two)) in enumerate(zip(weights, steps, strict=True)):
        if weight:
            after[fallen] += weight * none
            after[fallen + 1] += weight * one
            after[fallen + 2] += weight * two
    return after[:-1]
