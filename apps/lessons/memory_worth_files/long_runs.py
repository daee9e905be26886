"""Plays the games that the lesson draws from. `python long_runs.py` writes long_runs.csv again."""

from itertools import product
from pathlib import Path

import polars as pl

from birdtable.explorer import simulate

SPAN, TESTED = range(31), [0, 1, 2, 4, 8, 16, 30]
MATCHES = [
    *((k, "perfect", 100_000) for k in SPAN),
    *((k, "random", 100_000) for k in SPAN),
    *((k, f"memory-{rival}", 40_000) for k, rival in product(TESTED, SPAN)),
]


def duels(k, opponent, games, seed):
    """The share of each game that memory-K wins: 1, 0, or a half for a tie. It starts every other game."""
    bots, half, stream = [f"memory-{k}", opponent], (games + 1) // 2, 2 * (seed * 1000 + k)
    starting = simulate("wire", bots, half, stream).select("game", win="win_1")
    second = simulate("wire", bots[::-1], half, stream + 1).select("game", win="win_2")
    return pl.concat([starting, second]).sort("game", maintain_order=True)["win"].head(games)


def ends(k, opponent, games):
    counted = duels(k, opponent, games, seed=0).value_counts(name="games").sort("win")
    return counted.select(pl.lit(k).alias("k"), pl.lit(opponent).alias("opponent"), "win", "games")


if __name__ == "__main__":
    pl.concat(ends(*match) for match in MATCHES).write_csv(Path(__file__).with_suffix(".csv"))
