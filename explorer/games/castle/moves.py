"""What the pages share of making a move in the Angry Birds Card Game: playing a power card, and ordering a castle."""

from collections.abc import Sequence
from typing import NamedTuple

from birdtable.core import Event, step
from birdtable.core.castle import State
from birdtable.core.castle.allowed import card_choices, owed, why_not
from birdtable.core.castle.cards import Cards

AIMED_AT_A_SEAT = ("plus", "pig", "skip")


class Choice(NamedTuple):
    kind: str  # a power card that is played; or `roll`, `flick`, `end`, `drop`, `draw` or `wait`
    target: int = 0  # a seat, or for a Boom a position in the castle
    dropped: str = ""

    @classmethod
    def read(cls, text: str) -> "Choice":
        """
        >>> Choice.read("1: skip 2")
        Choice(kind='skip', target=2, dropped='')
        """
        kind, _, argument = text.rpartition(": ")[2].partition(" ")
        return cls(kind, int(argument)) if argument.isdigit() else cls(kind, dropped=argument)


def playable(state: State, seat: int, hand: Cards) -> list[str]:
    """The cards of a seat's hand that it may play now, or drop."""
    is_dropping = owed(state) == "drop" and seat == state.next
    return [card for card in hand if is_dropping or card_choices(state, seat, card)]


def card_choice(card: str, seat: int, target: int = 0) -> str:
    """The choice by which a seat plays a power card. The target is a seat, or for a Boom a position.

    >>> card_choice("boom", 1, 3), card_choice("skip", 1, 2), card_choice("reroll", 2)
    ('boom 3', '1: skip 2', '2: reroll')
    """
    return {"reroll": f"{seat}: reroll", "skip": f"{seat}: skip {target}"}.get(card, f"{card} {target}")


def step_by(state: State, seat: int, move: str) -> tuple[State, tuple[Event, ...]]:
    """`step` for a move that a seat tries. A +1, a Pig or a Boom names no seat, and would pass for the mover's."""
    card = move.split()[0]
    if card in ("plus", "pig", "boom") and seat != state.next and (refusal := why_not(state, seat, card)):
        raise refusal
    return step(state, move)


def swapped(castle: Sequence[str], one: int, other: int) -> list[str]:
    """A castle with the cards at two positions exchanged. The front is position 1."""
    cards = list(castle)
    cards[one - 1], cards[other - 1] = cards[other - 1], cards[one - 1]
    return cards
