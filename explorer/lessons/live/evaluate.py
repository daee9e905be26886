"""Works out a formula in Python, exactly as evaluate.js does in the browser.

A value is a scalar, a column (a list), or a table (a dict of columns).
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate, repeat
from math import ceil, isfinite
from typing import Any
from urllib.parse import quote

import numpy as np
from babel import Locale
from babel.numbers import format_decimal
from markupsafe import escape

from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.words import Words

Table = dict[str, list[Any]]
_WORD = 2**32


class Formula:
    op: str
    args: Sequence[Any]


def evaluate(formula: Any, state: Mapping[str, Any]) -> Any:
    known: dict[int, Any] = {}

    def value(node: Any) -> Any:
        if not isinstance(node, Formula):
            return float(node) if isinstance(node, Fraction) else node
        if id(node) not in known:
            known[id(node)] = worked_out(node.op, node.args)
        return known[id(node)]

    def worked_out(op: str, args: Sequence[Any]) -> Any:
        if op == "state":
            return state.get(*args)
        if op == "when":
            return branch(lambda holds: args[1 if holds else 2], value(args[0]))
        if op == "choose":
            cases = dict(zip(args[1], args[2:], strict=False))
            return branch(lambda key: cases.get(key, args[-1]), value(args[0]))
        values = [value(arg) for arg in args]
        return _row_by_row(_OF_SCALARS[op], values) if op in _OF_SCALARS else _OF_TABLES[op](*values)

    def branch(pick: Callable[[Any], Any], key: Any) -> Any:
        if not isinstance(key, list):
            return value(pick(key))
        return [_cell(value(pick(each)), row) for row, each in enumerate(key)]

    return value(formula)


def _cell(value: Any, row: int) -> Any:
    return value[row] if isinstance(value, list) else value


def _row_by_row(function: Callable[..., Any], values: list[Any]) -> Any:
    heights = {len(value) for value in values if isinstance(value, list)}
    if len(heights) > 1:
        raise ValueError("These columns are of different rows. Bring them together with join().")
    if not heights:
        return function(*values)
    return list(map(function, *(value if isinstance(value, list) else repeat(value) for value in values)))


def _or_null(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(*operands: Any) -> Any:
        try:
            result = None if None in operands else function(*operands)
        except ZeroDivisionError:
            return None
        return None if isinstance(result, float) and not isfinite(result) else result

    return apply


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _write(value: Any, lang: str, digits: int | None, is_percent: bool) -> str:
    if value is None or isinstance(value, str | bool):
        return "?" if value is None else _plain(value)
    if digits is None:
        return format_decimal(value, locale=lang)
    return Words(lang).percent(value, digits) if is_percent else Words(lang).number(value, digits)


_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": lambda a, b: int(a / b // 1),
    "**": operator.pow,
    "<": operator.lt,
    "<=": operator.le,
    "greater": max,
    "lesser": min,
    "low": lambda hits, trials: wilson(hits, trials)[0] if trials else None,
    "high": lambda hits, trials: wilson(hits, trials)[1] if trials else None,
}
_OF_SCALARS: dict[str, Callable[..., Any]] = {op: _or_null(function) for op, function in _ARITHMETIC.items()} | {
    "==": operator.eq,
    "&": lambda a, b: bool(a and b),
    "|": lambda a, b: bool(a or b),
    "not": operator.not_,
    "is_null": lambda value: value is None,
    "plain": _plain,
    "in_query": lambda value: quote(_plain(value), safe=""),
    "write": _write,
    "plural": lambda count, lang: Locale.parse(lang).plural_form(count or 0),
    "escape": lambda text: str(escape(text)),
    "concat": lambda *texts: "".join(map(_plain, texts)),
}


def _height(table: Table) -> int:
    return len(next(iter(table.values()), ()))


def _take(table: Table, rows: Sequence[int]) -> Table:
    return {name: [column[row] for row in rows] for name, column in table.items()}


def _mixed(word: Any) -> Any:
    """Chris Wellons's hash `lowbias32`, of a number or of each in an array."""
    word = (word ^ word >> 16) * 0x7FEB352D % _WORD
    word = (word ^ word >> 15) * 0x846CA68B % _WORD
    return word ^ word >> 16


