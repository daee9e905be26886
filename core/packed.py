"""Quick arithmetic for neural nets, with nothing but the standard library.

A row of whole numbers lies side by side in one long integer, so that one `*` and one `+` do the work of a whole row.
"""

from collections.abc import Sequence
from itertools import compress
from math import exp
from operator import mul
from struct import Struct

INPUT_UNIT = 2**8
"""An input of 1."""
_WEIGHT_BITS = 12
WEIGHT_UNIT = 1 << _WEIGHT_BITS
"""A weight of 1, as the data files write it."""


class Packing:
    """Rows of so many numbers, of 16 or 32 bits each."""

    def __init__(self, count: int, bits: int) -> None:
        self._format, self._sign = Struct(f"<{count}{'h' if bits == 16 else 'i'}"), bits - 1
        self.ones = sum(1 << bits * index for index in range(count))
        self._top_bits = self.ones << self._sign

    def pack(self, numbers: Sequence[int]) -> int:
        """The sum of each number times a power of two. One below 0 borrows from its neighbour, as in any sum."""
        unsigned = int.from_bytes(self._format.pack(*numbers), "little")
        return unsigned - 2 * (unsigned & self._top_bits)

    def positive(self, packed: int, shift: int = 0) -> tuple[int, ...]:
        """The numbers again, with those below 0 raised to 0, and each without its lowest `shift` bits.

        >>> rows = Packing(3, 16)
        >>> total = rows.pack([1, -5, 2]) + 2 * rows.pack([3, 1, -1])
        >>> rows.positive(total), rows.positive(total, shift=1)
        ((7, 0, 0), (3, 0, 0))
        """
        packed += self._top_bits  # now just those that were 0 or more have their top bit set
        kept = packed & self._top_bits
        packed &= kept - (kept >> self._sign - shift)
        return self._format.unpack((packed >> shift if shift else packed).to_bytes(self._format.size, "little"))


class Layer:
    """A matrix of weights with a row for each input, and perhaps a bias."""

    def __init__(self, rows: Sequence[Sequence[int]], bias: Sequence[int] = ()) -> None:
        self._packing = Packing(len(rows[0]), 32)
        self._rows = [self._packing.pack(row) for row in rows]
        self._bias = self._packing.pack(bias) * INPUT_UNIT if bias else 0
        self._halves = self._packing.ones * WEIGHT_UNIT // 2

    def sums(self, inputs: Sequence[int]) -> int:
        """The weighted sums of the inputs, packed. Those of layers of one width may be added."""
        total: int = sum(map(mul, filter(None, inputs), compress(self._rows, inputs)), self._bias)
        return total

    def outputs(self, sums: int) -> tuple[int, ...]:
        """Packed sums, raised to 0 if below it. An output of 1 is `INPUT_UNIT * WEIGHT_UNIT`."""
        return self._packing.positive(sums)

    def next_inputs(self, sums: int) -> tuple[int, ...]:
        """`outputs`, rounded to the unit of the next layer's inputs."""
        return self._packing.positive(sums + self._halves, _WEIGHT_BITS)


def score(outputs: Sequence[int], weights: Sequence[int]) -> float:
    """The weighted sum of a layer's outputs."""
    total: int = sum(map(mul, filter(None, outputs), compress(weights, outputs)))
    return total / (INPUT_UNIT * WEIGHT_UNIT * WEIGHT_UNIT)


def softmax(scores: Sequence[float]) -> tuple[float, ...]:
    """Chances that add up to 1, each in proportion to e to the power of its score."""
    top = max(scores)
    odds = [exp(each - top) for each in scores]
    total = sum(odds)
    return tuple([each / total for each in odds])
