"""Formulas as the list of nodes that evaluate.js reads. A part that occurs twice is listed once."""

from collections.abc import Hashable
from typing import Any

from birdtable.explorer.lessons.live.values import Live, scalar


class Nodes:
    """A constant's node holds only its value. A formula's holds its `op`, and then the place of each argument."""

    def __init__(self) -> None:
        self.listed: list[list[Any]] = []
        self._by_content: dict[Hashable, int] = {}
        self._by_formula: dict[int, tuple[Live, int]] = {}  # the formula is kept, so that its id stays its own

    def place(self, value: Any) -> int:
        """Lists a formula or a constant, and gives its place."""
        if isinstance(value, str):
            return self._list_once([value], (str, value))
        if not isinstance(value, Live):
            constant = value if isinstance(value, list | dict) else scalar(value)
            return self._list_once([constant], repr(constant))  # by `==`, 1, 1.0 and True would be one
        if id(value) not in self._by_formula:
            node = [value.op, *map(self.place, value.args)]
            self._by_formula[id(value)] = value, self._list_once(node, tuple(node))
        return self._by_formula[id(value)][1]

    def _list_once(self, node: list[Any], content: Hashable) -> int:
        place = self._by_content.setdefault(content, len(self.listed))
        if place == len(self.listed):
            self.listed.append(node)
        return place
