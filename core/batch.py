"""What the two games' batch files share. They read the rules a second time, for many games at once, with numpy."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Log = Callable[..., object]
"""Is told of each move, so that games can be replayed: its kind, the seat from 0, the games' numbers, which of them
make the move (a mask, or None for all), and an array for each thing that the move names."""


class Results(NamedTuple):
    """How some games came out. The last axis of each array is the game; `won` and `tally` go by seat first."""

    end: Array  # the ending, by its place in the game's list of them
    turns: Array
    won: Array
    tally: Array  # in wire the score, in castle the cards left standing


def no_log(*_: object) -> None:
    pass


def random_bits(count: int, dtype: type[np.unsignedinteger[Any]], rng: np.random.Generator) -> Array:
    bits: Array = rng.bit_generator.random_raw(count * np.dtype(dtype).itemsize // 8 + 1)
    return bits.view(dtype)[:count]


def below(limits: ArrayLike, count: int, rng: np.random.Generator) -> Array:
    """Random whole numbers, each from 0 up to but not including its limit, and even to one part in 2**24."""
    return np.multiply(rng.random(count, np.float32), limits).astype(np.int16)
