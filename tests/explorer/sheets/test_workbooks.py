"""Each kind of workbook gives its hidden rows and its errors, and no small file takes much memory."""

import io
import tracemalloc
import zipfile
from random import Random

import pytest

from birdtable.core import BadInput
from birdtable.explorer.sheets.rolls import Count
from birdtable.explorer.sheets.sheet import MOST_BYTES
from birdtable.explorer.sheets.table import read_tables, with_rolls
from birdtable.explorer.ui.words import Words
from tests.sheets import count, ods, refusal, xls, xlsx, zipped
from tests.support import ROOT

ROWS = [["Die 1", "Die 2"], [1, "modrá"], [3, 4]]
ROLLS = [("red", "blue"), ("yellow", "black")]
each_kind = pytest.mark.parametrize("write", [xlsx, xls, ods])


def rewritten(data, changes):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in changes.items():
        assert any(old in text for text in parts.values()), old
        parts = {name: text.replace(old, new) for name, text in parts.items()}
    return zipped(parts)


@each_kind
def test_a_hidden_sheet_and_a_sheet_of_notes_are_not_counted(write):
    assert count(write(notes=[["Monday"]], rolls=ROWS, old=ROWS)).rolls == ROLLS
    assert refusal(write(empty=[], old=ROWS)).startswith("Every sheet that is not hidden is empty")


@each_kind
def test_hidden_rows_are_asked_about(write):
    data = write(hidden=[2], rolls=ROWS)
    assert "hidden or filtered rows, the first in row 2" in refusal(data)
    assert (count(data, hidden=True).rolls, count(data, hidden=False).rolls) == (ROLLS, ROLLS[1:])
    assert list(count(data, hidden=False).notes(Words()))[-1] == "Hidden rows, left out: 2."


@each_kind
@pytest.mark.parametrize("at", [1, 2, 3])
@pytest.mark.parametrize("top", [0, 1])
def test_a_row_of_errors_is_refused_wherever_it_stands(write, at, top):
    message = refusal(write(rolls=[*ROWS[top:at], ["#N/A", "#N/A"], *ROWS[at:]]))
    assert message.startswith(f"row {at + 1 - top}, column A") and '"#N/A" is no face' in message


@each_kind
def test_an_error_is_no_count_of_zero(write):
    assert '"#N/A" is no count' in refusal(write(rolls=[["d1", "d2", "Count"], [1, 1, 3], [1, 2, "#N/A"]]))


@pytest.mark.parametrize("write", [xlsx, xls])
def test_true_is_not_a_one(write):
    assert '"TRUE" is no face' in refusal(write(rolls=[*ROWS, [True, 2]]))


def test_a_formula_needs_its_saved_result_even_an_empty_one():
    data = xlsx(rolls=[*ROWS, ["=5", "=6"], ['=""']])
    assert "has a formula" in refusal(data)
    saved = {"<f>5</f><v />": "<f>5</f><v>5</v>", "<f>6</f><v />": "<f>6</f><v>6</v>", 'r="A5"': 'r="A5" t="str"'}
    assert count(rewritten(data, saved)).rolls[2:] == [("white", "wild")]


def test_an_xlsx_in_strict_form_with_shared_rich_text_and_cells_that_give_no_place():
    data = rewritten(
        xlsx(rolls=ROWS),
        {
            "schemas.openxmlformats.org/spreadsheetml/2006/main": "purl.oclc.org/ooxml/spreadsheetml/main",
            't="inlineStr"><is><t>modrá</t></is>': 't="s"><v>1</v>',
            ' r="A3"': "",
            ' r="B3"': "",
        },
    )
    with zipfile.ZipFile(file := io.BytesIO(data), "a") as archive:
        blue = "<si><r><t>bl</t></r><r><t>ue</t></r><rPh><t>x</t></rPh></si>"
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>red</t></si>{blue}</sst>")
    assert count(file.getvalue()).rolls == ROLLS


def repeated(rows, columns):
    """An ods whose second row and its first cell are stored once, with their numbers."""
    old = 'visible"><table:table-cell office:value-type="float"'
    new = f'visible" table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}"'
    return rewritten(ods(rolls=[ROWS[0], [5], ["red", "blue"]]), {old: new})


def test_an_ods_stores_equal_neighbours_once():
    assert count(repeated(3, 2)).rolls == [("white", "white")] * 3 + [("red", "blue")]
    assert next(count(repeated(3, 2)).notes(Words())).endswith("rows 2–5.")
    for rows, columns in ((10**9, 2), (1, 10**9), (10**6, 250)):
        assert refusal(repeated(rows, columns)).startswith("The file has more than")


@pytest.mark.parametrize(("name", "rolls"), [("far-cell.ods", 20), ("far-cells-on-30-sheets.xlsx", 600)])
def test_a_far_cell_costs_no_memory(name, rolls):
    data = (ROOT / "tests/cases/tables" / name).read_bytes()
    count(xlsx(rolls=ROWS))  # so that no import is measured
    tracemalloc.start()
    found = sum(len(Count(table).rolls) for table in with_rolls(read_tables(data)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == rolls and peak < 10 * 2**20


def test_what_unfolds_past_the_limit_is_refused():
    assert refusal(zipped({"content.xml": b" " * (MOST_BYTES + 1)})).startswith("Unpacked, the workbook is larger")
    for xml in ("<a/>" * 1_000_001, '<table name="a"/>' * 301):
        content = f"<d><body><spreadsheet>{xml}</spreadsheet></body></d>"
        assert refusal(zipped({"content.xml": content})).startswith("The file has more than")
    assert "damaged" in refusal(zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}))


@each_kind
def test_a_damaged_workbook_is_read_or_refused_and_nothing_else(write):
    data, rng, refused = write(rolls=ROWS), Random(1), 0
    for _ in range(60):
        at = rng.randrange(len(data))
        try:
            count(data[:at] + rng.choice([b"", rng.randbytes(8) + data[at + 8 :]]))
        except BadInput:
            refused += 1
    assert refused > 20
