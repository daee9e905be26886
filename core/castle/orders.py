"""The best and the worst order of a castle. Order matters only where one roll can knock out two cards."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from birdtable.core.castle.cards import ROLLS, Cards, without
from birdtable.core.castle.odds import knock_counts, mean_rolls
from birdtable.core.castle.state import HOUSE_NUMBERS
from birdtable.core.game import BadInput

_Rear = tuple[float, float, Cards]
"""The rear part of a castle: its mean rolls, those of the part behind its front card, and its cards."""

LONGEST_TO_ORDER = HOUSE_NUMBERS["size"][-1]
"""`orders` takes any castle that can be dealt. Its time grows quickly with longer ones."""


class Order(NamedTuple):
    castle: Cards
    mean_rolls: Fraction


class Orders(NamedTuple):
    this: Order
    best: Order
    worst: Order


def orders(castle: Sequence[str], knock: str, die: Cards) -> Orders:
    """What this order of a castle is worth, beside the best and the worst. A tie goes to this order."""
    this = Order(tuple(castle), mean_rolls(castle, knock, die))
    best, worst = _extremes(tuple(sorted(castle)), knock, die)
    return Orders(this, *(this if order.mean_rolls == this.mean_rolls else order for order in (best, worst)))


@lru_cache(maxsize=256)
def _extremes(cards: Cards, knock: str, die: Cards) -> tuple[Order, Order]:
    if len(cards) > LONGEST_TO_ORDER:
        raise BadInput("record.too-many-cards", "setup.castles", found=len(cards), most=LONGEST_TO_ORDER)
    best, worst = (_extreme_order(cards, knock, die, sign) if knock == "two" else cards for sign in (1, -1))
    return Order(best, mean_rolls(best, knock, die)), Order(worst, mean_rolls(worst, knock, die))


def _extreme_order(cards: Cards, knock: str, die: Cards, sign: int) -> Cards:
    """The order of fewest mean rolls, or with a `sign` of -1 of most. It is built from the back, as `mean_rolls` is.

    Of the rear parts that have the same cards and the same front, one that another beats in both its means is dropped.
    """
    rears: dict[tuple[Cards, Cards], list[_Rear]] = {(cards, ()): [(0.0, 0.0, ())]}
    for _ in cards:
        longer: dict[tuple[Cards, Cards], list[_Rear]] = defaultdict(list)
        for (unused, front), parts in rears.items():
            for card in dict.fromkeys(unused):
                _, one, two = knock_counts((card, *front), knock, die)
                longer[without(unused, card), (card,)] += [
                    ((sign * len(ROLLS) + one * mean + two * behind) / (one + two), mean, (card, *rear))
                    for mean, behind, rear in parts
                ]
        rears = {key: _unbeaten(parts) for key, parts in longer.items()}
    return min(parts[0] for parts in rears.values())[2]


def _unbeaten(parts: list[_Rear]) -> list[_Rear]:
    kept: list[_Rear] = []
    for part in sorted(parts):
        if not kept or part[1] < kept[-1][1]:
            kept.append(part)
    return kept
