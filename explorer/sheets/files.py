"""The bytes of a text file or a workbook, as sheets."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from birdtable.core import BadInput
from birdtable.explorer.sheets import sheet as limits
from birdtable.explorer.sheets.sheet import TOP, Row, Sheet, filled, too_long
from birdtable.explorer.sheets.spelling import face, has_roll, names_die

_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "iso8859-2", "cp1252", "cp1251", "cp866", "koi8-r"),  # with Mac Cyrillic on offer, cp1251 is misread
]


def read_sheets(data: bytes) -> list[Sheet]:
    """Each sheet, with a list of its rows that are not blank. A text file is one sheet."""
    from birdtable.explorer.sheets.workbooks import read_workbook

    if len(data) > limits.MOST_BYTES:
        raise BadInput("tally.too-big", most=limits.MOST_MB)
    sheets, rows_left, cells_left = list[Sheet](), limits.MOST_ROLLS + TOP, limits.MOST_CELLS
    try:
        for sheet in read_workbook(data) or [Sheet("", _text_rows(data))]:
            rows = []
            for row in () if sheet.is_hidden else sheet.rows:
                if row.cells:
                    rows.append(row)
                rows_left, cells_left = rows_left - bool(row.cells), cells_left - max(1, len(row.cells))
                if min(rows_left, cells_left) < 0 or len(row.cells) > limits.MOST_COLUMNS:
                    raise too_long()
            sheets.append(sheet._replace(rows=rows))
            if len(sheets) > limits.MOST_SHEETS:
                raise too_long()
    except BadInput:
        raise
    except Exception:  # a damaged workbook can fail in any way at all
        raise BadInput("tally.damaged") from None
    return sheets


def _text_rows(data: bytes) -> Iterator[Row]:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limits.MOST_BYTES)["encoding"]
    if not encoding:
        raise BadInput("tally.other-format")
    text = re.sub("\r\n?", "\n", data.decode(encoding, "replace")).replace("\ufeff", "").rstrip("\x1a\x00")
    separator, number = _separator(text), 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            inside = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
            if any(has_roll(line.replace('"', "").split(separator)) for line in inside):
                raise csv.Error  # a stray quotation mark has swallowed the rows after it
            number += 1
            yield Row(number, filled(enumerate(cells)), width=len(cells))
    except csv.Error:
        raise BadInput("tally.open-quote" if '"' in text else "tally.long-cell", row=number + 1) from None


def _separator(text: str) -> str:
    """The mark that splits off the most dice. `csv.Sniffer` would be misled by titles and decimal commas."""
    lines = [line[:2000] for line in islice(filter(str.strip, io.StringIO(text)), 3 * TOP)]

    def merit(mark: str) -> tuple[int, bool]:
        rows = (next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines if mark in line)
        cut_wrongly = re.compile(r"[\t;,|]" if mark == " " else r"^\d+[;\t]\d+$")  # as "3,5;4,5" is, at its commas
        split = [row for row in rows if len(row) > 1 and not any(map(cut_wrongly.search, row))]
        return sum(sum(bool(face(cell) or names_die(cell)) for cell in row) >= 2 for row in split), bool(split)

    return max("\t;,| ", key=merit)
