"""Seeded draws for a worksheet, and how sure a share is."""

from typing import TypeVar

import numpy as np
import polars as pl

from birdtable.explorer.lessons.live.rows import Rows
from birdtable.explorer.lessons.live.values import Live
from birdtable.explorer.simulation.intervals import wilson

Counts = TypeVar("Counts", pl.DataFrame, Rows)


def draw(outcomes: pl.DataFrame, count: int, seed: int) -> pl.DataFrame:
    """`count` rows of equally likely `outcomes`, drawn with replacement. More draws from a seed begin with the fewer.

    It uses the generator's raw stream, which is the part that numpy never changes.

    >>> draw(pl.DataFrame({"coin": ["heads", "tails"]}), 3, seed=1)["coin"].to_list()
    ['tails', 'heads', 'tails']
    """
    return outcomes[(np.random.PCG64(seed).random_raw(count) % np.uint64(outcomes.height)).astype(np.uint32)]


def with_intervals(counts: Counts, successes: str = "hits", trials: str = "rolls") -> Counts:
    """Adds each row's `share`, and its 95% interval from `low` to `high`. Rows with no trials are left out."""
    if isinstance(counts, Rows):
        rows = counts.filter(counts[trials] > 0)
        ends = {end: Live(end, rows[successes], rows[trials]) for end in ("low", "high")}
        return rows.with_columns(share=rows[successes] / rows[trials], **ends)
    return _frame_with_intervals(counts.filter(pl.col(trials) > 0), successes, trials)


def _frame_with_intervals(counts: pl.DataFrame, successes: str, trials: str) -> pl.DataFrame:
    shares = [(won / tried, *wilson(won, tried)) for won, tried in counts.select(successes, trials).rows()]
    return counts.hstack(pl.DataFrame(shares, dict.fromkeys(("share", "low", "high"), pl.Float64), orient="row"))
