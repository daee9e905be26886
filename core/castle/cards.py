"""The cards and dice of the Angry Birds Card Game."""

from functools import lru_cache
from itertools import product
from typing import TypeVar

BIRDS = ("red", "blue", "yellow", "black", "white")
DOUBLE = "2x"
WILD = "wild"
UNKNOWN = "?"
"""A power card that nobody saw."""
STRUCTURES = (*BIRDS, DOUBLE)
POWERS = ("plus", "pig", "reroll", "boom", "skip")
DIE = (*BIRDS, WILD)
"""C3, in the order that an ordinary die's 1 to 6 stand for."""

T = TypeVar("T")
Cards = tuple[str, ...]
Dice = tuple[str, str]

DECK = dict.fromkeys(STRUCTURES, 6) | dict.fromkeys(POWERS, 4)
"""C2."""
CASTLE_SIZE = 6
HAND_SIZE = 2
HAND_LIMIT = 3


@lru_cache(maxsize=64)
def rolls_of(die: Cards) -> tuple[Dice, ...]:
    """The 36 equally likely rolls of two such dice."""
    return tuple(product(die, die))


ROLLS = rolls_of(DIE)


@lru_cache(maxsize=64)
def cards_of(deck: tuple[tuple[str, int], ...], kinds: Cards) -> Cards:
    """Every card of these kinds in a deck, which gives each kind's count."""
    return tuple(card for card, count in deck if card in kinds for _ in range(count))


def replaced(by_seat: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    """A tuple by seat, with one seat's item replaced."""
    items = [*by_seat]
    items[seat - 1] = item
    return tuple(items)


def without(cards: Cards, card: str) -> Cards:
    """The cards less the first one of a kind."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def including(cards: Cards, card: str) -> Cards:
    """A hand or a pile, which is kept sorted, with one card more."""
    return tuple(sorted((*cards, card)))
