"""The sheets of an xlsx, ods or xls workbook, with their hidden rows and their errors.

The libraries for xlsx and ods either drop those, or lay out every cell up to the farthest, which lets a file of a few
kilobytes take gigabytes. So we read the XML of those two ourselves.
"""

import io
import posixpath
import re
import sys
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser, fromstring
from zipfile import ZipFile

import xlrd

from birdtable.core import BadInput
from birdtable.explorer.sheets.sheet import (
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_MB,
    UNCOMPUTED,
    Row,
    Sheet,
    filled,
    too_long,
)

_MOST_ELEMENTS = 1_000_000
"""More than a real workbook of the largest size has in one XML file."""
_BLANK = Row(0, {})


def read_workbook(data: bytes) -> Iterator[Sheet] | None:
    """None if this is no workbook. Read each sheet's rows before asking for the next sheet."""
    readers = {"xlsx": _xlsx, "ods": _ods, "xls": _xls}
    kind = data and xlrd.inspect_format(content=data)
    return readers[kind](data) if kind in readers else None


class _NoEntities(TreeBuilder):
    def doctype(self, *_: str) -> None:
        raise ValueError("A document type can declare entities, which unfold without bound.")


def _unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise BadInput("tally.too-big-unpacked", most=MOST_MB)
        return {part.filename.lower(): archive.open(part).read(part.file_size) for part in archive.infolist()}


def _xml(data: bytes) -> Element:
    """Parsed XML, with the namespaces removed from its tags and attributes."""
    if data.count(b"<") - data.count(b"</") > _MOST_ELEMENTS:
        raise too_long()
    root = fromstring(data, XMLParser(target=_NoEntities()))
    for element in root.iter():
        element.tag = sys.intern(element.tag.rpartition("}")[2])
        if any("}" in name for name, _ in element.items()):
            element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    return root


def _xlsx(data: bytes) -> Iterator[Sheet]:
    parts = _unzipped(data)
    links = _xml(parts["xl/_rels/workbook.xml.rels"])
    paths = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"].lower())[1:] for link in links}
    strings = [_rich_text(item) for item in _xml(parts.get("xl/sharedstrings.xml", b"<sst/>"))]
    for sheet in _xml(parts["xl/workbook.xml"]).iter("sheet"):
        rows = _xlsx_rows(parts.pop(paths[sheet.get("id")]), strings)
        yield Sheet(sheet.attrib["name"], rows, sheet.get("state", "visible") != "visible")


def _rich_text(item: Element) -> str:
    return "".join(run.findtext("t", "") for run in (item, *item.findall("r")))


def _xlsx_rows(xml: bytes, strings: list[str]) -> Iterator[Row]:
    number = 0
    for row in _xml(xml).iterfind("sheetData/row"):
        number, column, cells = int(row.get("r", number + 1)), -1, []
        for cell in row.findall("c"):
            if place := re.match("[A-Z]{1,3}", cell.get("r", "")):
                column = sum((ord(char) - ord("A") + 1) * 26**power for power, char in enumerate(place[0][::-1])) - 1
            else:
                column += 1
            cells.append((column, _xlsx_text(cell, strings)))
        yield Row(number, filled(cells), row.get("hidden") in ("1", "true") or row.get("ht") == "0")


def _xlsx_text(cell: Element, strings: list[str]) -> str:
    kind, value = cell.get("t"), cell.findtext("v")
    if (inline := cell.find("is")) is not None:
        return _rich_text(inline)
    if not value:
        is_empty_result = kind == "str" and value is not None
        return "" if is_empty_result or cell.find("f") is None else UNCOMPUTED
    return strings[int(value)] if kind == "s" else str(value == "1").upper() if kind == "b" else value


def _ods(data: bytes) -> Iterator[Sheet]:
    root = _xml(_unzipped(data)["content.xml"])
    hidden = {style.get("name") for style in root.iterfind("*/style/table-properties[@display='false']/..")}
    for table in root.iterfind("body/spreadsheet/table"):
        yield Sheet(table.attrib["name"], _ods_rows(table), table.get("style-name") in hidden)


def _ods_rows(table: Element) -> Iterator[Row]:
    """A sheet's rows. The format stores equal neighbouring cells or rows once, with their number."""
    number = 1
    for row in table.iter("table-row"):
        column, cells = 0, dict[int, str]()
        for cell in row:
            times, text = int(cell.get("number-columns-repeated", 1)), _ods_text(cell)
            if text.strip():
                if len(cells) + times > MOST_COLUMNS:
                    raise too_long()
                cells |= filled((column + offset, text) for offset in range(times))
            column += times
        times = int(row.get("number-rows-repeated", 1))
        for offset in range(times if cells else 0):
            yield Row(number + offset, cells, row.get("visibility", "visible") != "visible")
        number += times


def _ods_text(cell: Element) -> str:
    """A cell's text: a number's value and not its formatted text, but an error's text and not its value of 0."""
    shown = " ".join("".join(line.itertext()) for line in cell.findall("p"))
    if shown.startswith(("#", "Err:")):
        return shown
    is_uncomputed = "formula" in cell.attrib and "value-type" not in cell.attrib and cell.find("p") is None
    return UNCOMPUTED if is_uncomputed else cell.get("value", shown)


def _xls(data: bytes) -> Iterator[Sheet]:
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, **options)
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        yield Sheet(sheet.name, _xls_rows(sheet), bool(sheet.visibility))
        book.unload_sheet(index)


def _xls_rows(sheet: xlrd.sheet.Sheet) -> Iterator[Row]:
    def text(kind: int, value: object) -> str:
        if kind == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(value, "#N/A"))
        return str(bool(value)).upper() if kind == xlrd.XL_CELL_BOOLEAN else str(value).removesuffix(".0")

    for index in range(sheet.nrows):
        if not sheet.row_len(index):
            yield _BLANK  # xlrd has laid it out, so it counts towards the limit
            continue
        cells = enumerate(zip(sheet.row_types(index), sheet.row_values(index), strict=True))
        is_hidden = index in sheet.rowinfo_map and bool(sheet.rowinfo_map[index].hidden)
        yield Row(index + 1, filled((column, text(*cell)) for column, cell in cells if cell[0]), is_hidden)
