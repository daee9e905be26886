"""What the two games have in common: the protocol that they meet, their events and their errors."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from operator import mul
from random import Random
from typing import Any, NamedTuple, Protocol

from birdtable.core.display import error_text

Chances = tuple[float, ...]
"""Each seat's chance to win, by seat."""

WAIT = "wait"
"""The choice of a seat that may play out of turn and does not."""

make = tuple.__new__
"""`make(Kind, fields)` gives a named tuple in half the time that its constructor takes. Simulations make millions."""

Bot = Callable[[Any, Sequence[str], Random], str]
"""A bot is given its seat's view, its choices and a random generator, and returns one of the choices."""


class Event(NamedTuple):
    """Something that a move caused, with the id of the rule behind it."""

    kind: str
    rule: str
    seat: int
    facts: Mapping[str, Any]


class Moment(NamedTuple):
    """A move, the position after it and what happened. The deal is a moment with no move."""

    move: str
    state: Any
    events: tuple[Event, ...]


class Prompt(NamedTuple):
    """A seat that has something to decide, and what it may choose."""

    seat: int
    choices: tuple[str, ...]


class Decision(NamedTuple):
    """What a seat saw, what it could choose and what it chose."""

    view: Any
    choices: tuple[str, ...]
    choice: str
    outcome: str | None  # what chance made of the choice, for `Evaluator.after`; None if nobody saw


