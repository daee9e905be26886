"""The reader of tables never gives a wrong count in silence: it asks, refuses, or says what it left out."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from birdtable.core import BadInput
from birdtable.explorer import Words
from birdtable.explorer.sheets.columns import Unclear
from birdtable.explorer.sheets.tally import count_faces, read_rolls
from birdtable.explorer.ui.errors import explain
from tests.support import ROOT

CASES = {path.stem: path.read_bytes() for path in (ROOT / "tests/cases/tables").glob("*.csv")}
ROWS = [["Die 1", "Die 2"], [1, 2], [3, 4]]


def table(text):
    return text.replace(" / ", "\n").encode()


def notes(data, *arguments):
    return list(read_rolls(data, *arguments).notes(Words()))


def refused(data, *arguments, kind=BadInput):
    with pytest.raises(kind) as caught:
        read_rolls(data, *arguments)
    return caught.value


def workbook(rows, hidden=()):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if hidden:
        sheet = book.create_sheet("old")
        sheet.sheet_state = "hidden"
        for row in hidden:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def rewritten(data, changes):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in changes.items():
        assert any(old in text for text in parts.values())
        parts = {name: text.replace(old, new) for name, text in parts.items()}
    return zipped(parts)


def test_a_third_die_is_asked_about_and_then_named_as_left_out():
    assert list(refused(CASES["extra-dice"], kind=Unclear).columns) == ["B", "C", "D"]
    assert notes(CASES["extra-dice"], ["B", "C"]) == [
        'Read 4 rolls from columns B ("Die 1") and C ("Die 2"), rows 2–5.',
        'Columns left out: D ("Die 3").',
    ]


@pytest.mark.parametrize(
    "header",
    ["d1,d2,d3", "Roll 1,Roll 2,Roll 3", "first,second,third", "Die 1,Die 2,Bonus", "Hod 1,Hod 2,Hod 3", "a,b,c"],
)
def test_a_third_die_under_any_heading(header):
    for rows in ("1,2,6 / 3,3,2 / 3,3,5", "red,blue,wild / red,blue,red"):
        assert len(refused(table(f"{header} / {rows}"), kind=Unclear).columns) == 3


@pytest.mark.parametrize("header", ["Face,Frequency", "Die,Count", "Kostka,Počet", "Грань,Частота", "Side,How many"])
def test_counts_of_single_dice_are_not_rolls(header):
    data = CASES["frequency"].replace(b"Face,Frequency", header.encode())
    assert "counts of single dice, not rolls" in explain(refused(data), Words())


@pytest.mark.parametrize("header", [b"", b"Augen,Anzahl", b"x,n"])
def test_counts_of_single_dice_under_unknown_headings_are_asked_about(header):
    assert refused(CASES["frequency"].replace(b"Face,Frequency", header), kind=Unclear).reason == "tally.unclear"


@pytest.mark.parametrize("heading", ["Count", "Number of times", "Četnost", "Количество бросков"])
def test_a_column_of_counts_is_used(heading):
    data = CASES["count-column"].replace(b"Count", heading.encode())
    assert list(count_faces(read_rolls(data).rolls).values()) == [11, 9, 0, 12, 12, 4]
    assert notes(data) == notes(data, ["A", "B"]) == [
        'Read 24 rolls from columns A ("Die 1") and B ("Die 2"), rows 2–5.',
        f'Each row counts as many times as column C ("{heading}") says.',
    ]  # fmt: skip


@pytest.mark.parametrize(
    "header", ["Number,Class A,Class B", "Face,Group 1,Group 2", "Face,Trial 1,Trial 2", "Roll,Count 1,Count 2"]
)
def test_two_columns_of_counts_for_the_faces_are_not_dice(header):
    error = refused(table(f"{header} / 1,4,2 / 2,3,3 / 3,5,6 / 4,2,1 / 5,6,4 / 6,4,4"))
    assert error.reason in ("tally.no-dice", "tally.single-dice", "tally.unclear")


def test_counts_go_by_group_and_may_be_zero():
    (read,) = read_rolls(table("Group,Die 1,Die 2,Count / Owls,1,1,3 / Owls,1,2,0 / Jays,1,1,2 / Total,,,5")).tables
    assert {name: len(rolls) for name, rolls in read.groups.items()} == {"Owls": 3, "Jays": 2}


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("Die 1,Die 2,n / 1,1,13 / 1,2,7", 20),
        ("Die 1,Die 2,Total / 1,1,13 / 1,2,7", 20),
        ("Die 1,Die 2,Rolls / 1,1,3 / 1,2,1", 4),
        ("red,red,3 / red,blue,1", 4),
        ("Die 1,Die 2,Count / 1,1,3 / 1,1,1", 4),
        ("Die 1,Die 2,Count / 1,1,1 / 1,2,2 / 4,4,3", 6),
    ],
)
def test_a_column_that_might_be_a_count_is_asked_about(text, times):
    assert list(refused(table(text), kind=Unclear).counts) == ["C"]
    assert len(read_rolls(table(text), count="C").rolls) == times
    assert len(read_rolls(table(text), ["A", "B"]).rolls) == text.count(",") // 2 - text.startswith("Die")
    assert notes(table(text), ["A", "B"])[1].startswith("Columns left out: C")


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Total", "3 7 11 3 7 11 3"),
        ("Count", "1 2 3 4 5 6 7"),
        ("Hit count", "0 1 1 0 1 1 1"),
        ("Knocked", "0 1 1 0 1 1 1"),
        ("Larger", "2 4 6 2 4 6 2"),
        ("Kit", "1 1 1 2 2 2 3"),
        ("Go", "1 2 3 1 2 3 1"),
        ("Seconds taken", "4 2 5 1 6 2 2"),
        ("xyz", "14 9 22 8 31 17 12"),
    ],
)
def test_a_column_that_can_be_neither_is_only_named(heading, values):
    rows = [f"{at % 3 * 2 + 1},{at % 3 * 2 + 2},{value}" for at, value in enumerate(values.split())]
    read, left_out = notes(table(" / ".join([f"Die 1,Die 2,{heading}", *rows])))
    assert read.startswith("Read 7 rolls") and left_out == f'Columns left out: C ("{heading}").'


def test_a_title_with_a_comma_heads_no_column():
    assert len(refused(table("Class 6B, Monday / 6,4,1 / 6,3,2 / 3,2,3"), kind=Unclear).columns) == 3


def test_a_bad_count_is_pointed_at():
    for cell in ("2.5", "-1", "many"):
        message = explain(refused(table(f"d1,d2,Count / 1,1,3 / 1,2,{cell}")), Words())
        assert message.startswith(f'row 3, column C ("Count"): "{cell}" is no count')
    assert refused(table("d1,d2,Count / 1,1,1e12")).reason == "tally.too-long"
    assert refused(CASES["count-column"], (), "A").reason == "tally.count-is-die"


def test_rows_that_are_not_rolls_are_named():
    assert notes(CASES["totals-row"]) == [
        'Read 3 rolls from columns A ("Die 1") and B ("Die 2"), rows 2–4.',
        "Row 5 holds totals, and was left out.",
    ]
    rows = (
        "Monday / Class 6 / Group,d1,d2 / Owls,1,2 / Total,1,2 / Group,d1,d2 / Jays,6,6 / Jays total,6,7 / Průměr,,3.5"
    )
    assert notes(table(rows)) == [
        'Read 2 rolls from columns B ("d1") and C ("d2"), rows 4–7.',
        "Rows 1–2 are above the table, and were left out.",
        "Row 6 repeats the header, and was left out.",
        "Rows 5, 8–9 hold totals, and were left out.",
    ]


def test_a_roll_is_not_taken_for_a_total():
    rows = "Group,d1,d2,Note / Average,1,2, / Average,3,4, / Total Eclipse,1,1, / Owls,5,5,total"
    assert len(read_rolls(table(rows)).rolls) == 4


def test_a_hidden_sheet_is_named_and_not_counted():
    reading = read_rolls(workbook(ROWS, hidden=ROWS))
    assert len(reading.rolls) == 2
    assert list(reading.notes(Words()))[-1] == 'The sheet "old" is hidden, and was not counted.'
    assert refused(workbook([], hidden=ROWS)).reason == "tally.all-hidden"


@pytest.mark.parametrize("at", [2, 3])
@pytest.mark.parametrize(("cell", "cause"), [("=RANDBETWEEN(1,6)", "has a formula"), ("#N/A", '"#N/A" is no face')])
def test_a_row_of_formulas_with_no_result_or_of_errors_is_refused(at, cell, cause):
    message = explain(refused(workbook([*ROWS[:at], [cell, cell], *ROWS[at:]])), Words())
    assert message.startswith(f'"Sheet": row {at + 1}, column A') and cause in message


def test_a_gap_in_a_workbook_is_named():
    assert notes(workbook([*ROWS, [], [], [5, 6]]))[-1] == '"Sheet": Rows 4–5 hold no value, and were left out.'


def test_a_formulas_saved_result_is_read_even_if_it_is_empty():
    data = workbook([*ROWS, ["=5", "=6"], ['=""']])
    saved = {"<f>5</f><v />": "<f>5</f><v>5</v>", "<f>6</f><v />": "<f>6</f><v>6</v>", 'r="A5"': 'r="A5" t="str"'}
    assert read_rolls(rewritten(data, saved)).rolls[2:] == [("white", "wild")]


def test_a_strict_open_xml_workbook():
    strict = {
        "schemas.openxmlformats.org/spreadsheetml/2006/main": "purl.oclc.org/ooxml/spreadsheetml/main",
        "schemas.openxmlformats.org/officeDocument/2006/rel": "purl.oclc.org/ooxml/officeDocument/rel",
    }
    assert read_rolls(rewritten(workbook(ROWS), strict)).rolls == [("red", "blue"), ("yellow", "black")]


def test_an_ods_workbook():
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    sheet = f'<office:spreadsheet><table:table table:name="Rolls">{rows}</table:table></office:spreadsheet>'
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content><office:body>{sheet}</office:body></office:document-content>",
    }
    assert notes(zipped(parts)) == ['"Rolls": Read 2 rolls from columns A ("Die 1") and B ("Die 2"), rows 2–3.']


def test_a_stray_cell_far_away_is_named_before_it_fills_the_memory():
    data = rewritten(workbook([*ROWS, ["x"]]), {'r="A4"': 'r="CA1048576"', '<row r="4"': '<row r="1048576"'})
    assert "as far as row 1048576" in explain(refused(data), Words())
