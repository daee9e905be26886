"""Runs of rolls at one bird: how many hit, how far that strays, and what follows a streak of misses."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb

import polars as pl

from birdtable.core.castle.cards import ROLLS
from birdtable.explorer.lessons.dice import hits, knocks
from birdtable.explorer.simulation.intervals import wilson

HIT = Fraction(sum(map(knocks, ROLLS)), len(ROLLS))


@cache
def _ways(rolls: int) -> list[int]:
    hit, miss = HIT.numerator, HIT.denominator - HIT.numerator
    return [comb(rolls, count) * hit**count * miss ** (rolls - count) for count in range(rolls + 1)]


def chance(rolls: int, counts: range) -> Fraction:
    """The chance that the number of hits in so many rolls is one of `counts`.

    >>> chance(2, range(1, 3))
    Fraction(65, 81)
    """
    return Fraction(sum(_ways(rolls)[count] for count in counts if 0 <= count <= rolls), HIT.denominator**rolls)


def bad_run(rolls: int) -> Fraction:
    """The chance that at most half are hits."""
    return chance(rolls, range(rolls // 2 + 1))


@cache
def usual(rolls: int) -> tuple[int, int]:
    """The fewest and the most hits of the middle 95% of runs.

    >>> usual(20)
    (7, 15)
    """
    below = list(accumulate(_ways(rolls)))
    return bisect_left(below, Fraction(below[-1], 40)), bisect_left(below, Fraction(below[-1] * 39, 40))


def is_bad(count: pl.Expr, rolls: pl.Expr | int) -> pl.Expr:
    """A bad run hits with half of its rolls, or fewer."""
    return 2 * count <= rolls


def scores(seed: int, runs: int, rolls: int) -> pl.DataFrame:
    """A row for each run of so many rolls: its `hits`, their `share`, and whether it `is_bad`."""
    counts = pl.DataFrame({"hits": hits(seed, runs * rolls).reshape(runs, rolls).sum(axis=1)})
    return counts.with_columns(share=pl.col("hits") / rolls, is_bad=is_bad(pl.col("hits"), rolls))


def streaks(tape: Sequence[bool] | pl.Series, of_hits: bool = False) -> pl.DataFrame:
    """Each roll's `hit`, and the `streak` of misses, or of hits, that came just before it.

    >>> streaks([False, False, True, False])["streak"].to_list()
    [0, 1, 2, 0]
    """
    index = pl.int_range(pl.len())
    began = pl.when(pl.col("hit") != of_hits).then(index + 1).forward_fill().shift().fill_null(0)
    return pl.DataFrame({"hit": tape}, {"hit": pl.Boolean}).with_columns(streak=index - began)


def with_intervals(counts: pl.DataFrame) -> pl.DataFrame:
    """To the columns `hits` and `rolls` adds `share`, and its interval from `low` to `high`."""
    ends = [wilson(*row) for row in counts.select("hits", "rolls").rows()]
    intervals = pl.DataFrame(ends, {"low": pl.Float64, "high": pl.Float64}, orient="row")
    return counts.with_columns(share=pl.col("hits") / pl.col("rolls")).hstack(intervals)
