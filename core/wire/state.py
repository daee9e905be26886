"""A position of What's Up, and what a player may see of it."""

from collections.abc import Mapping
from operator import itemgetter
from random import Random
from typing import NamedTuple

from birdtable.core.wire.cards import COLOURS, DEALT, DECK, FACES, INDEX, PLACES, UNSEEN, Card
from birdtable.core.wire.notation import FLIPS

SEATS = range(2, 5)
OPTIONS = {"placement": ("fixed", "free"), "score": ("birds", "cards")}
HOUSE_NUMBERS = {"stall": range(2, 61), "flocks": range(1, 5)}
_FACE_ONLY = {face: Card(face, UNSEEN) for face in FACES}
_WAYS_TO_ADD = [(2.0 * n, (Card(one, other), Card(other, one))) for n, (one, other) in enumerate(DECK, 1)]
"""For the nth card of a shuffle: its n places times two sides, and the card either way up."""
_FIRST_FLIPS = tuple(FLIPS[INDEX[place]] for place in DEALT)
_TO_SLOTS = itemgetter(*(DEALT.index(place) if place in DEALT else len(DEALT) for place in PLACES))
"""Spreads 30 cards over `PLACES`. Each other place gets the item that follows the cards, which is None."""

Flocks = tuple[int, ...]
"""A collection: the highest count held of each colour, in the order of `COLOURS`."""


class Rules(NamedTuple):
    placement: str = "fixed"
    score: str = "birds"
    stall: int = 8  # W14: the turns in a row with no take that end the game
    flocks: int | None = None  # W12: the complete flocks that win; None for the rulebook's number


class State(NamedTuple):
    rules: Rules
    slots: tuple[Card | None, ...]  # in the order of PLACES
    flocks: tuple[Flocks, ...]
    taken: tuple[Card, ...] = ()  # one taken before the record begins has an unknown back
    next: int | None = 1
    lifted: str | None = None  # the place of a card that waits for its `put`
    dry: int = 0  # turns in a row with no take
    turns: int = 0  # flips so far
    end: str | None = None
    winners: tuple[int, ...] = ()
    flips: tuple[str, ...] = ()  # the flip of each card in `slots`, kept for speed; empty until `step` has listed them

    @property
    def game(self) -> str:
        return "wire"

    @property
    def seats(self) -> range:
        return range(1, len(self.flocks) + 1)

    @property
    def from_deal(self) -> bool:
        """Whether a record that begins here begins with a fresh deal."""
        table = self.table
        is_untouched = not self.dry and not any(card.flipped for card in table.values())
        return tuple(table) == DEALT and self.next == 1 and is_untouched

    @property
    def table(self) -> dict[str, Card]:
        return {place: card for place, card in zip(PLACES, self.slots, strict=True) if card}

    @property
    def cards(self) -> list[Card]:
        """All 30: those on the table, then those taken."""
        return [*filter(None, self.slots), *self.taken]


class View(NamedTuple):
    """What a watcher who forgets nothing knows: a card that was never flipped has `down == UNSEEN`."""

    seat: int | None
    rules: Rules
    table: Mapping[str, Card]
    flocks: tuple[Flocks, ...]
    taken: tuple[Card, ...]
    next: int | None
    lifted: str | None
    dry: int
    turns: int
    end: str | None
    winners: tuple[int, ...]

    @property
    def game(self) -> str:
        return "wire"

    @property
    def cards(self) -> list[Card]:
        """All 30: those on the table, then those taken."""
        return [*self.table.values(), *self.taken]


def shuffled(rules: Rules, players: int, rng: Random) -> State:
    """W4, for a game that needs no record: what `start` makes of `deal`, without writing the cards down."""
    cards: list[Card | None] = [None]
    for ways, sides in _WAYS_TO_ADD:  # each card goes in anywhere among those before it, with either side up
        way = int(rng.random() * ways)
        cards.insert(way // 2, sides[way % 2])
    return State(rules, _TO_SLOTS(cards), ((0,) * len(COLOURS),) * players, flips=_FIRST_FLIPS)


def observe(state: State, seat: int | None) -> View:
    lying = zip(PLACES, state.slots, strict=True)
    table = {place: card if card.flipped else _FACE_ONLY[card.up] for place, card in lying if card}
    return View(
        seat, state.rules, table, state.flocks, state.taken, state.next, state.lifted, state.dry, state.turns,
        state.end, state.winners,
    )  # fmt: skip
