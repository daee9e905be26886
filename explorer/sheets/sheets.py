"""The bytes of a text file or a workbook, as rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.explorer.sheets import workbook
from birdtable.explorer.sheets.spelling import face, names_die

MOST_MB = 10
MOST_BYTES = MOST_MB * 2**20
MOST_ROWS = 200_000
TOP = 100
"""How many rows at the top may be titles and headings."""

_MOST_LINES = 2**20  # blank ones too: a spreadsheet may save all that it has
_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1250", "iso8859_2"),  # with cp852 or mac_latin2 on offer, most small files in cp1250 are taken for those
    *("cp1251", "cp866", "koi8_r", "mac_cyrillic"),
]
_SEPARATORS = "\t;,| "
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"{\\rtf")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it, blank rows counted
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        """How many of its cells are not empty."""
        return sum(map(bool, self.cells))

    @property
    def could_be_roll(self) -> bool:
        """Whether two of its cells or more are faces of a die."""
        return sum(face(cell) is not None for cell in self.cells) >= 2


class Sheet(NamedTuple):
    name: str  # "" for a text file
    rows: list[Row]  # those that are not blank
    is_hidden: bool = False  # then its rows are not read


def read_sheets(data: bytes) -> list[Sheet]:
    """The sheets that are hidden or have something in them. A text file is one sheet."""
    if len(data) > MOST_BYTES:
        raise BadInput("tally.too-big", most=MOST_MB)
    if data.startswith(workbook.STARTS):
        found = workbook.read_workbook(data, MOST_MB)
        sheets = [Sheet(name or "?", _rows(lines or ()), lines is None) for name, lines in found]
    else:
        text = _text(data)
        sheets = [Sheet("", _rows(_split(text, _separator(text))))]
    if not any(sheet.rows for sheet in sheets):
        raise BadInput("tally.all-hidden" if any(sheet.is_hidden for sheet in sheets) else "record.empty")
    return [sheet for sheet in sheets if sheet.rows or sheet.is_hidden]


def _rows(lines: Iterable[list[str]]) -> list[Row]:
    numbered = (Row(n, [c.strip() for c in cells]) for n, cells in enumerate(lines, 1) if "".join(cells).strip())
    rows = list(islice(numbered, MOST_ROWS + TOP + 1))
    if len(rows) > MOST_ROWS + TOP:
        raise BadInput("tally.too-long", most=MOST_ROWS)
    return rows


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table is mostly digits and separators, which the usual threshold would take for a wrong encoding's mess.
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None or data.startswith(_OTHER_FILES):
        raise BadInput("tally.other-format")
    text = re.sub("\r\n?", "\n", str(decoded)).replace("\ufeff", "").rstrip("\x1a\x00")
    if text.count("\n") > _MOST_LINES:
        raise BadInput("tally.too-long", most=MOST_ROWS)
    return text


def _separator(text: str) -> str:
    """The mark at which `csv` splits off the most dice. `csv.Sniffer` would be misled by titles and decimal commas."""
    lines = [line[:2000] for line in islice(filter(str.strip, io.StringIO(text)), 3 * TOP)]

    def merit(mark: str) -> tuple[int, int]:
        rows = [Row(0, next(csv.reader([line], delimiter=mark, skipinitialspace=True))) for line in lines]
        cut_elsewhere = r"[\t;,|]" if mark == " " else r"^\d+[;\t]|[;\t]\d+$"  # as "3,5;4,5" is, if cut at its commas
        rows = [row for row in rows if not any(re.search(cut_elsewhere, cell) for cell in row.cells)]
        with_dice = sum(row.could_be_roll or sum(map(names_die, row.cells)) >= 2 for row in rows)
        return with_dice, sum(len(row.cells) > 1 for row in rows)

    return max(_SEPARATORS, key=merit)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """The cells of each row. A stray quote would swallow the rows after it, so a cell that holds a roll is refused."""
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            inside = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
            if any(Row(0, line.replace('"', "").split(separator)).could_be_roll for line in inside):
                raise csv.Error
            number += 1
            yield cells
    except csv.Error:
        raise BadInput("tally.open-quote" if '"' in text else "tally.long-cell", row=number + 1) from None
