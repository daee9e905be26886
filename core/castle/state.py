"""A position of the Angry Birds Card Game, and what a player may see of it."""

from fractions import Fraction
from typing import NamedTuple

from birdtable.core.castle.cards import CASTLE_SIZE, DECK, DIE, Cards, Dice
from birdtable.core.game import make

SEATS = range(2, 6)
OPTIONS: dict[str, tuple[str, ...]] = {
    "knock": ("one", "two"),
    "pig": ("all", "one"),
    "boom": ("any", "front"),
    "draw": ("miss", "never"),
    "flick": ("next-turn", "same-turn"),
    "powers": ("on", "off"),
}
HOUSE_NUMBERS = {"size": range(1, 13)}
ENGLISH_RULES = {"knock": "two", "pig": "one"}
FLICK_CHANCE = Fraction(1, 3)


class Rules(NamedTuple):
    knock: str = "one"
    pig: str = "all"
    boom: str = "any"
    draw: str = "miss"
    flick: str = "next-turn"
    powers: str = "on"
    deck: tuple[tuple[str, int], ...] = tuple(DECK.items())
    size: int = CASTLE_SIZE  # C4: the structure cards dealt to each
    die: Cards = DIE  # C3: the six faces of each die
    flick_chance: Fraction = FLICK_CHANCE  # no rule, but an assumption of bots and odds: see `assume`


class Turn(NamedTuple):
    """What has happened so far in the current turn."""

    at_king: bool = False  # the castle was already cleared when the turn came
    begun: bool = False
    played: str | None = None  # its one `plus`, `pig` or `boom`
    dice: Dice | None = None
    knocked: Cards = ()
    stands: bool = False  # the roll can still be cancelled
    flicked: bool = False
    closed: bool = False  # `end` was played, and a draw is owed


class State(NamedTuple):
    rules: Rules
    castles: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    power_pile: Cards  # piles are sorted: the move says which card comes. See `piles.py`
    structure_pile: Cards
    skips: tuple[int, ...]  # turns that each seat is still to lose
    discards: Cards = ()
    turn: Turn = Turn()
    next: int | None = 1
    turns: int = 0  # turns begun so far
    end: str | None = None
    winners: tuple[int, ...] = ()
    from_deal: bool = True  # the record began with a fresh deal, so it is known when the power pile runs out

    @property
    def game(self) -> str:
        return "castle"

    @property
    def seats(self) -> range:
        return range(1, len(self.castles) + 1)


class MutableState:
    """A copy of a position, on which moves are made. Only `rules.py` makes one, and it returns it `frozen`."""

    __slots__ = State._fields
    seats = State.seats

    def __init__(self, state: State) -> None:
        (
            self.rules, self.castles, self.hands, self.power_pile, self.structure_pile, self.skips, self.discards,
            self.turn, self.next, self.turns, self.end, self.winners, self.from_deal,
        ) = state[:]  # fmt: skip

    def frozen(self) -> State:
        return make(State, (
            self.rules, self.castles, self.hands, self.power_pile, self.structure_pile, self.skips, self.discards,
            self.turn, self.next, self.turns, self.end, self.winners, self.from_deal,
        ))  # fmt: skip


class View(NamedTuple):
    """A position less the other seats' hands and the power pile. The structure pile follows from the castles."""

    seat: int | None
    rules: Rules
    castles: tuple[Cards, ...]
    hand: Cards
    hand_sizes: tuple[int, ...]
    structure_pile: Cards
    skips: tuple[int, ...]
    discards: Cards
    turn: Turn
    next: int | None
    turns: int
    end: str | None
    winners: tuple[int, ...]

    @property
    def game(self) -> str:
        return "castle"


def observe(state: State, seat: int | None) -> View:
    hands = state.hands
    return make(View, (
        seat, state.rules, state.castles, hands[seat - 1] if seat and 0 < seat <= len(hands) else (),
        tuple(map(len, hands)), state.structure_pile, state.skips, state.discards, state.turn, state.next, state.turns,
        state.end, state.winners,
    ))  # fmt: skip
