"""Castles of the Angry Birds Card Game. A castle is its cards from the front: birds' colours, and "2x"."""

from collections.abc import Sequence
from fractions import Fraction

from birdtable.explorer.exhibits.piece import Picture
from birdtable.explorer.exhibits.text import sets

Siege = Sequence[tuple[int, Sequence[str]]]
"""Each roll at a castle: how many of its cards had fallen before it, and the dice."""


def besieged(cards: Sequence[str], siege: Siege, fallen: int, caption: str) -> Picture:
    """A castle in a meadow, with each roll piled on the card that it was aimed at."""
    return Picture("castle", "besieged", cards=cards, siege=siege, fallen=fallen, caption=caption)


def last_siege(cards: Sequence[str], siege: Siege, caption: str) -> Picture:
    """The same but small, for the left of a stage. Its rolls drop in one by one."""
    return Picture("castle", "last_siege", cards=cards, siege=siege, caption=caption)


def ammunition(cards: Sequence[str], rolls: int) -> Picture:
    """So many pairs of dice, waiting over a castle."""
    return Picture("castle", "ammunition", cards=cards, rolls=rolls)


def rate(card: str, wait: Fraction, shown: str) -> Picture:
    """A wait such as 9/5, drawn as nine rolls shared among five cards. `shown` is the same as a decimal."""
    return Picture("castle", "rate", name=card, wait=wait, shown=shown)


def movable(cards: Sequence[str], setting: str, order: str, label: str) -> Picture:
    """Cards that a tap moves to the front. `order` is the setting's value: a character for each card."""
    buttons = [(name, sets({setting: name + order.replace(name, "")})) for name in order]
    return Picture("castle", "movable", cards=list(zip(cards, buttons, strict=True)), label=label)


def ruler(cards: Sequence[str], waits: Sequence[Fraction], longest: int) -> Picture:
    """Each card's mean wait as a length, laid end to end on a ruler that goes up to `longest`."""
    return Picture("castle", "ruler", lengths=list(zip(cards, waits, strict=True)), longest=longest)


def summed(cards: Sequence[str], terms: Sequence[object]) -> Picture:
    """A castle with a term of a sum under each card, or with no terms."""
    return Picture("castle", "summed", cards=cards, terms=terms)
