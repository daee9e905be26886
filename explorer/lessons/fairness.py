"""Whether the first seat has an advantage, and how many games it takes to tell."""

from functools import cache, lru_cache
from math import ceil
from statistics import NormalDist

import numpy as np
import polars as pl

from birdtable.explorer.lessons.lesson_4 import CASTLE
from birdtable.explorer.simulation.frames import simulate
from birdtable.explorer.simulation.intervals import Z, wilson

FAIR = 1 / 2
POOL, LONG_RUN = 100_000, 300_000
POWER = 0.8
_RANDOM = ("random", "random")


@lru_cache(maxsize=8)
def starter_wins(game: str, seed: int) -> pl.Series:
    """Seat 1's share of each of `POOL` games between random players; in castle, of a plain race of two `CASTLE`s."""
    race = {"rules": {"powers": "off"}, "castles": [CASTLE] * 2} if game == "castle" else {}
    return simulate(game, _RANDOM, POOL, seed, **race)["win_1"]  # type: ignore[arg-type]


@cache
def long_run() -> tuple[float, float]:
    """The mean and the standard deviation of seat 1's share of a game of What's Up."""
    wins = simulate("wire", _RANDOM, LONG_RUN, seed=-1)["win_1"].to_numpy()
    return float(wins.mean()), float(wins.std())


def games_to_tell(share: float, deviation: float = 1 / 2) -> int:
    """How many games make the 95% interval leave out a half, four times in five.

    >>> games_to_tell(0.6), games_to_tell(0.51)
    (197, 19623)
    """
    return ceil(((Z * FAIR + NormalDist().inv_cdf(POWER) * deviation) / (share - FAIR)) ** 2)


def _intervals(rows: list[tuple[int, float, int]], name: str) -> pl.DataFrame:
    schema = {name: int, "share": float, "low": float, "high": float}
    frame = pl.DataFrame([(key, won / games, *wilson(won, games)) for key, won, games in rows], schema, orient="row")
    return frame.with_columns(tells=(pl.col("low") > FAIR) | (pl.col("high") < FAIR))


def running(wins: pl.Series) -> pl.DataFrame:
    """The `share` so far and its interval after ever more `games`, and whether that `tells` it from a half."""
    totals = wins.cum_sum()
    counts = sorted({*np.geomspace(1, len(wins), 90).round().astype(int).tolist()}) if len(wins) else []
    return _intervals([(games, totals[games - 1], games) for games in counts], "games")


def classes(wins: pl.Series, count: int, games: int) -> pl.DataFrame:
    """The same, for each of some classes that play so many games of their own."""
    return _intervals([(n + 1, float(wins.slice(n * games, games).sum()), games) for n in range(count)], "class")
