"""The power pile and the discards (C8), also when some cards in the hands are unknown.

`State.power_pile` holds every power card that is not known to be in a hand or among the discards. So it also holds the
cards that lie under each `?`, and the real pile is that many cards smaller.

A position does not say what was discarded before it, so there the pile may run out at any draw.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from birdtable.core.castle.cards import UNKNOWN, Cards, including, replaced, without
from birdtable.core.castle.state import MutableState, State


def unknown_cards(state: State | MutableState) -> int:
    """How many cards in the hands and the discards nobody saw."""
    return sum(state.hands, state.discards).count(UNKNOWN)


def may_hold(state: State, seat: int, card: str) -> bool:
    """Whether a hand has this card, or an unknown card that could be it."""
    hand = state.hands[seat - 1]
    return card in hand or (UNKNOWN in hand and card in state.power_pile)


def discard(now: MutableState, seat: int, card: str) -> None:
    """A card goes from a hand to the discards. If it was not known to be in the hand, it was a `?`."""
    hand = now.hands[seat - 1]
    if card not in hand:
        now.power_pile = without(now.power_pile, card)
    now.hands = replaced(now.hands, seat, without(hand, card if card in hand else UNKNOWN))
    now.discards = including(now.discards, card)


def is_empty(state: State | MutableState) -> bool:
    return len(state.power_pile) == unknown_cards(state)


def _refilled_pile(state: State | MutableState) -> Cards:
    return tuple(sorted((*state.power_pile, *(card for card in state.discards if card != UNKNOWN))))


@lru_cache(maxsize=4096)
def _draws(pile: Cards, unlikely: Cards) -> Mapping[str, int]:
    weights = Counter(f"draw {card}" for card in pile)
    weights.update({f"draw {card}": 0 for card in unlikely})
    return weights


def draws(state: State) -> Mapping[str, int]:
    """Each draw that can come next, with its weight.

    A card that can come only if the pile runs out early has weight 0. So has `?`, if any card is unknown.
    """
    unknown = unknown_cards(state)
    pile = _refilled_pile(state) if len(state.power_pile) == unknown else state.power_pile
    return _draws(pile, (() if state.from_deal else state.discards) + (UNKNOWN,) * (unknown > 0))


def draw(now: MutableState, seat: int, card: str) -> bool:
    """A seat takes a card, which is `?` or one of the `draws`. Returns whether the pile was known to be empty."""
    was_empty = is_empty(now)
    if was_empty or (not now.from_deal and (card not in now.power_pile or unknown_cards(now) > 0)):
        now.power_pile, now.discards = _refilled_pile(now), ()
    now.hands = replaced(now.hands, seat, including(now.hands[seat - 1], card))
    if card != UNKNOWN:
        now.power_pile = without(now.power_pile, card)
    return was_empty
