"""Seeded rolls of the two dice. More rolls from a seed begin with the fewer, so a count of trials is all to keep."""

from functools import lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from birdtable.core.castle.cards import DIE, ROLLS, Dice
from birdtable.core.castle.rules import falls
from birdtable.explorer.ui.words import Words

BIRD = "red"
"""The card that the dice lessons aim at."""


def throws(seed: int, count: int) -> NDArray[np.uint8]:
    """Each roll as its place in `ROLLS`. The generator's raw stream is the part that numpy never changes."""
    return (np.random.PCG64(seed).random_raw(count) % np.uint64(len(ROLLS))).astype(np.uint8)


def knocks(dice: Dice, card: str = BIRD) -> bool:
    return bool(falls((card,), dice))


def grid(card: str = BIRD) -> pl.DataFrame:
    """All 36 rolls: `first`, `second`, and whether it is a `hit` on this card."""
    return pl.DataFrame([(*dice, knocks(dice, card)) for dice in ROLLS], ["first", "second", "hit"], orient="row")


def rolls(seed: int, count: int, card: str = BIRD) -> pl.DataFrame:
    """A row for each `roll`, from 1, with the columns of `grid`."""
    return grid(card)[throws(seed, count).astype(np.uint32)].with_row_index("roll", 1)


@lru_cache(maxsize=4)
def hits(seed: int, count: int) -> NDArray[np.bool_]:
    """Only the column `hit` of `rolls`, for when there are millions."""
    found: NDArray[np.bool_] = grid()["hit"].to_numpy()[throws(seed, count)]
    return found


def names(words: Words) -> dict[str, str]:
    return {face: words(f"game.die.{face}") for face in DIE}
