"""Many games between bots, one after another, on the engine."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, SupportsIndex

from birdtable.core.bots import seated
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
    fixed: Mapping[str, Any]  # the parts of `setup` that are the same in every game, and not dealt
    blank: Record  # what the record of each game begins as
    head_starts: tuple[int, ...] = ()  # if any: by seat, how many cards fewer its castle is dealt


def read_match(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    rules: Mapping[str, Any] | None = None,
    flick_chance: Fraction | float | str | None = None,
    **fixed: Any,
) -> Match:
    """Check the arguments of `simulate`. Raises `BadInput`."""
    game, rules = game_name(game), as_mapping(rules or {}, "rules")
    module, players = GAMES[game], seated(game, bots)
    in_force = rules_for(game, len(players), rules)
    if isinstance(games, bool) or not isinstance(games, SupportsIndex) or games < 1:
        raise BadInput("simulate.not-a-count", "games", value=quote(games))
    dealt, fixed = module.deal(in_force, len(players), Random(0)), {k: v for k, v in fixed.items() if v is not None}
    for key in fixed.keys() - dealt.keys():
        raise BadInput(f"simulate.no-{key}", key)
    module.check_deal(in_force, len(players), dealt | fixed)
    first, tidy = (
        assuming(module.start(in_force, len(players), dealt | fixed), flick_chance),
        module.tidy(dealt | fixed),
    )
    blank = Record(game, _names(bots), {}, dict(rules))
    return Match(game, players, int(games), first.rules, {key: tidy[key] for key in fixed}, blank)


def _names(bots: Sequence[str | Bot]) -> tuple[str, ...]:
    """What a record calls its bots: each by its name and its seat."""
    names = (each.strip() if isinstance(each, str) else getattr(each, "__name__", type(each).__name__) for each in bots)
    return tuple(f"{name[: LONGEST_NAME - 4]} ({seat})" for seat, name in enumerate(names, 1))


def first_position(match: Match, rng: Random) -> Any:
    """A new deal for one of its games."""
    game, seats = GAMES[match.game], len(match.bots)
    if not match.fixed and not match.head_starts:
        return game.shuffled(match.rules, seats, rng)
    setup = {**game.deal(match.rules, seats, rng), **match.fixed}
    for seat, fewer in enumerate(match.head_starts):
        setup["castles"][seat] = setup["castles"][seat][fewer:]
    return game.start(match.rules, seats, setup)


class _QuickRandom(Random):
    """Draws just what `Random` draws, but makes a `choice` in one call, which is a tenth of a quick bot's game."""

    def choice(self, seq: Any) -> Any:
        if not (count := len(seq)):
            return super().choice(seq)
        while (index := self.getrandbits(count.bit_length())) >= count:
            pass
        return seq[index]


def _generator(seed: int | None) -> Random:
    """The seed goes in as text, since `Random` treats the numbers -1 and 1 alike."""
    return _QuickRandom(None if seed is None else str(seed))


def play_match(match: Match, seed: int | None) -> Iterator[Any]:
    """The last position of each game."""
    finish, rng = GAMES[match.game].finish, _generator(seed)
    return (finish(first_position(match, rng), match.bots, rng) for _ in range(match.games))


def record_match(match: Match, seed: int | None) -> Iterator[tuple[Record, Any]]:
    """The same games as `play_match`: each one's record, and its last position."""
    game, blank, rng = GAMES[match.game], match.blank, _generator(seed)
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
    match = read_match(game, bots, games, rules, flick_chance, castles=castles)
    return (record for record, _ in record_match(match, seed)) if records else play_match(match, seed)
