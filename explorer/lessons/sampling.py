"""Seeded draws, and how sure a share of them is."""

import numpy as np
import polars as pl

from birdtable.explorer.simulation.intervals import wilson


def draw(outcomes: pl.DataFrame, count: int, seed: int) -> pl.DataFrame:
    """`count` rows of equally likely `outcomes`, drawn with replacement. More draws from a seed begin with the fewer.

    It uses the generator's raw stream, which is the part that numpy never changes.

    >>> draw(pl.DataFrame({"coin": ["heads", "tails"]}), 3, seed=1)["coin"].to_list()
    ['tails', 'heads', 'tails']
    """
    return outcomes[(np.random.PCG64(seed).random_raw(count) % np.uint64(outcomes.height)).astype(np.uint32)]


def with_intervals(counts: pl.DataFrame, successes: str = "hits", trials: str = "rolls") -> pl.DataFrame:
    """Adds each row's `share`, and its 95% interval from `low` to `high`. Rows with no trials are left out."""
    counts = counts.filter(pl.col(trials) > 0)
    shares = [(won / tried, *wilson(won, tried)) for won, tried in counts.select(successes, trials).rows()]
    return counts.hstack(pl.DataFrame(shares, dict.fromkeys(("share", "low", "high"), pl.Float64), orient="row"))
