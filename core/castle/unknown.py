"""Dealing the power cards that a record leaves unknown.

Between two refills of the pile, which is here called a pass, each card of the deck is drawn once at most. So a deal
fits the record if, in every pass, no kind of card is in the hands more often than the deck has it. The unknown cards
are first dealt fairly, one by one. Where that overdraws a kind, they are changed by a local search with constraint
weighting (Morris's "breakout" method) until it no longer does.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from random import Random
from typing import Any

from birdtable.core.castle.cards import POWERS, UNKNOWN
from birdtable.core.castle.notation import read
from birdtable.core.game import BadInput, Moment

SPARE_STEPS, STEPS_A_CARD = 5000, 20
"""After so many steps of the search, the record is taken to fit no deal. The hardest that we made took 9 a card."""


@dataclass(eq=False)
class Holding:
    """One card's stay in a hand. `drawn` and `left` are move numbers; the first hands were drawn at 0."""

    seat: int
    drawn: int
    left: int  # past the last move, for a card that is still held
    card: str
    is_free: bool  # nobody ever saw it, so it may be any card
    is_unseen: bool  # nobody saw it drawn


Change = Sequence[tuple[Holding, int, str]]
"""Holdings, each with another `drawn` and `card`."""


class Passes:
    """The holdings of each kind of card in each pass. A kind that is held too often in a pass is `overdrawn`."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        first, self._of_move = moments[0].state, [0]
        for moment in moments[1:]:  # after a position, the pile may run out at any draw
            kind, _, _, facts = moment.events[0]
            self._of_move.append(self._of_move[-1] + (kind == "draw" and (facts["refill"] or not first.from_deal)))
        self._of_move.append(self._of_move[-1])
        self._deck: dict[str, int] = dict(first.rules.deck)
        self.held: dict[tuple[int, str], list[Holding]] = defaultdict(list)
        self.overdrawn: dict[tuple[int, str], None] = {}  # as a set, but in an order that is the same on every run
        self._weights: dict[tuple[int, str], int] = defaultdict(lambda: 1)

    def during(self, holding: Holding) -> range:
        return range(self._of_move[holding.drawn], self._of_move[holding.left] + 1)

    def spare(self, holding: Holding, card: str) -> int:
        """The fewest cards of a kind that the deck has to spare during a holding."""
        return self._deck[card] - max(len(self.held[index, card]) for index in self.during(holding))

    def add(self, holding: Holding) -> int:
        """Count a holding in. Returns the weights of the overdrafts that it adds."""
        cost = 0
        for key in ((index, holding.card) for index in self.during(holding)):
            self.held[key].append(holding)
            if len(self.held[key]) > self._deck[holding.card]:
                self.overdrawn[key], cost = None, cost + self._weights[key]
        return cost

    def _remove(self, holding: Holding) -> int:
        cost = 0
        for key in ((index, holding.card) for index in self.during(holding)):
            self.held[key].remove(holding)
            excess = len(self.held[key]) - self._deck[holding.card]
            cost += self._weights[key] if excess >= 0 else 0
            if excess == 0:
                del self.overdrawn[key]
        return cost

    def apply(self, change: Change) -> int:
        """Make a change. Returns by how much it raises the weighted overdrafts."""
        cost = -sum(self._remove(holding) for holding, _, _ in change)
        for holding, drawn, card in change:
            holding.drawn, holding.card = drawn, card
            cost += self.add(holding)
        return cost

    def cost_of(self, change: Change) -> int:
        back = [(holding, holding.drawn, holding.card) for holding, _, _ in change]
        cost = self.apply(change)
        self.apply(back)
        return cost

    def weigh_more(self, key: tuple[int, str]) -> None:
        self._weights[key] += 1


def deal_unknown(
    setup: Mapping[str, Any], moments: Sequence[Moment], rng: Random
) -> tuple[Mapping[str, Any], tuple[str, ...]]:
    """A card that was played from an unknown hand is that card. The others come at random from what remains."""
    moves = [moment.move for moment in moments]
    holdings = _holdings(moments, rng)
    if not any(holding.is_unseen for holding in holdings):
        return setup, tuple(moves[1:])
    passes = Passes(moments)
    for holding in sorted(holdings, key=lambda each: each.is_free):
        if holding.is_free:
            weights = [max(0, passes.spare(holding, card)) for card in POWERS]
            holding.card = rng.choices(POWERS, weights if any(weights) else None)[0]
        passes.add(holding)
    _remove_overdrafts(passes, SPARE_STEPS + STEPS_A_CARD * len(holdings), rng)
    hands: list[list[str]] = [[] for _ in moments[0].state.hands]
    for holding in holdings:
        if holding.drawn:
            moves[holding.drawn] = f"draw {holding.card}"
        else:
            hands[holding.seat - 1].append(holding.card)
        if holding.is_free and holding.left < len(moves):
            moves[holding.left] = f"drop {holding.card}"
    return {**setup, "hands": [sorted(hand) for hand in hands]}, tuple(moves[1:])


def _holdings(moments: Sequence[Moment], rng: Random) -> list[Holding]:
    """Every card that was ever held. Which of a hand's unknown cards was played or dropped is chosen at random."""
    holdings: list[Holding] = []
    hands: dict[int, list[Holding]] = {seat: [] for seat in moments[0].state.seats}

    def draw(seat: int, number: int, card: str) -> None:
        holdings.append(Holding(seat, number, len(moments), card, card == UNKNOWN, card == UNKNOWN))
        hands[seat].append(holdings[-1])

    for seat, hand in enumerate(moments[0].state.hands, 1):
        for card in hand:
            draw(seat, 0, card)
    for number, moment in enumerate(moments[1:], 1):
        move, seat = read(moment.move), moment.events[0].seat
        if move.kind == "draw":
            draw(seat, number, move.names[0])
        elif move.kind in (*POWERS, "drop"):
            card, hand = move.names[0] if move.kind == "drop" else move.kind, hands[seat]
            fitting = [at for at, held in enumerate(hand) if held.card == card]
            holding = hand.pop(rng.choice(fitting or [at for at, held in enumerate(hand) if held.is_free]))
            holding.left, holding.card, holding.is_free = number, card, card == UNKNOWN
    return holdings


def _changes(holding: Holding, passes: Passes) -> Iterator[Change]:
    """Each other card, if the holding is free; and each exchange of draws with an unseen card that shared its hand."""
    if holding.is_free:
        yield from ([(holding, holding.drawn, card)] for card in POWERS if card != holding.card)
    nearby = (other for index in passes.during(holding) for card in POWERS for other in passes.held[index, card])
    for other in dict.fromkeys(nearby):
        is_in_same_hand = other.seat == holding.seat and other.drawn < holding.left and holding.drawn < other.left
        if is_in_same_hand and other.is_unseen and other.drawn != holding.drawn:
            yield [(holding, other.drawn, holding.card), (other, holding.drawn, other.card)]


def _remove_overdrafts(passes: Passes, most_steps: int, rng: Random) -> None:
    """Make the best change to an overdrawn kind. An overdraft that no change improves weighs more from then on."""
    for _ in range(most_steps):
        if not passes.overdrawn:
            return
        key = rng.choice(list(passes.overdrawn))
        changes = [change for holding in passes.held[key] if holding.is_unseen for change in _changes(holding, passes)]
        rng.shuffle(changes)
        cost, best = min(((passes.cost_of(change), change) for change in changes), key=itemgetter(0), default=(0, []))
        if cost <= 0:
            passes.apply(best)
        if cost >= 0:
            passes.weigh_more(key)
    raise BadInput("record.cannot-deal", "moves")
