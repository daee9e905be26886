"""The neural net that estimates the chances in What's Up. Its weights come from `run.py fit`.

Each feature has a row of numbers, and a position's rows are added up: after a flip, only the few that changed. The sums
go through one more layer, that of the position's head, which gives each seat a score. Their softmax is the chances.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from birdtable.core.packed import Layer, Packing, score, softmax

WEIGHTS = Path(__file__).with_name("weights.json")


class Net:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._packing = Packing(len(weights["bias"]), 16)
        self._bias = self._packing.pack(weights["bias"])
        self.rows = [self._packing.pack(row) if row else 0 for row in weights["features"]]
        self._heads = [(Layer(head["hidden"], head["bias"]), head["scores"]) for head in weights["heads"]]

    def sums(self, features: Iterable[int]) -> int:
        return sum(map(self.rows.__getitem__, features), self._bias)

    def chances(self, sums: int, head: int, players: int) -> tuple[float, ...]:
        """Each seat's chance, the mover's first. The mover's score is always 0."""
        layer, by_rival = self._heads[head]
        outputs = layer.outputs(layer.sums(self._packing.positive(sums)))
        return softmax([0.0, *[score(outputs, weights) for weights in by_rival[: players - 1]]])


@cache
def fitted() -> Net:
    return Net(json.loads(WEIGHTS.read_bytes()))
