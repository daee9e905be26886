"""A position of What's Up, and what a player may see of it."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from birdtable.core.game import make
from birdtable.core.wire.cards import COLOURS, DEALT, DECK, PLACES, Card, unflipped
from birdtable.core.wire.notation import FLIP_AT

SEATS = range(2, 5)
OPTIONS: dict[str, tuple[str, ...]] = {"placement": ("fixed", "free"), "score": ("birds", "cards")}
HOUSE_NUMBERS = {"stall": range(2, 61), "flocks": range(1, 5)}
_WAYS_TO_ADD = [(2.0 * n, ((unflipped(a), b), (unflipped(b), a))) for n, (a, b) in enumerate(DECK, 1)]
"""For the nth card of a shuffle: its n places times two sides, and what it shows and hides either way up."""
_FIRST_FLIPS = tuple(FLIP_AT[place] for place in DEALT)
_DEALT_PLACES: dict[str, Any] = dict.fromkeys(DEALT)

Flocks = tuple[int, ...]
"""A collection: the highest count held of each colour, in the order of `COLOURS`."""


class Rules(NamedTuple):
    placement: str = "fixed"
    score: str = "birds"
    stall: int = 8  # W14: the turns in a row with no take that end the game
    flocks: int | None = None  # W12: the complete flocks that win; None for the rulebook's number


class State(NamedTuple):
    """A position. Its dicts are keyed by place, and are never changed once it holds them."""

    rules: Rules
    flocks: tuple[Flocks, ...]
    shown: dict[str, Card] = {}  # noqa: RUF012  # the table as all see it
    hidden: dict[str, str] = {}  # noqa: RUF012  # the backs that nobody had seen when the table was laid
    flips: tuple[str, ...] = ()  # the flip of each card on the table
    taken: tuple[Card, ...] = ()  # one taken before the record begins has an unknown back
    next: int | None = 1
    lifted: str | None = None  # the place of a card that waits for its `put`
    dry: int = 0  # turns in a row with no take
    turns: int = 0  # flips so far
    end: str | None = None
    winners: tuple[int, ...] = ()

    def __hash__(self) -> int:
        return hash((self.flocks, *self.shown.items(), self.turns))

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
        """Place → its card, with its back whether or not anyone has seen it."""
        return {at: card if card.flipped else unflipped(card.up, self.hidden[at]) for at, card in self.shown.items()}

    def with_table(self, table: Mapping[str, Card]) -> "State":
        """The same position with these cards on the table."""
        cards = [(place, table[place]) for place in PLACES if place in table]
        return self._replace(
            shown={place: card if card.flipped else unflipped(card.up) for place, card in cards},
            hidden={place: card.down for place, card in cards if not card.flipped},
            flips=tuple(FLIP_AT[place] for place, _ in cards),
        )

    @property
    def cards(self) -> list[Card]:
        """All 30: those on the table, then those taken."""
        return [*self.table.values(), *self.taken]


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
    cards: list[tuple[Card, str]] = []
    for ways, sides in _WAYS_TO_ADD:  # each card goes in anywhere among those before it, with either side up
        way = int(rng.random() * ways)
        cards.insert(way // 2, sides[way % 2])
    shown, hidden = _DEALT_PLACES.copy(), _DEALT_PLACES.copy()  # faster to fill than dicts that have to grow
    for place, card in zip(DEALT, cards, strict=True):
        shown[place], hidden[place] = card
    return State(rules, ((0,) * len(COLOURS),) * players, shown, hidden, _FIRST_FLIPS)


def observe(state: State, seat: int | None) -> View:
    rules, flocks, shown, _, _, taken, mover, lifted, dry, turns, end, winners = state[:]
    return make(View, (seat, rules, shown.copy(), flocks, taken, mover, lifted, dry, turns, end, winners))
