"""What the two games' batch engines share. They implement the rules a second time, for many games at once, with numpy.

They multiply an array by a mask to zero it where the mask is false, which is faster than `np.where`.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from birdtable.core import Bot
from birdtable.core.simulation import Match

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


class BatchEngine(Protocol):
    """A game's batch module."""

    CHUNK: int  # the games played at once. It is part of what a seed means: change it, and every seeded figure changes
    KNOWN_RULES: tuple[str, ...]  # the fields of the game's `Rules` that may have any value; others must be as usual

    def covers(self, bots: Sequence[Bot]) -> bool:
        """Whether it can play for these bots."""

    def play_match(self, match: Match, rng: np.random.Generator) -> Results: ...


def no_log(*_: object) -> None:
    """The `Log` that keeps nothing."""


def random_bits(count: int, dtype: type[np.unsignedinteger[Any]], rng: np.random.Generator) -> Array:
    """So many integers of this type, with every bit random."""
    bits: Array = rng.bit_generator.random_raw(count * np.dtype(dtype).itemsize // 8 + 1)
    return bits.view(dtype)[:count]


def below(limits: ArrayLike, count: int, rng: np.random.Generator) -> Array:
    """Random whole numbers, each from 0 up to but not including its limit, and even to one part in 2**24."""
    return np.multiply(rng.random(count, np.float32), limits).astype(np.int16)
