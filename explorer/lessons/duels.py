"""Games of What's Up between a bot that remembers K flips and an opponent, who take turns to start."""

from functools import cache, lru_cache
from itertools import count

import polars as pl

from birdtable.core import bot, deal, play, replay, wire
from birdtable.core.wire.rules import needs
from birdtable.explorer.simulation.frames import simulate

OPPONENTS = ("perfect", "random")
LONG_RUN = 100_000
_SEATS = ("1", "2")


@lru_cache(maxsize=128)
def duels(k: int, opponent: str, games: int, seed: int) -> pl.Series:
    """The share of each game that `memory-K` wins: 1, 0, or a half for a tie. It starts every other game."""
    bots, half = [f"memory-{k}", opponent], (games + 1) // 2
    stream = 2 * (seed * 1000 + k)  # deals of its own for each K and seat
    first = simulate("wire", bots, half, stream).select("game", win="win_1")
    second = simulate("wire", bots[::-1], half, stream + 1).select("game", win="win_2")
    return pl.concat([first, second]).sort("game", maintain_order=True)["win"].head(games)


@cache
def long_run(k: int, opponent: str = OPPONENTS[0]) -> float:
    """A share of wins that is good to 0.3 points, and the same in every lesson."""
    return float(duels.__wrapped__(k, opponent, LONG_RUN, 0).sum()) / LONG_RUN


def sure_ages(state: wire.State) -> list[int]:
    """How many flips ago each card was turned whose back fits the player to move, newest first."""
    needed = needs(state.flocks[(state.next or 1) - 1])
    return sorted(
        state.turns - card.flipped + 1 for card in state.table.values() if card.flipped and card.down in needed
    )


def _positions(name: str, seed: int) -> list[wire.State]:
    """Before each flip of a game between two such bots."""
    record = play(deal("wire", _SEATS, seed=seed), [bot("wire", name)] * len(_SEATS), seed)
    return [moment.state for moment in replay(record)[:-1]]


@lru_cache(maxsize=8)
def newest_sure_cards(seed: int, games: int = 60) -> pl.Series:
    """For each turn of two perfect memories on which a card is sure, the age of the newest."""
    turns = (state for game in range(games) for state in _positions("perfect", seed * games + game))
    return pl.Series("age", [ages[0] for state in turns if (ages := sure_ages(state))])


@lru_cache(maxsize=8)
def middle_game(seed: int, turns: int = 30) -> wire.State:
    """A position in which the last flip left a sure card, and earlier ones left more."""
    games = (_positions("random", seed * 1000 + attempt) for attempt in count())
    late = (state for game in games for state in game[turns : turns + 5])
    return next(state for state in late if len(ages := sure_ages(state)) > 2 and ages[0] == 1 and ages[-1] <= turns)
