"""Live choices: Python draws every case, and the browser shows the one that fits."""

from collections.abc import Callable, Mapping
from math import prod
from typing import Any

import polars as pl

from birdtable.explorer.lessons.live.rows import Rows, shared_columns
from birdtable.explorer.lessons.live.values import Live, scalar

MOST_CASES = 2000


def when(condition: Any, then: Any, otherwise: Any = None) -> Any:
    """`then` while a live condition holds, else `otherwise`. They may be numbers, texts, pictures, stages or rows."""
    if not isinstance(condition, Live):
        return then if condition else otherwise
    return _branching("when", [condition], [then, otherwise])


def choose(value: Any, cases: Mapping[Any, Any], otherwise: Any = None) -> Any:
    """The case that a live value names, or `otherwise` if there is none."""
    if not isinstance(value, Live):
        return cases.get(value, otherwise)
    return _branching("choose", [value, [scalar(key) for key in cases]], [*cases.values(), otherwise])


def _branching(op: str, head: list[Any], branches: list[Any]) -> Any:
    if not any(isinstance(branch, Rows | pl.DataFrame) for branch in branches):
        return Live(op, *head, *branches)
    tables = [None if branch is None else Rows.of(branch) for branch in branches]
    shared = shared_columns([table for table in tables if table is not None])
    empty = Live("frame", {name: [] for name in shared})
    return Rows(Live(op, *head, *(empty if each is None else each.table for each in tables)), shared)


def in_each_case(value: Any, function: Callable[[Any], Any]) -> Any:
    """`function(value)`; or, for a live choice, the same choice among its results."""
    if not isinstance(value, Live) or value.op not in ("when", "choose"):
        return function(value)
    first = 1 if value.op == "when" else 2
    return Live(value.op, *value.args[:first], *(in_each_case(case, function) for case in value.args[first:]))


def drawn_for(function: Callable[..., Any], *inputs: Any) -> Any:
    """Calls `function` now with each value that the inputs can have. The browser then shows the result that fits.

    An input is a setting or a column of the outcomes. The result may be a number, a text, a picture, a `Stage` or a
    frame, so this is where a lesson can use any Python at all.
    """
    if any(isinstance(each, Live) and each.values is None for each in inputs):
        raise TypeError("drawn_for() needs values that are known ahead: a setting's, or a column's of the outcomes.")
    if (count := prod(len(each.values or ()) for each in inputs if isinstance(each, Live))) > MOST_CASES:
        raise ValueError(f"These settings have {count:,} combinations. At most {MOST_CASES:,} can be drawn ahead.")

    def drawn(*known: Any) -> Any:
        if len(known) == len(inputs):
            return function(*known)
        if not isinstance(following := inputs[len(known)], Live):
            return drawn(*known, following)
        return choose(following, {value: drawn(*known, value) for value in following.values or ()})

    return drawn()
