"""The sheets of an xlsx, xls or ods workbook, as cells of text."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree

from birdtable.core import BadInput

STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""The first bytes of a zip archive, which xlsx and ods are, and of an xls file."""
UNCOMPUTED = "=…"
"""Stands for a formula whose result the workbook does not hold."""
_MOST_CELLS = 10_000_000  # between A1 and a sheet's farthest cell: calamine keeps every one in memory
_CELL = re.compile(r'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+)(\d+)")([^>]*)(?<!/)>([^<]*(?:<(?!/?(?:\w+:)?c[ >])[^<]*)*)')
Cells = dict[tuple[int, int], str]
"""By row and column, each counted from 0."""


def read_workbook(data: bytes, most_mb: int) -> Iterator[tuple[str, list[list[str]] | None]]:
    """Each sheet's name and rows. A hidden sheet has None for its rows."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        parts = _unpacked(data, most_mb) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                yield sheet.name, None
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                valueless = _valueless_cells(_sheet_xml(parts, sheet.name))
                values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                yield sheet.name, _with_cells([list(map(_as_text, row)) for row in values], valueless)
    except BadInput:
        raise
    except PasswordError:
        raise BadInput("tally.other-format") from None
    except (KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException:  # a damaged workbook fails in any way at all, even by a panic in Rust
        raise BadInput("tally.damaged") from None


def _as_text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _unpacked(data: bytes, most_mb: int) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > most_mb * 2**20:
            raise BadInput("tally.too-big-unpacked", most=most_mb)
        return {name: archive.read(name) for name in archive.namelist() if name.startswith("xl/")}


def _sheet_xml(parts: dict[str, bytes], name: str) -> str:
    """The XML of an xlsx workbook's sheet. Empty in any other kind of workbook."""
    if "xl/workbook.xml" not in parts:
        return ""
    sheets = ElementTree.fromstring(parts["xl/workbook.xml"]).iterfind(".//{*}sheet")
    key = next(value for one in sheets if one.get("name") == name for tag, value in one.items() if tag.endswith("}id"))
    links = ElementTree.fromstring(parts["xl/_rels/workbook.xml.rels"])
    target = next(link.attrib["Target"] for link in links if link.get("Id") == key)
    return parts.get(str(PurePosixPath("/xl", target))[1:], b"").decode(errors="replace")


def _valueless_cells(xml: str) -> Cells:
    """The errors, and the formulas with no saved result. calamine gives both as empty, hiding their rows."""
    found, height, width = {}, 0, 0
    for letters, row, attributes, inside in _CELL.findall(xml):
        column = sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
        height, width = max(height, int(row)), max(width, column)
        if 't="e"' in attributes:
            found[int(row) - 1, column - 1] = "".join(re.findall("v>([^<]+)", inside)) or "#N/A"
        elif re.search("[<:]f[ />]", inside) and not re.search(
            "[<:]v" if 't="str"' in attributes else "v>[^<]", inside
        ):
            found[int(row) - 1, column - 1] = UNCOMPUTED
    if height * width > _MOST_CELLS:
        raise BadInput("tally.far-cell", row=height)
    return found


def _with_cells(rows: list[list[str]], cells: Cells) -> list[list[str]]:
    for (row, column), text in cells.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = rows[row][column] or text
    return rows
