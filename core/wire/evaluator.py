"""The chance to win What's Up. This module meets `game.Evaluator`.

It tries flips on a `compact` position, and asks the net wherever the winner is not yet sure.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from birdtable.core.game import Chances, Decision, Moment, Refusal
from birdtable.core.wire import compact
from birdtable.core.wire.cards import BACKS, FACES, UNSEEN
from birdtable.core.wire.compact import CARDS
from birdtable.core.wire.compacting import CARD, compacted, mover_of
from birdtable.core.wire.features import Needs, changes, features, head, needs
from birdtable.core.wire.net import fitted
from birdtable.core.wire.rules import choices
from birdtable.core.wire.state import State, View, observe

MARGIN = 0.05
_OUTCOME = {f"{face}/{back}": card for card, (face, back) in enumerate(CARDS)}
_SHOWING = {face: {f"{face}/{back}": CARD[face, back] for back in BACKS[face]} for face in FACES}


class Base(NamedTuple):
    """The net's input for the collections and dry turns after a flip, with the table still as it was before it.

    All flips that take the same face, or none, share one. Each then changes only the features of its own card.
    """

    needs: Needs
    features: list[int]
    sums: int


class Origin:
    """The view from which flips are tried: its compact position, and each `Base` that they have needed so far."""

    def __init__(self, view: View) -> None:
        self.table, self._bases = view.table, dict[tuple[int, int], Base]()
        self.setting, self.position = compacted(view)

    def base(self, after: compact.Position) -> Base:
        key = after.collections, after.dry
        if key not in self._bases:
            mixed = compact.Position(*after[:3], *self.position[3:])
            wanted = needs(self.setting, mixed)
            found = features(self.setting, mixed, wanted)
            self._bases[key] = Base(wanted, found, fitted().sums(found))
        return self._bases[key]


class Position(NamedTuple):
    """The position of a view, or the one after a single flip from it."""

    origin: Origin
    cards: compact.Position
    mover: int  # from 0
    flipped: int | None = None


def position(view: View) -> Position:
    origin = Origin(view)
    return Position(origin, origin.position, mover_of(view))


def is_exact(position: Position) -> bool:
    return bool(compact.sure_winners(position.origin.setting, position.cards))


def chances(position: Position) -> Chances:
    origin, cards, mover, flipped = position
    setting = origin.setting
    if winners := compact.sure_winners(setting, cards):
        found = tuple([(winners >> seat & 1) / winners.bit_count() for seat in range(setting.players)])
    else:
        net = fitted()
        wanted, before, sums = origin.base(cards)
        for place, feature in () if flipped is None else changes(setting, cards, wanted, flipped):
            if feature != before[place]:
                sums += net.rows[feature] - net.rows[before[place]]
        found = net.chances(sums, head(setting, cards), setting.players)
    return found[-mover:] + found[:-mover]


def outcomes(position: Position, choice: str) -> Mapping[str, float]:
    """A flip's outcome is written as the card that it turns, `R1/P1`, so that cards that look alike share theirs."""
    kind, _, place = choice.partition(" ")
    if kind == "put":
        return {"put": 1}
    if place not in position.origin.table:
        raise Refusal("W5", "no-card", place=place)
    (face, back, _), odds = position.origin.table[place], position.origin.setting.odds
    if back != UNSEEN:
        return {f"{face}/{back}": 1}
    return {outcome: odds[card] for outcome, card in _SHOWING[face].items() if odds[card]}


def comes_first(position: Position, choice: str) -> None:
    """A turn has one flip, so none can be put off."""


def after(position: Position, seat: int, move: str) -> Position:
    if move == "put":
        return position
    origin, cards, mover, _ = position
    card = _OUTCOME[move]
    return Position(origin, compact.flip(origin.setting, cards, card), (mover + 1) % origin.setting.players, card)


def decisions(state: State, moment: Moment) -> Iterator[Decision]:
    """The decision behind a flip. A `put` is no decision, since a card's place changes nothing."""
    kind, _, seat, facts = moment.events[0]
    if kind != "put":
        flip, card = f"flip {facts['place']}", f"{facts['was']}/{facts['face']}"
        yield Decision(observe(state, seat), choices(state, seat), flip, card)
