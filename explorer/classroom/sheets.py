"""The bytes of a CSV, TSV or xlsx file, however it was saved, as rows of text."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.explorer.classroom.spelling import face, is_known, names_die

MOST_MB = 10
MOST_BYTES = MOST_MB * 2**20
MOST_ROWS = 200_000
TOP = 100
"""How many rows at the top may be titles and headings."""

_MOST_CELLS = MOST_BYTES + 1  # as many as a text file can have; in a workbook, a cell far out stands for many
_MOST_LINES = 2**20  # blank ones too: a spreadsheet may save all that it has
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LATIN = ("cp1250", "iso8859-2", "cp852", "mac-latin2")
_CYRILLIC = ("cp1251", "cp866", "koi8-r", "mac-cyrillic")
_SEPARATORS = "\t;,|"
_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"{\\rtf")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it, blank rows counted
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str  # "" for a text file
    rows: list[Row]  # those that are not blank


def read_sheets(data: bytes) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise BadInput("tally.too-big", most=MOST_MB)
    if data.startswith(_OTHER_FILES):
        raise BadInput("tally.other-format")
    sheets = _workbook(data) if data.startswith(b"PK\x03\x04") else [Sheet("", _text_rows(decode(data)))]
    if not any(sheet.rows for sheet in sheets):
        raise BadInput("record.empty")
    return [sheet for sheet in sheets if sheet.rows]


def _filled(lines: Iterable[list[str]]) -> list[Row]:
    numbered = (Row(n, [c.strip() for c in cells]) for n, cells in enumerate(lines, 1) if "".join(cells).strip())
    rows = list(islice(numbered, MOST_ROWS + TOP + 1))
    if len(rows) > MOST_ROWS + TOP:
        raise BadInput("tally.too-long", most=MOST_ROWS)
    return rows


def decode(data: bytes) -> str:
    """Text in whichever encoding makes the most of our words. Failing those, runs of high bytes mean Cyrillic."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = (sum(byte < 5 for byte in data[start:2000:2]) for start in (0, 1))  # high halves: Latin, Cyrillic
    if max(even, odd) > 0.6 * len(data[:2000:2]):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        accented = (word for word in dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]+", data)) if not word.isascii())
        sample = list(islice(accented, 300))
    is_cyrillic = sum(not re.search(rb"[A-Za-z]", word) for word in sample) > len(sample) / 2
    encodings = (*(_CYRILLIC + _LATIN if is_cyrillic else _LATIN + _CYRILLIC), "utf-8")
    best = max(encodings, key=lambda encoding: sum(is_known(word.decode(encoding, "replace")) for word in sample))
    return data.decode(best, "replace")


def _text_rows(text: str) -> list[Row]:
    text = re.sub("\r\n?", "\n", text).replace("\ufeff", "").rstrip("\x1a\x00")
    if len(re.findall("[\x00-\x08]", text[:2000])) > max(20, len(text[:2000]) / 2) or "\x00\x01" in text[:2000]:
        raise BadInput("tally.other-format")
    if text.count("\n") > _MOST_LINES:
        raise BadInput("tally.too-long", most=MOST_ROWS)
    separator = _separator([line[:2000] for line in islice(filter(str.strip, io.StringIO(text)), 3 * TOP)])
    return _filled(_split(text, separator))


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """The cells of each row. A stray quote would swallow the rows after it, so a cell that holds a roll is refused."""
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            inside = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
            if any(_has_roll(line.replace('"', "").split(separator)) for line in inside):
                raise csv.Error
            number += 1
            yield cells
    except csv.Error:
        raise BadInput("tally.open-quote" if '"' in text else "tally.long-cell", row=number + 1) from None


def _has_roll(cells: list[str]) -> bool:
    return sum(face(cell) is not None for cell in cells) >= 2


def _separator(lines: list[str]) -> str:
    """The mark that sets headings of dice or rolls apart; or else the one in most lines. Spaces are the last resort."""

    def merit(mark: str) -> tuple[bool, int, int]:
        rows = [next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines]
        whole = [cells for cells in rows if not any(re.search(r"^\d+[;\t]|[;\t]\d+$", cell) for cell in cells)]
        named = any(sum(map(names_die, cells)) >= 2 for cells in whole)  # "3,5;4,5" is not cut at its commas
        rolls = sum(map(_has_roll, whole))
        return named and rolls > 0, rolls, sum(len(cells) > 1 for cells in rows)

    best = max(_SEPARATORS, key=merit)
    is_spaced = merit(best)[2] <= len(lines) / 2 < merit(" ")[1] and not merit(best)[1]
    return " " if is_spaced else best


def _workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
                raise BadInput("tally.too-big-unpacked", most=MOST_MB)
            if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
                raise BadInput("tally.other-format")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            return _worksheets(data)
    except BadInput:
        raise
    except Exception:  # a damaged workbook fails in any way at all, in zipfile, zlib, expat or openpyxl
        raise BadInput("tally.damaged") from None


def _worksheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    room = _MOST_CELLS

    def as_text(rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
        nonlocal room
        for values in rows:
            if (room := room - len(values) - 4) < 0:
                raise BadInput("tally.too-big-unpacked", most=MOST_MB)
            yield ["" if value is None else str(value) for value in values]

    sheets = []
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
        sheet.reset_dimensions()  # some programs state them wrongly
        sheets.append(Sheet(sheet.title or "?", _filled(as_text(sheet.iter_rows(values_only=True)))))
    return sheets
