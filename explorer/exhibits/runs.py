"""Runs of rolls: one player's, a whole class's, and streaks. A frame of rolls is as `dice` describes it."""

from collections.abc import Mapping, Sequence

import polars as pl

from birdtable.explorer.exhibits.dice import dice_of
from birdtable.explorer.exhibits.piece import Picture


def _throws(rolls: pl.DataFrame) -> list[tuple[object, ...]]:
    return rolls.select(*dice_of(rolls), "hit").rows()


def throws(rolls: pl.DataFrame, key: object) -> Picture:
    """Up to twenty rolls, each marked as a hit or a miss. They land anew when `key` changes."""
    return Picture("runs", "throws", rolls=_throws(rolls), key=key)


def scores(runs: pl.DataFrame) -> Picture:
    """A row of tiles with the `hits` of each run, dark where it `is_bad`."""
    return Picture("runs", "scores", runs=runs.select("hits", "is_bad").rows())


def crowds(*each: tuple[str, str, int | None, str]) -> Picture:
    """Hundreds of birds side by side. Each is a heading, a bird's colour, how many are marked, and a caption."""
    return Picture("runs", "crowds", each=each)


def classroom(runs: pl.DataFrame, board: str, desks: int, usual_rolls: int, type_here: str = "") -> Picture:
    """A blackboard over a desk for each run, with its `hits`, `rolls` and `is_bad`.

    With no runs, so many `desks` wait. With the label `type_here`, the teacher can type in the class's totals.
    """
    rows = runs.select("hits", "rolls", "is_bad").rows()
    return Picture("runs", "classroom", runs=rows, board=board, desks=desks, usual=usual_rolls, type_here=type_here)


def streak(rolls: pl.DataFrame, following: object = "?", is_large: bool = False) -> Picture:
    """A few rolls in a row, and a space for the one that follows."""
    return Picture("runs", "streak", rolls=_throws(rolls), following=following, is_large=is_large)


def hoping(rolls: pl.DataFrame, length: int, hope: str, key: object) -> Picture:
    """A `streak` of the last `length` rolls under those that led to it, and a bird that says its `hope`."""
    return Picture("runs", "hoping", rolls=_throws(rolls), length=length, hope=hope, key=key)


def jars(shares: Mapping[str, float | None]) -> Picture:
    """A jar filled to each share, by its caption. The last is the prediction, and None shows a question mark."""
    return Picture("runs", "jars", shares=shares)


def tape(rolls: pl.DataFrame, before: int, label: str) -> Picture:
    """Forty rolls as beads, from the columns `roll` (its number), `hit` and `ringed`. Those after `before` pop in."""
    return Picture("runs", "tape", rolls=rolls.select("roll", "hit", "ringed").rows(), before=before, label=label)


def sieve(rows: Sequence[tuple[str, int, int]], is_stretched: bool) -> Picture:
    """A bar for each label, split into hits and misses. Stretched, all bars have one length."""
    return Picture("runs", "sieve", rows=rows, is_stretched=is_stretched)
