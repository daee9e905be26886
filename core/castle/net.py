"""The neural net that estimates the chances in the Angry Birds Card Game. Its weights come from `run.py fit`.

One layer turns the table's row of features into a summary, and another each seat's. Two more score each seat from its
own summary, the sum of its rivals' and the table's. The softmax of the scores is the chances. All seats share the
weights, so one net serves any number of players.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from birdtable.core.castle.features import Row
from birdtable.core.packed import INPUT_UNIT, Layer, score, softmax

WEIGHTS = Path(__file__).with_name("weights.json")


def _summary(layer: Layer, features: Row) -> tuple[int, ...]:
    return layer.next_inputs(layer.sums([round(feature * INPUT_UNIT) for feature in features]))


class Net:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._seat, self._table, self._own, self._rival, self._shared, self._last = (
            Layer(weights[name], weights.get(f"{name}_bias", ()))
            for name in ("seat", "table", "own", "rival", "shared", "last")
        )
        self._score = [weight for (weight,) in weights["score"]]
        # Positions that follow from one another have most of their rows in common.
        self._of_seat = lru_cache(maxsize=1024)(self._seat_sums)
        self._of_table = lru_cache(maxsize=256)(self._table_sums)

    def _seat_sums(self, features: Row) -> tuple[int, int]:
        """What a seat adds to the second layer: when it is the one scored, and when it is a rival."""
        summary = _summary(self._seat, features)
        return self._own.sums(summary), self._rival.sums(summary)

    def _table_sums(self, features: Row) -> int:
        return self._shared.sums(_summary(self._table, features))

    def chances(self, table: Row, seats: Sequence[Row]) -> tuple[float, ...]:
        sums = [self._of_seat(seat) for seat in seats]
        everyone = self._of_table(table) + sum([as_rival for _, as_rival in sums])
        units = [self._shared.next_inputs(everyone - as_rival + own) for own, as_rival in sums]
        return softmax([score(self._last.outputs(self._last.sums(each)), self._score) for each in units])


@cache
def fitted() -> Net:
    return Net(json.loads(WEIGHTS.read_bytes()))
