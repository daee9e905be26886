"""A sheet as rows of text, whatever file it came from, and the limits on a file."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from birdtable.core import BadInput

MOST_MB = 10
MOST_BYTES = MOST_MB * 2**20
MOST_ROLLS = 200_000
MOST_CELLS = 2_000_000
MOST_COLUMNS = 256  # with something in them
MOST_SHEETS = 300
TOP = 100
"""How many rows at the top may be titles and headings."""
UNCOMPUTED = "=…"
"""Stands for a formula whose result the workbook does not hold."""


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column, from 0. Empty cells are not among them, so a far cell costs no memory
    is_hidden: bool = False
    width: int = 0  # in a text file: how many cells its line has, the empty ones too

    def cell(self, column: int) -> str:
        return self.cells.get(column, "")


class Sheet(NamedTuple):
    name: str  # "" for a text file
    rows: Iterable[Row]
    is_hidden: bool = False


def too_long() -> BadInput:
    return BadInput("tally.too-long", most=MOST_ROLLS, cells=MOST_CELLS, columns=MOST_COLUMNS, sheets=MOST_SHEETS)


def filled(cells: Iterable[tuple[int, str]]) -> dict[int, str]:
    """The cells that are not blank, trimmed. One too long to be a face or a heading is cut short."""
    return {column: text for column, cell in cells if (text := cell[:1000].strip()[:200])}


def letter(column: int) -> str:
    """
    >>> letter(0), letter(26)
    ('A', 'AA')
    """
    return (letter(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]
