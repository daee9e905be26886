"""The small neural net that estimates each seat's chance to win. Its weights come from `run.py fit`.

A position is described by a row of features for the table, and one for each seat. One layer turns each row into a
summary. A second layer scores each seat from its own summary, the sum of its rivals' and the table's. The softmax of
the scores is the chances. All seats share the weights, so one net serves any number of players.

For speed, a layer's sums are whole numbers that lie side by side in one long integer, 32 bits each. One `*` and one `+`
then do the work of a whole row of weights.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress
from math import exp
from operator import mul
from pathlib import Path
from struct import Struct
from typing import Any, NamedTuple

Row = tuple[float, ...]
Chances = tuple[float, ...]
"""Each seat's chance to win, by seat."""

WEIGHT_UNIT = 2**12
"""A weight of 1, as the data file writes it."""
_INPUT_UNIT = 2**8
_ALL_BITS = 2**32 - 1


def _pack(numbers: Iterable[int]) -> int:
    return sum(number << 32 * index for index, number in enumerate(numbers))


class _Layer:
    """A matrix of weights with a row for each input, and perhaps a bias."""

    def __init__(self, rows: Sequence[Sequence[int]], bias: Sequence[int] = ()) -> None:
        self._rows, self._bias = [_pack(row) for row in rows], _pack(bias) * _INPUT_UNIT
        self._format, self._top_bits = Struct(f"<{len(rows[0])}I"), _pack([2**31] * len(rows[0]))

    def sums(self, inputs: Sequence[int]) -> int:
        """The weighted sums of the inputs, packed."""
        total: int = sum(map(mul, filter(None, inputs), compress(self._rows, inputs)), self._bias)
        return total

    def positive(self, sums: int) -> int:
        """Packed sums, with those below 0 raised to 0. Once 2**31 is added, just the others have their top bit set."""
        sums += self._top_bits
        kept = sums & self._top_bits
        return sums & kept - (kept >> 31)

    def summary(self, features: Row) -> list[int]:
        """What the layer makes of a row of features."""
        sums = self.positive(self.sums([int(feature * _INPUT_UNIT) if feature else 0 for feature in features]))
        return [total // WEIGHT_UNIT for total in self._format.unpack(sums.to_bytes(self._format.size, "little"))]


class Net:
    """`weights["signs"]` says of each unit of the second layer whether it adds to a seat's score or takes from it."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._seat = _Layer(weights["seat"], weights["seat_bias"])
        self._table = _Layer(weights["table"], weights["table_bias"])
        self._own, self._rival = _Layer(weights["own"]), _Layer(weights["rival"])
        self._shared = _Layer(weights["shared"], weights["shared_bias"])
        self._adding = _pack(_ALL_BITS * (sign > 0) for sign in weights["signs"])
        # Positions that follow from one another have most of their rows in common.
        self._of_seat = lru_cache(maxsize=4096)(self._seat_sums)
        self._of_table = lru_cache(maxsize=1024)(self._table_sums)

    def _seat_sums(self, features: Row) -> tuple[int, int]:
        """What a seat adds to the second layer: when it is the one scored, and when it is a rival."""
        summary = self._seat.summary(features)
        return self._own.sums(summary), self._rival.sums(summary)

    def _table_sums(self, features: Row) -> int:
        return self._shared.sums(self._table.summary(features))

    def chances(self, table: Row, seats: Sequence[Row]) -> Chances:
        sums, everyone, scores = [self._of_seat(seat) for seat in seats], self._of_table(table), []
        for _, as_rival in sums:
            everyone += as_rival
        for own, as_rival in sums:
            units = self._shared.positive(everyone - as_rival + own)
            adding = units & self._adding  # a remainder by `_ALL_BITS` is the sum of the packed numbers
            scores.append((adding % _ALL_BITS - (units ^ adding) % _ALL_BITS) / (WEIGHT_UNIT * _INPUT_UNIT))
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        total = sum(odds)
        return tuple([each / total for each in odds])


class Nets(NamedTuple):
    """Telling close choices apart takes a net fitted on little noise, and true chances one fitted on whole games."""

    choosing: Net
    showing: Net  # while the nets are being fitted, the same one


@cache
def fitted(game: str) -> Nets:
    """A game's nets, from the `weights.json` in its folder."""
    nets = [Net(weights) for weights in json.loads((Path(__file__).parent / game / "weights.json").read_bytes())]
    return Nets(nets[0], nets[-1])
