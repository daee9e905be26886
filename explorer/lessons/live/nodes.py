"""Formulas as the list of nodes that evaluate.js reads. A part that occurs twice is listed once."""

import json
from typing import Any

from birdtable.explorer.lessons.live.values import Live, scalar


class Nodes:
    def __init__(self) -> None:
        self.listed: list[list[Any]] = []
        self._by_text: dict[str, int] = {}
        self._by_formula: dict[int, tuple[Live, int]] = {}  # the formula is kept, so that its id stays its own

    def place(self, value: Any) -> int:
        """Lists a formula or a constant, and gives its place."""
        if not isinstance(value, Live):
            return self._listed([value if isinstance(value, list | dict) else scalar(value)])
        if id(value) not in self._by_formula:
            self._by_formula[id(value)] = value, self._listed([value.op, *map(self.place, value.args)])
        return self._by_formula[id(value)][1]

    def _listed(self, node: list[Any]) -> int:
        place = self._by_text.setdefault(json.dumps(node), len(self.listed))
        if place == len(self.listed):
            self.listed.append(node)
        return place
