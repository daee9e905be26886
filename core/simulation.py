"""Many games between bots, one after another, on the engine."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, SupportsIndex

from birdtable.core.bots import bots_by_seat
from birdtable.core.engine import GAMES, assuming, game_name, play_out, rules_for
from birdtable.core.game import BadInput, Bot
from birdtable.core.reading import LONGEST_NAME, as_mapping, quote
from birdtable.core.record import Record


class Match(NamedTuple):
    """What is to be played, once it has been checked."""

    game: str
    bots: tuple[Bot, ...]
    games: int
    rules: Any
    blank: Record  # what the record of each game begins as
    arranged: Any = None  # if the deal is not left wholly to chance, what deals in the game's place


def read_match(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    rules: Mapping[str, Any] | None = None,
    flick_chance: Fraction | float | str | None = None,
    castles: Sequence[Sequence[str]] | None = None,
) -> Match:
    """Check the arguments of `simulate`. Raises `BadInput`."""
    game, rules = game_name(game), as_mapping(rules or {}, "rules")
    module, players = GAMES[game], bots_by_seat(game, bots)
    in_force, seats = rules_for(game, len(players), rules), len(players)
    if isinstance(games, bool) or not isinstance(games, SupportsIndex) or games < 1:
        raise BadInput("simulate.not-a-count", "games", value=quote(games))
    arranged = None if castles is None else module.arrange(in_force, seats, castles)
    in_force = assuming(module.shuffled(in_force, seats, Random(0)), flick_chance).rules
    return Match(game, players, int(games), in_force, Record(game, _names(bots), {}, dict(rules)), arranged)


def _names(bots: Sequence[str | Bot]) -> tuple[str, ...]:
    """What a record calls its bots: each by its name and its seat."""
    names = (each.strip() if isinstance(each, str) else getattr(each, "__name__", type(each).__name__) for each in bots)
    return tuple(f"{name[: LONGEST_NAME - 4]} ({seat})" for seat, name in enumerate(names, 1))


def first_position(match: Match, rng: Random) -> Any:
    """A new deal for one of its games."""
    return (match.arranged or GAMES[match.game]).shuffled(match.rules, len(match.bots), rng)


class _QuickRandom(Random):
    """Draws just what `Random` draws, but makes a `choice` in one call, which is a tenth of a quick bot's game."""

    def choice(self, seq: Any) -> Any:
        if not (count := len(seq)):
            return super().choice(seq)
        while (index := self.getrandbits(count.bit_length())) >= count:
            pass
        return seq[index]


def seeded(seed: int | None) -> Random:
    """A simulation's random generator. The seed goes in as text, since `Random` treats -1 and 1 alike."""
    return _QuickRandom(None if seed is None else str(seed))


def play_match(match: Match, seed: int | None) -> Iterator[Any]:
    """The last position of each game."""
    finish, rng = GAMES[match.game].finish, seeded(seed)
    return (finish(first_position(match, rng), match.bots, rng) for _ in range(match.games))


def record_match(match: Match, seed: int | None) -> Iterator[tuple[Record, Any]]:
    """The same games as `play_match`: each one's record, and its last position."""
    game, blank, rng = GAMES[match.game], match.blank, seeded(seed)
    for _ in range(match.games):
        first = first_position(match, rng)
        moves, positions = zip(*play_out(first, match.bots, rng), strict=True)
        yield Record(blank.game, blank.players, game.setup_of(first, None, True), blank.rules, moves), positions[-1]


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    flick_chance: Fraction | float | str | None = None,
    castles: Sequence[Sequence[str]] | None = None,
    records: bool = False,
) -> Iterator[Any]:
    """The last position of each game, or with `records` its `Record`.

    `birdtable.explorer.simulate` makes a frame, and is often far faster.
    """
    match = read_match(game, bots, games, rules, flick_chance, castles)
    return (record for record, _ in record_match(match, seed)) if records else play_match(match, seed)
