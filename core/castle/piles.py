"""The power pile and the discards (C8), also when some cards in the hands are unknown.

`State.power_pile` holds every power card that is not known to be in a hand or among the discards. So it also holds the
cards that lie under each `?`, and the real pile is that many cards smaller.

A position does not say what was discarded before it, so there the pile may run out at any draw.
"""

from collections import Counter

from birdtable.core.castle.cards import UNKNOWN, including, without
from birdtable.core.castle.state import State


def unknown_cards(state: State) -> int:
    """How many cards in the hands and the discards nobody saw."""
    return sum(cards.count(UNKNOWN) for cards in (*state.hands, state.discards))


def may_hold(state: State, seat: int, card: str) -> bool:
    """Whether a hand has this card, or an unknown card that could be it."""
    hand = state.hands[seat - 1]
    return card in hand or (UNKNOWN in hand and card in state.power_pile)


def discard(state: State, seat: int, card: str) -> State:
    """A card goes from a hand to the discards. If it was not known to be in the hand, it was a `?`."""
    hands, pile = list(state.hands), state.power_pile
    if card in hands[seat - 1]:
        hands[seat - 1] = without(hands[seat - 1], card)
    else:
        hands[seat - 1], pile = without(hands[seat - 1], UNKNOWN), without(pile, card)
    return state._replace(hands=tuple(hands), power_pile=pile, discards=including(state.discards, card))


def is_empty(state: State) -> bool:
    return len(state.power_pile) == unknown_cards(state)


def _refilled(state: State) -> State:
    seen = (card for card in state.discards if card != UNKNOWN)
    return state._replace(power_pile=tuple(sorted((*state.power_pile, *seen))), discards=())


def drawable(state: State) -> Counter[str]:
    """Card → its weight in the next draw. A card that can come only if the pile runs out early has weight 0."""
    weights = Counter((_refilled(state) if is_empty(state) else state).power_pile)
    if not state.from_deal:
        weights.update({card: 0 for card in state.discards if card != UNKNOWN})
    return weights


def draw(state: State, seat: int, card: str) -> State:
    """A seat takes a card, which is `?` or among the `drawable`."""
    may_have_run_out = not state.from_deal and (card not in state.power_pile or unknown_cards(state) > 0)
    if is_empty(state) or may_have_run_out:
        state = _refilled(state)
    hands = list(state.hands)
    hands[seat - 1] = including(hands[seat - 1], card)
    pile = state.power_pile if card == UNKNOWN else without(state.power_pile, card)
    return state._replace(hands=tuple(hands), power_pile=pile)
