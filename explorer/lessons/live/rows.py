"""A live table: rows that the browser draws, filters and counts. Its methods are named as in polars."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
import polars as pl

from birdtable.explorer.lessons.live.values import Live, operand, scalar

Columns = Mapping[str, Sequence[Any] | None]
"""Each column's name, and all the values that it can have where they are known."""


class DataName(str):
    """The name of a chart's data, which carries the rows that it stands for into the chart's spec."""

    rows: "Rows"


class Rows:
    """`rows["name"]` is a column: a `Live` value for each row."""

    def __init__(self, table: Live, columns: Columns) -> None:
        self.table, self.columns = table, columns

    @staticmethod
    def of(frame: "pl.DataFrame | Rows | None" = None, /, **values: Any) -> "Rows":
        """The rows of a polars frame; or one row of these values, which may be live."""
        if isinstance(frame, Rows):
            return frame
        if frame is None:
            one = Rows.of(pl.DataFrame({"row": [0]})).with_columns(**values)
            return Rows(one.table, {name: one.columns[name] for name in values})
        if not isinstance(frame, pl.DataFrame):
            raise TypeError(f"A polars DataFrame is needed here, not a {type(frame).__name__}.")
        data = {name: [_shortened(scalar(value)) for value in frame[name]] for name in frame.columns}
        return Rows(Live("frame", data), {name: list(dict.fromkeys(column)) for name, column in data.items()})

    def __getitem__(self, name: str) -> Live:
        return Live("column", self.table, *self.checked(name), values=self.columns[name])

    def checked(self, *names: str) -> list[str]:
        """These names, if each is a column's."""
        for name in names:
            if name not in self.columns:
                raise KeyError(f"There is no column {name!r}. There are: {', '.join(self.columns)}.")
        return list(names)

    def _with_same_columns(self, op: str, *args: Any) -> "Rows":
        return Rows(Live(op, self.table, *args), self.columns)

    def count(self) -> Live:
        return Live("count", self.table)

    def sum(self, column: str) -> Live:
        return self[column].sum()

    def mean(self, column: str) -> Live:
        """Null while there are no rows. The mean of a column of truths is the share that are true."""
        return self.sum(column) / self.count()

    def numbers(self) -> Live:
        """A column of 1, 2, 3…"""
        return Live("numbers", self.table)

    def with_columns(self, **columns: Any) -> "Rows":
        known = {name: column.values if isinstance(column, Live) else [column] for name, column in columns.items()}
        return Rows(Live("with", self.table, list(columns), *map(operand, columns.values())), {**self.columns, **known})

    def filter(self, condition: Any = True, /, **equal: Any) -> "Rows":
        """The rows in which a condition holds, and in which these columns have these values."""
        for name, value in equal.items():
            condition = (self[name] == value) & condition
        return self._with_same_columns("filter", operand(condition))

    def head(self, count: Any) -> "Rows":
        return self._with_same_columns("slice", 0, operand(count))

    def tail(self, count: Any) -> "Rows":
        return self._with_same_columns("slice", (self.count() - count).clip(0), self.count())

    def sort(self, column: str) -> "Rows":
        return self._with_same_columns("sort", *self.checked(column))

    def spaced(self) -> "Rows":
        """About 45 rows in each tenfold, and the last: enough for a line on a `log_axis`."""
        return self._with_same_columns("spaced")

    def tally(self, *by: str, sums: Sequence[str] = ()) -> "Rows":
        """A row for each value of the columns `by`, in order of appearance, with its `count` and these `sums`."""
        table = Live("tally", self.table, self.checked(*by), self.checked(*sums))
        return Rows(table, {name: self.columns[name] for name in by} | dict.fromkeys(["count", *sums]))

    def runs(self, length: Any, sums: Sequence[str]) -> "Rows":
        """A row for each whole run of so many rows, with these `sums`."""
        return Rows(Live("runs", self.table, operand(length), self.checked(*sums)), dict.fromkeys(sums))

    def join(self, other: "pl.DataFrame | Rows", on: str) -> "Rows":
        """Adds the columns of the other's row that has the same value of `on`. They are null where there is none."""
        other = Rows.of(other)
        added = {name: values for name, values in other.columns.items() if name not in self.columns}
        table = Live("join", self.table, other.table, *{*self.checked(on), *other.checked(on)}, list(added))
        return Rows(table, {**self.columns, **added})

    def stack(self, *others: "pl.DataFrame | Rows") -> "Rows":
        """These rows and then the others', which must have the same columns."""
        tables = [Rows.of(other) for other in others]
        for other in tables:
            other.checked(*self.columns)
        table = Live("stack", list(self.columns), self.table, *(other.table for other in tables))
        return Rows(table, shared_columns([self, *tables]))

    def chart(self) -> alt.Chart:
        """An altair chart of these rows. Give each field its type, as in `x="prize:O"`."""
        name = DataName(f"rows-{id(self)}")
        name.rows = self
        return alt.Chart(alt.NamedData(name))

    def at(self, **state: Any) -> pl.DataFrame:
        """What the browser would find, given a `seed`, a number of `trials`, a `guess` or any setting."""
        table = self.table.at(**state)
        return pl.DataFrame({name: table[name] for name in self.columns}, strict=False)

    def _display_(self) -> pl.DataFrame:
        return self.at()


def shared_columns(tables: Sequence[Rows]) -> Columns:
    """The columns that they all have, with the values that those can have in any of them."""
    shared: dict[str, Sequence[Any] | None] = {}
    for name in (name for name in tables[0].columns if all(name in table.columns for table in tables)):
        each = [table.columns[name] for table in tables]
        is_known = all(values is not None for values in each)
        shared[name] = list(dict.fromkeys(value for values in each for value in values or ())) if is_known else None
    return shared


def _shortened(value: Any) -> Any:
    """Ten digits are more than any chart shows or any draw can tell, and half as long to send."""
    return float(f"{value:.10g}") if isinstance(value, float) else value


def rows_in_state(name: str, *columns: str) -> Rows:
    """A table that the page's scripts put into its state. It has no rows until they do."""
    return Rows(Live("frame", Live("state", name, {column: [] for column in columns})), dict.fromkeys(columns))


def random_rows(outcomes: pl.DataFrame | Rows, weight: str | None, count: Any, seed: Live, stream: int) -> Rows:
    """So many rows drawn with replacement, each as likely as its `weight`. More draws begin with the fewer.

    The column `row` is added, unless there is one: the outcome's place in its frame, from 0.
    """
    rows = Rows.of(outcomes)
    if "row" not in rows.columns:
        places = range(outcomes.height) if isinstance(outcomes, pl.DataFrame) else None
        rows = Rows(rows.with_columns(row=rows.numbers() - 1).table, {**rows.columns, "row": places})
    weights = None if weight is None else rows[weight]
    if isinstance(outcomes, pl.DataFrame):
        if outcomes.is_empty():
            raise ValueError("There is nothing to draw from: the frame has no rows.")
        known = [1] if weight is None else rows.columns[weight] or ()
        if not all(isinstance(each, int | float) and each >= 0 for each in known) or not any(known):
            raise ValueError(f"The weights in {weight!r} must be numbers, none negative or missing, and not all 0.")
    return Rows(Live("draw", rows.table, weights, operand(count), seed, stream), rows.columns)
