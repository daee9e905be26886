"""What the two games' batch files share. They read the rules a second time, for many games at once, with numpy."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


class Results(NamedTuple):
    """How some games came out. The last axis of each array is the game; `won` and `tally` go by seat first."""

    end: Array  # the ending, by its place in the game's list of them
    turns: Array
    won: Array
    tally: Array  # in wire the score, in castle the cards left standing


def below(limits: ArrayLike, count: int, rng: np.random.Generator) -> Array:
    """Random whole numbers, each from 0 up to but not including its limit."""
    return np.multiply(rng.random(count, np.float32), limits).astype(np.intp)
