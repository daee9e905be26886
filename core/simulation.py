"""Many games between bots, one after another, on the engine."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, SupportsIndex

from birdtable.core.bots import bot
from birdtable.core.castle.cards import Cards
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES, game_name, next_move, rules_for
from birdtable.core.game import BadInput, Bot
from birdtable.core.reading import as_list, as_mapping, quote


class Match(NamedTuple):
    """What is to be played, once it has been checked."""

    game: str
    bots: tuple[Bot, ...]
    games: int
    rules: Any
    castles: tuple[Cards, ...] | None  # the same in every game, in place of a deal


def read_match(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    rules: Mapping[str, Any] | None,
    flick_chance: Fraction | float | str,
    castles: Sequence[Sequence[str]] | None,
) -> Match:
    """Check the arguments of `simulate`. Raises `BadInput`."""
    game = game_name(game)
    seated = tuple(given if callable(given) else bot(game, given) for given in as_list(bots, "bots"))
    in_force, chance = rules_for(game, len(seated), as_mapping(rules or {}, "rules")), read_flick_chance(flick_chance)
    if isinstance(games, bool) or not isinstance(games, SupportsIndex) or games < 1:
        raise BadInput("simulate.not-a-count", "games", value=quote(games))
    module, rng = GAMES[game], Random(0)
    setup = module.deal(in_force, len(seated), rng)
    if castles is not None and "castles" not in setup:
        raise BadInput("simulate.no-castles", "castles")
    if castles is not None:
        setup["castles"] = tuple(castles)
    module.check_deal(in_force, len(seated), setup)
    first = module.assume(module.start(in_force, len(seated), setup), chance)
    return Match(game, seated, int(games), first.rules, None if castles is None else first.castles)


def _start(match: Match, rng: Random) -> Any:
    game, seats = GAMES[match.game], len(match.bots)
    if match.castles is None:
        return game.shuffled(match.rules, seats, rng)
    return game.start(match.rules, seats, game.deal(match.rules, seats, rng) | {"castles": match.castles})


def play_match(match: Match, seed: int | None) -> Iterator[Any]:
    """The last position of each game."""
    rng = Random(None if seed is None else str(seed))  # as text, since `Random` treats the numbers -1 and 1 alike
    step = GAMES[match.game].step
    for _ in range(match.games):
        state = _start(match, rng)
        while not state.end:
            state, _events = step(state, next_move(state, match.bots, rng))
        yield state


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    games: int,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    flick_chance: Fraction | float | str = FLICK_CHANCE,
    castles: Sequence[Sequence[str]] | None = None,
) -> Iterator[Any]:
    """The last position of each game. `birdtable.explorer.simulate` makes a frame, and is often far faster."""
    return play_match(read_match(game, bots, games, rules, flick_chance, castles), seed)
