"""A live value: a formula over the trials and the settings, built with Python's own operators."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from fractions import Fraction
from math import isfinite
from numbers import Integral, Real
from typing import Any, NoReturn

import polars as pl

from birdtable.explorer.lessons.live.evaluate import Formula, evaluate

MARK_FOR: ContextVar[Callable[["Live"], str]] = ContextVar("mark_for")
"""While a piece is being drawn: gives the mark that stands for a live value in its markup."""


def _operator(op: str, is_reversed: bool = False) -> Callable[["Live", Any], "Live"]:
    def apply(self: "Live", other: Any) -> "Live":
        operands = self, operand(other)
        return Live(op, *(operands[::-1] if is_reversed else operands))

    return apply


class Live(Formula):
    """A number, a text or a truth that changes in the browser; or a column of them, one for each of some `Rows`.

    Arithmetic and comparisons give further live values, and `&`, `|` and `~` stand for and, or and not. As in polars,
    a result is null if an operand is. `values` lists all that it can be, where that is known.
    """

    def __init__(self, op: str, *args: Any, values: Sequence[Any] | None = None) -> None:
        self.op, self.args, self.values = op, args, values

    __add__, __radd__ = _operator("+"), _operator("+", True)
    __sub__, __rsub__ = _operator("-"), _operator("-", True)
    __mul__, __rmul__ = _operator("*"), _operator("*", True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", True)
    __floordiv__, __rfloordiv__ = _operator("//"), _operator("//", True)
    __pow__, __rpow__ = _operator("**"), _operator("**", True)
    __lt__, __gt__ = _operator("<"), _operator("<", True)
    __le__, __ge__ = _operator("<="), _operator("<=", True)
    __and__ = __rand__ = _operator("&")
    __or__ = __ror__ = _operator("|")
    __eq__: Any = _operator("==")
    __hash__ = object.__hash__

    def __ne__(self, other: Any) -> "Live":  # type: ignore[override]
        return ~Live("==", self, operand(other))

    def __mod__(self, other: Any) -> "Live":
        remainder: Live = self - self // other * other
        return remainder

    def __invert__(self) -> "Live":
        return Live("not", self)

    def __abs__(self) -> "Live":
        return self.clip(0 - self)

    def round(self) -> "Live":
        return (self + 0.5) // 1

    def clip(self, low: Any = None, high: Any = None) -> "Live":
        raised = self if low is None else Live("greater", self, operand(low))
        return raised if high is None else Live("lesser", raised, operand(high))

    def is_null(self) -> "Live":
        return Live("is_null", self)

    def fill_null(self, value: Any) -> "Live":
        return Live("when", self.is_null(), operand(value), self)

    def plain(self) -> "Live":
        """As code writes it, with a decimal point and no separators: for a style or an attribute."""
        return Live("plain", self)

    def then(self, *texts: Any) -> "Live":
        """This text followed by others."""
        return Live("concat", self, *map(operand, texts))

    def sum(self) -> "Live":
        return Live("sum", self)

    def min(self) -> "Live":
        return Live("min", self)

    def max(self) -> "Live":
        return Live("max", self)

    def item(self, index: Any) -> "Live":
        """A column's value in one row, from 0, or from the end if negative. Null if there is no such row."""
        return Live("item", self, index, values=self.values)

    def last(self) -> "Live":
        return self.item(-1)

    def cum_sum(self) -> "Live":
        return Live("cum_sum", self)

    def streak(self, over: "Live | None" = None) -> "Live":
        """In how many rows running this held, just before each row. It starts again where `over` changes."""
        return Live("streak", self, over)

    def is_first_distinct(self) -> "Live":
        return Live("is_first_distinct", self)

    def at(self, **state: Any) -> Any:
        """What the browser would find, given a `seed`, a number of `trials`, a `guess` or any setting."""
        return evaluate(self, state)

    def _display_(self) -> Any:
        return self.at()

    def __html__(self) -> str:
        return MARK_FOR.get()(self)

    def __bool__(self) -> NoReturn:
        raise TypeError("Only the browser knows a live value. In place of `if`, `and` or `or`, use when(), & or |.")

    def __format__(self, spec: str = "") -> NoReturn:
        raise TypeError('Only the browser knows a live value. Put it in a sentence with say("… {n} …", n=value).')

    __str__ = __format__


def scalar(value: Any) -> Any:
    """A value as JSON can hold it.

    >>> [scalar(value) for value in (True, Fraction(1, 4), float("nan"), (1, 2))]
    [True, 0.25, None, '(1, 2)']
    """
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, (int, Integral)) and abs(int(value)) < 2**53:
        return int(value)
    if isinstance(value, (float, Real)):
        return float(value) if isfinite(value) else None
    return str(value)


def operand(value: Any) -> Any:
    if isinstance(value, Live):
        return value
    if value is not None and not isinstance(value, str | int | float | Fraction | Real):
        hint = ' Write rows["name"] for a column.' if isinstance(value, pl.Expr) else ""
        raise TypeError(f"A live value can be combined with a number or a text, not a {type(value).__name__}.{hint}")
    return scalar(value)


def state(name: str, start: Any = None, values: Sequence[Any] | None = None) -> Live:
    """A part of the page's state. `start` stands for it in Python, unless `at` is given another."""
    return Live("state", name, scalar(start), values=values)


def concat(*parts: Any) -> Any:
    """Texts end to end: plain text if none is live."""
    return Live("concat", *parts) if any(isinstance(part, Live) for part in parts) else "".join(parts)