def _uniform(count: int, seed: int, stream: int) -> Any:
    """Draw number n is a hash of the seed, the stream and n, so it does not depend on the batches that led to it."""
    first = _mixed((_mixed(seed) + stream) % _WORD)
    second = _mixed(first ^ 0x9E3779B9)
    return _mixed(_mixed((first + np.arange(count, dtype=np.uint64)) % _WORD) ^ second) / _WORD


def _draw(table: Table, weights: list[float] | None, count: Any, seed: Any, stream: int) -> Table:
    """With columns of counts and seeds, it gives one reader's draws after another's."""
    ends = list(accumulate(weights or [1] * _height(table)))
    readers = zip(count, seed, strict=True) if isinstance(count, list) else [(count, seed)]
    points = (_uniform(int(count), seed, stream) * ends[-1] for count, seed in readers if ends)
    return _take(table, [row for each in points for row in np.searchsorted(ends, each, side="right").tolist()])


def _with(table: Table, names: list[str], *columns: Any) -> Table:
    rows = range(_height(table))
    return table | {name: [_cell(column, row) for row in rows] for name, column in zip(names, columns, strict=True)}


def _tally(table: Table, by: list[str], sums: list[str]) -> Table:
    groups: dict[tuple[Any, ...], list[int]] = {}
    for row in range(_height(table)):
        groups.setdefault(tuple(table[name][row] for name in by), []).append(row)
    totals = {name: [sum(table[name][row] or 0 for row in rows) for rows in groups.values()] for name in sums}
    keys = {name: [key[place] for key in groups] for place, name in enumerate(by)}
    return keys | {"count": [len(rows) for rows in groups.values()]} | totals


def _runs(table: Table, length: int, sums: list[str]) -> Table:
    starts = range(0, _height(table) - length + 1, length)
    return {name: [sum(table[name][start : start + length]) for start in starts] for name in sums}


def _join(table: Table, other: Table, on: str, added: list[str]) -> Table:
    rows = {key: row for row, key in enumerate(other[on])}
    return table | {name: [other[name][rows[key]] if key in rows else None for key in table[on]] for name in added}


def _spaced(table: Table) -> Table:
    numbers = [1]
    while numbers[-1] < _height(table):
        numbers.append(min(ceil(numbers[-1] * 1.05), _height(table)))
    return _take(table, [number - 1 for number in numbers[: _height(table)]])


def _streak(holds: list[Any], over: list[Any] | None) -> list[int]:
    streaks = [0] * len(holds)
    for row in range(1, len(holds)):
        if holds[row - 1] and (over is None or over[row] == over[row - 1]):
            streaks[row] = streaks[row - 1] + 1
    return streaks


def _is_first_distinct(column: list[Any]) -> list[bool]:
    firsts: dict[Any, int] = {}
    return [firsts.setdefault(value, row) == row for row, value in enumerate(column)]


def _extreme(pick: Callable[..., Any], column: list[Any]) -> Any:
    return pick((value for value in column if value is not None), default=None)


_OF_TABLES: dict[str, Callable[..., Any]] = {
    "frame": lambda columns: columns,
    "draw": _draw,
    "column": operator.getitem,
    "count": _height,
    "numbers": lambda table: list(range(1, _height(table) + 1)),
    "with": _with,
    "filter": lambda table, holds: _take(table, [row for row in range(_height(table)) if _cell(holds, row)]),
    "slice": lambda table, start, end: _take(table, range(_height(table))[int(start) : int(end or 0)]),
    "sort": lambda table, name: _take(table, sorted(range(_height(table)), key=table[name].__getitem__)),
    "spaced": _spaced,
    "tally": _tally,
    "runs": _runs,
    "join": _join,
    "stack": lambda names, *tables: {name: [cell for table in tables for cell in table[name]] for name in names},
    "sum": lambda column: sum(value or 0 for value in column),
    "min": partial(_extreme, min),
    "max": partial(_extreme, max),
    "item": lambda column, row: column[row] if row is not None and -len(column) <= row < len(column) else None,
    "cum_sum": lambda column: list(accumulate((value or 0 for value in column), initial=0))[1:],
    "streak": _streak,
    "is_first_distinct": _is_first_distinct,
    "joined": "".join,
    "in_browser": lambda name, on_paper, *args: on_paper,
}
