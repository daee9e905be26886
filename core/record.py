"""A record is a deal or a position, and the moves since. Any position comes from calling `step` on each move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any

from birdtable.core.bots import bots_by_seat
from birdtable.core.display import record_html
from birdtable.core.engine import GAMES, game_name, play_out, rules_for, step
from birdtable.core.game import BadInput, Bot, Moment
from birdtable.core.reading import as_names

MOST_MOVES = 20_000


@dataclass(frozen=True)
class Record:
    """A game as it is saved. `captions` go by move number, 0 for the deal; `extra` keeps any other keys."""

    game: str
    players: tuple[str, ...]
    setup: Mapping[str, Any]
    rules: Mapping[str, Any] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    title: str = ""
    captions: Mapping[int, str] = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict)
    unread_setup: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """Keys of a `birdtable/1` file's `setup` that only `birdtable/2` reads. They are kept, and change nothing."""

    def then(self, *moves: str) -> "Record":
        """This record with more moves. They are checked when it is replayed."""
        return replace(self, moves=(*self.moves, *moves))

    def upto(self, count: int) -> "Record":
        """This record cut after so many moves."""
        captions = {number: text for number, text in self.captions.items() if number <= count}
        return replace(self, moves=self.moves[:count], captions=captions)

    def _repr_html_(self) -> str:
        """What marimo and Jupyter show."""
        return record_html(self)


def deal(game: str, players: Sequence[str], rules: Mapping[str, Any] | None = None, seed: int | None = None) -> Record:
    """A new game. The same seed gives the same deal."""
    game, rules = game_name(game), dict(rules or {})
    setup = GAMES[game].deal(rules_for(game, len(players), rules), len(players), Random(seed))
    return Record(game, as_names(players), setup, rules, extra={} if seed is None else {"seed": seed})


def replay(record: Record) -> list[Moment]:
    """The deal and then each move, so that `replay(record)[n]` is the moment after move n."""
    players = len(record.players)
    state = GAMES[record.game].start(rules_for(record.game, players, record.rules), players, record.setup)
    moments = [Moment("", state, ())]
    for number, move in enumerate(record.moves, 1):
        try:
            state, events = step(state, move)
        except BadInput as error:
            error.move = number
            raise
        moments.append(Moment(move, state, events))
    return moments


def replay_assuming(record: Record, flick_chance: Fraction) -> list[Moment]:
    """`replay`, with the chance that odds and bots are to give a flick."""
    assume = GAMES[record.game].assume
    return [moment._replace(state=assume(moment.state, flick_chance)) for moment in replay(record)]


def position(record: Record) -> Any:
    """The position after a record's last move."""
    return replay(record)[-1].state


def as_position(record: Record, seat: int | None = None, reveal: bool = False) -> Record:
    """A record with no moves that begins where this one stops; for a finished game, just before its last move.

    It holds what a seat knows, or with no seat an onlooker. With `reveal` it holds every card that the record does.
    """
    state = next(moment.state for moment in reversed(replay(record)) if not moment.state.end)
    return Record(record.game, record.players, GAMES[record.game].setup_of(state, seat, reveal), record.rules)


def deal_unknown(record: Record, seed: int | None = None) -> Record:
    """The same game, with its unknown cards dealt fairly from what remains. The same seed gives the same cards."""
    rng = Random(None if seed is None else f"unknown cards {seed}")  # unrelated to the moves that `play` draws
    setup, moves = GAMES[record.game].deal_unknown(record.setup, replay(record), rng)
    return replace(record, setup=setup, moves=moves)


def play(record: Record, bots: Sequence[str | Bot], seed: int | None = None) -> Record:
    """A record played on to its ending, with a bot or a bot's name in each seat. Any unknown cards are dealt first."""
    players = bots_by_seat(record.game, bots)
    if len(players) != len(record.players):
        raise BadInput("record.length", "bots", found=len(players), wanted=len(record.players))
    record = deal_unknown(record, seed)
    return record.then(*(move for move, _ in play_out(position(record), players, Random(seed), len(record.moves))))
