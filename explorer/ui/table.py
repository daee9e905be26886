"""A table as plain data, as lines for a terminal, and as a CSV file that Excel opens in the reader's language."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from babel.numbers import get_decimal_symbol

from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    import polars as pl

_NOT_TEXT = re.compile(r"\s*[=+\-@]|[\t\r]|\d+/\d+$")
"""What a spreadsheet would run as a formula, or turn from a fraction into a date."""
_FORMULA_INSIDE = re.compile(r"([;,\t\r\n][\s\"]*)(?=[=+\-@])")
"""Where a formula would begin, in a spreadsheet that splits a cell on another separator than the file's."""


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]

    @classmethod
    def of_columns(cls, columns: Mapping[str, Sequence[Any]]) -> "Table":
        return cls(list(columns), list(zip(*columns.values(), strict=True)))

    def frame(self) -> "pl.DataFrame":
        import polars as pl

        return pl.DataFrame(list(self.rows), list(self.columns), orient="row", infer_schema_length=None)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of cells as lines whose columns line up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def on_page(value: object, words: Words) -> object:
    """A cell as a page shows it. A float has two decimals, or three if it needs more.

    >>> [on_page(value, Words("cs")) for value in (0.5, 1 / 3, 1000, None)]
    ['0,50', '0,333', 1000, '']
    """
    if isinstance(value, float):
        return words.number(value, 2 if value == round(value, 2) else 3)
    return "" if value is None else value


def has_decimal_comma(words: Words) -> bool:
    """Whether decimals take a comma. A CSV file's columns then take a semicolon."""
    return get_decimal_symbol(words.lang) == ","


def to_csv(table: Table, words: Words) -> bytes:
    """UTF-8 with its byte order mark.

    >>> to_csv(Table(["name", "share"], [("=1+1", 0.5)]), Words("cs")).decode("utf-8-sig")
    "name;share\\r\\n'=1+1;0,5\\r\\n"
    """
    comma, text = has_decimal_comma(words), io.StringIO()

    def cell(value: object) -> object:
        if isinstance(value, str):
            safe = _FORMULA_INSIDE.sub(r"\1'", value)
            return f"'{safe}" if _NOT_TEXT.match(value) else safe
        if isinstance(value, bool):
            return str(value).lower()
        return str(value).replace(".", ",") if comma and isinstance(value, float) else value

    csv.writer(text, delimiter=";" if comma else ",").writerows(map(cell, row) for row in (table.columns, *table.rows))
    return text.getvalue().encode("utf-8-sig")
