"""Tables as CSV files that Excel opens rightly in the reader's language."""

import polars as pl
from babel.numbers import get_decimal_symbol

from birdtable.explorer.words import Words

_NOT_TEXT = r"^(\s*[=+\-@]|[\t\r]|\d+/\d+$)"
"""What a spreadsheet would run as a formula, or turn from a fraction into a date."""


def to_csv(table: pl.DataFrame, words: Words) -> bytes:
    """UTF-8 with its mark; where decimals take a comma, columns take a semicolon.

    >>> to_csv(pl.DataFrame({"name": ["=1+1"], "share": [0.5]}), Words("cs")).decode("utf-8-sig")
    "name;share\\r\\n'=1+1;0,5\\r\\n"
    """
    comma = get_decimal_symbol(words.lang) == ","
    header = pl.Series(table.columns).str.replace(_NOT_TEXT, "'${1}")
    text = pl.col(pl.String, pl.Categorical, pl.Enum).cast(pl.String).str.replace(_NOT_TEXT, "'${1}")
    safe = table.with_columns(text).rename(dict(zip(table.columns, header, strict=True)))
    return safe.write_csv(separator=";" if comma else ",", decimal_comma=comma, line_terminator="\r\n").encode(
        "utf-8-sig"
    )
