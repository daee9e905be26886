"""Reading a table of rolls, and writing workbooks to read."""

import io
import zipfile
from xml.sax.saxutils import escape

import pytest
import xlwt
from openpyxl import Workbook

from birdtable.core import BadInput
from birdtable.explorer.sheets.rolls import Choice, Count
from birdtable.explorer.sheets.table import read_tables, with_rolls
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.words import Words


def count(data, **choice):
    """Of a file with one sheet of rolls. In text, " / " ends a line."""
    data = data.replace(" / ", "\n").encode() if isinstance(data, str) else data
    (table,) = with_rolls(read_tables(data))
    return Count(table, Choice(**choice))


def refusal(data, **choice):
    with pytest.raises(BadInput) as caught:
        count(data, **choice)
    english, czech, russian = (explain(caught.value, Words(lang)) for lang in ("en", "cs", "ru"))
    assert len({english, czech, russian}) == 3
    return english


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


# Each writer takes sheets by name. A sheet called "old" is hidden, "#N/A" is an error, and `hidden` numbers rows.


def xlsx(hidden=(), **sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "old" else "visible"
        for row in rows:
            sheet.append(row)
        for number in hidden:
            sheet.row_dimensions[number].hidden = True
    book.save(file)
    return file.getvalue()


def xls(hidden=(), **sheets):
    book, file = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name == "old")
        for index, row in enumerate(rows):
            sheet.row(index).hidden = index + 1 in hidden
            for column, value in enumerate(row):
                if value == "#N/A":
                    sheet.row(index).set_cell_error(column, "#N/A!")
                else:
                    sheet.write(index, column, value)
    book.save(file)
    return file.getvalue()


def ods(hidden=(), **sheets):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        kind = '"float" office:value="0" table:formula="of:=NA()"' if value == "#N/A" else kind
        return f"<table:table-cell office:value-type={kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    def row(number, values):
        visibility = "filter" if number in hidden else "visible"
        return f'<table:table-row table:visibility="{visibility}">{"".join(map(cell, values))}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{name}">'
        + "".join(row(*pair) for pair in enumerate(rows, 1))
        + "</table:table>"
        for name, rows in sheets.items()
    )
    names = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    style = '<style:style style:name="old"><style:table-properties table:display="false"/></style:style>'
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{style}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