class BadInput(ValueError):
    """Input that cannot be used.

    `reason` is the key of a message and `facts` fill it in. `where` is the place in the input,
    and `move` the number of the move, where those are known.
    """

    rule: str | None = None
    move: int | None = None
    advice: str | None = None  # the key of a further message, which says what to do

    def __init__(self, reason: str, where: str = "", **facts: Any) -> None:
        super().__init__(reason)
        self.reason, self.where, self.facts = reason, where, facts

    def __str__(self) -> str:
        return error_text(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets any subclass be pickled, whatever its constructor takes, so that it can come from another process."""
        return _blank_error, (type(self), self.reason), vars(self)


def _blank_error(kind: type[BadInput], reason: str) -> BadInput:
    return kind.__new__(kind, reason)


class BotFailed(BadInput):
    """A bot raised an exception, or returned something that it was not offered. `view` is what it was shown."""

    def __init__(self, reason: str, move: int, view: Any, **facts: Any) -> None:
        super().__init__(f"record.bot-{reason}", number=view.seat, view=repr(view), **facts)
        self.move, self.view = move, view


class Refusal(BadInput):
    """A well-formed move that a rule forbids."""

    rule: str

    def __init__(self, rule: str, reason: str, **facts: Any) -> None:
        super().__init__(f"refusal.{reason}", **facts)
        self.rule = rule


class State(Protocol):
    """What any position tells, whichever the game. Seats count from 1."""

    @property
    def game(self) -> str: ...
    @property
    def seats(self) -> range: ...
    @property
    def next(self) -> int | None: ...
    @property
    def end(self) -> str | None: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def turns(self) -> int: ...


class Evaluator(Protocol):
    """A game's module `evaluator` meets this protocol. Its positions are its own, and hold only what a view shows."""

    MARGIN: float  # two worths that differ by this much are clear of the estimates' error

    def position(self, view: Any) -> Any: ...

    def outcomes(self, position: Any, choice: str) -> Mapping[str, float]:
        """What chance can make of a choice, with weights. Outcomes that are worth the same may be given as one."""

    def comes_first(self, position: Any, choice: str) -> str | None:
        """Another choice that cannot be worse, since this one could follow it to the same effect; else None."""

    def after(self, position: Any, seat: int, move: str) -> Any:
        """The position after one of a seat's `outcomes`."""

    def chances(self, position: Any) -> Chances:
        """Each seat's chance to win."""

    def is_exact(self, position: Any) -> bool:
        """Whether `chances` needs no estimate."""

    def decisions(self, state: Any, moment: Moment) -> Iterator[Decision]:
        """What the seats decided between a position and the moment that followed it."""


def mean_chances(weighted: Sequence[tuple[float, Chances]]) -> Chances:
    """
    >>> mean_chances([(1, (1.0, 0.0)), (3, (0.0, 1.0))])
    (0.25, 0.75)
    """
    if len(weighted) == 1:
        return weighted[0][1]
    weights, by_outcome = zip(*weighted, strict=True)
    total = sum(weights)
    return tuple([sum(map(mul, weights, seat)) / total for seat in zip(*by_outcome, strict=True)])


class Game(Protocol):
    """A game's package meets this protocol. Moves and choices are strings in their standard spelling."""

    TITLES: tuple[str, ...]  # the names under which it was published
    SEATS: range  # how many can play
    OPTIONS: dict[str, tuple[str, ...]]  # each option's values, the default first
    HOUSE_NUMBERS: dict[str, range]  # the house rules that are whole numbers, with the values that each may have
    ENDINGS: dict[str, str]  # each way in which it can end, with the id of its rule
    BOT_NAMES: tuple[str, ...]  # its bots besides `best`, as a message lists them
    TALLY: str  # what `tally` counts, as the name of a column
    POSITION_KEYS: tuple[str, ...]  # the keys of `setup` that `birdtable/2` reads and `birdtable/1` does not

    @property
    def evaluator(self) -> Evaluator: ...

    def read_rules(self, given: Mapping[str, Any], players: int) -> Any:
        """The options in force, the defaults filled in."""

    def deal(self, rules: Any, players: int, rng: Random) -> dict[str, Any]:
        """A shuffled `setup`."""

    def start(self, rules: Any, players: int, setup: Mapping[str, Any]) -> Any:
        """The position before the first move. `setup` is a deal or any position."""

    def check_deal(self, rules: Any, players: int, setup: Mapping[str, Any]) -> None:
        """Raise `BadInput` unless `setup` lists a whole deal with every card known, as `birdtable/1` must."""

    def in_version_1(
        self, rules: Any, players: int, setup: Mapping[str, Any], moves: Sequence[str]
    ) -> tuple[dict[str, Any], tuple[str, ...]] | None:
        """The same setup and moves as `birdtable/1` writes them, or None if they need `birdtable/2`."""

    def setup_of(self, state: Any, seat: int | None, reveal: bool = False) -> dict[str, Any]:
        """The `setup` of an unfinished position, as a seat or an onlooker knows it; with `reveal`, hiding nothing."""

    def deal_unknown(
        self, setup: Mapping[str, Any], moments: Sequence[Moment], rng: Random
    ) -> tuple[Mapping[str, Any], tuple[str, ...]]:
        """The setup and the moves of a replayed game, with its unknown cards dealt fairly from what remains."""

    def shuffled(self, rules: Any, players: int, rng: Random) -> Any:
        """The position of a fresh deal, for a game that needs no record."""

    def arrange(self, rules: Any, players: int, castles: Sequence[Sequence[str]]) -> Any:
        """Something whose `shuffled` deals these castles. Raises `BadInput`, always in a game that has none."""

    def assume(self, state: Any, flick_chance: Fraction) -> Any:
        """The same position or view, with the chance of a flick that odds and bots assume, if the game has flicks."""

    def tidy(self, setup: Mapping[str, Any]) -> dict[str, Any]:
        """A valid `setup`, with its cards in their standard spelling."""

    def parse(self, text: str, version: int = 2) -> str:
        """The standard spelling of a move that is well-formed in that version of the record's format."""

    def step(self, state: Any, move: str) -> tuple[Any, tuple[Event, ...]]:
        """The position after a move, and what happened."""

    def step_legal(self, state: Any, move: str) -> tuple[Any, tuple[Event, ...]]:
        """`step` for a move that is known to be legal, and need not be checked again."""

    def next_move(self, state: Any, bots: Sequence[Bot], rng: Random, number: int) -> str:
        """The move that the bots and chance make next. `number` is its number, for the error of a bot that fails."""

    def finish(self, state: Any, bots: Sequence[Bot], rng: Random) -> Any:
        """The last position of `play_out` from a deal with no unknown card. It is faster, since it keeps no other."""

    def choices(self, state: Any, seat: int) -> tuple[str, ...]:
        """What a seat may choose now. Chance then turns the choice into a move."""

    def prompts(self, state: Any) -> Sequence[Prompt]:
        """Whom to ask, in order: any seats that may cut in or `WAIT`, then the seat whose turn it is."""

    def outcomes(self, state: Any, choice: str) -> Mapping[str, int]:
        """The moves that a choice can become, with their weights. The caller must not change them."""

    def observe(self, state: Any, seat: int | None) -> Any:
        """What a seat may see; with None, what an onlooker may."""

    def summary(self, state: Any) -> dict[str, Any]:
        """The position as `birdtable replay --json` prints it."""

    def tally(self, state: Any) -> Sequence[int]:
        """Each seat's score, or whatever else `TALLY` names."""

    def find_bot(self, name: str, best: Bot) -> Bot | None:
        """The bot of that name, which is in lower case. `best` is given, for bots that lean on it."""

    def odds_summary(self, view: Any) -> dict[str, Any]:
        """The exact odds, as `birdtable odds --json` prints them."""

    def review_moves(self, moments: Sequence[Moment]) -> Sequence[Any]:
        """The exact facts of each flip, roll, flick or power card. Each has `number`, `turn` and `seat`."""

    def review_summary(self, move: Any, moves: Sequence[str], wins: Sequence[Chances]) -> dict[str, Any]:
        """The game's own part of what `birdtable review --json` prints of a `Judged` move."""
