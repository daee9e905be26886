"""Writing a position of the Angry Birds Card Game down, and dealing the cards that a record leaves unknown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from birdtable.core.castle import piles
from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import POWERS, UNKNOWN
from birdtable.core.castle.notation import read
from birdtable.core.castle.rules import pass_turn, step
from birdtable.core.castle.setup import start
from birdtable.core.castle.state import State
from birdtable.core.game import BadInput, Moment

MOST_STEPS = 100_000
"""How many moves `deal_unknown` replays, over all its attempts, before it gives up."""

Origin = tuple[int, int]
"""Where a card came into a hand: (0, its index among all the cards of `setup.hands`), or (the draw's number, 0)."""


def setup_of(state: State, seat: int | None, reveal: bool = False) -> dict[str, Any]:
    """A turn whose roll or flick is still to come begins again. Any other is finished, with an unknown draw."""
    if owed(state) == "end":
        state, _ = step(state, "end")
    if owed(state) == "draw":
        state, _ = step(state, f"draw {UNKNOWN}")
    if owed(state) == "drop":  # nobody can say which card would go, so the hand stays as it is
        state, _ = pass_turn(state, (state.next or 0) % len(state.castles) + 1)
    return {
        "castles": [list(castle) for castle in state.castles],
        "hands": [
            list(hand) if reveal or holder == seat else [UNKNOWN] * len(hand)
            for holder, hand in enumerate(state.hands, 1)
        ],
        "next": state.next,
        "skips": list(state.skips),
    }


def deal_unknown(
    setup: Mapping[str, Any], moments: Sequence[Moment], rng: Random
) -> tuple[Mapping[str, Any], tuple[str, ...]]:
    """A card that was played from an unknown hand is that card. The others come at random from what remains."""
    if not any(piles.unknown_cards(moment.state) for moment in moments):
        return setup, tuple(moment.move for moment in moments[1:])
    for _ in range(MOST_STEPS // len(moments)):
        with suppress(BadInput):  # once the pile is refilled, an earlier choice can leave it without a card it needs
            return _attempt(setup, moments, rng)
    raise BadInput("record.cannot-deal", "moves")


def _trace(moments: Sequence[Moment], rng: Random) -> tuple[dict[Origin, str], dict[int, Origin]]:
    """The card of each origin, where it was ever seen; and by move number, the origin of the card of a `drop ?`.

    Which of a hand's unknown cards was the one played or dropped is chosen at random.
    """
    cards: dict[Origin, str] = {}
    hidden: list[list[Origin]] = [[] for _ in moments[0].state.hands]
    dropped = {}
    first_cards = [(seat, card) for seat, hand in enumerate(moments[0].state.hands) for card in hand]
    for index, (seat, card) in enumerate(first_cards):
        cards[0, index] = card
        if card == UNKNOWN:
            hidden[seat].append((0, index))
    for number, moment in enumerate(moments[1:], 1):
        move, seat = read(moment.move), moment.events[0].seat - 1
        if move.kind == "draw":
            cards[number, 0] = move.names[0]
            if move.names[0] == UNKNOWN:
                hidden[seat].append((number, 0))
        elif len(hidden[seat]) > moment.state.hands[seat].count(UNKNOWN):
            origin = hidden[seat].pop(rng.randrange(len(hidden[seat])))
            cards[origin] = move.kind if move.kind in POWERS else move.names[0]
            dropped[number] = origin
    return cards, dropped


def _attempt(
    setup: Mapping[str, Any], moments: Sequence[Moment], rng: Random
) -> tuple[dict[str, Any], tuple[str, ...]]:
    first = moments[0].state
    cards, dropped = _trace(moments, rng)
    origins = list(cards)

    def fill(index: int, pile: Counter[str]) -> str:
        """The card of an origin. An unknown one leaves in the pile the cards that are seen to come from it later."""
        if cards[origins[index]] == UNKNOWN:
            spare = pile - Counter(cards[later] for later in origins[index : index + pile.total()])
            cards[origins[index]] = rng.choice(list((spare or pile).elements()))
        return cards[origins[index]]

    pile = Counter({card: count for card, count in first.rules.deck if card in POWERS})
    hands: list[list[str]] = [[] for _ in first.hands]
    filled = 0
    for hand, known in zip(hands, first.hands, strict=True):
        for _ in known:
            hand.append(fill(filled, pile))
            pile[hand[-1]] -= 1
            filled += 1
    setup = {**setup, "hands": hands}
    state, moves = start(first.rules, len(hands), setup), []
    for number, moment in enumerate(moments[1:], 1):
        move = read(moment.move)
        if move.kind == "draw":
            moves.append(f"draw {fill(filled, piles.drawable(state))}")
            filled += 1
        else:
            moves.append(f"drop {cards[dropped[number]]}" if UNKNOWN in move.names else move.text)
        state, _ = step(state, moves[-1])
    return setup, tuple(moves)
