import pytest

from birdtable.explorer.ui.table import Table, to_csv
from birdtable.explorer.ui.words import Words


@pytest.mark.parametrize(("lang", "row"), [("en", "Ada,0.5"), ("cs", "Ada;0,5"), ("ru", "Ada;0,5")])
def test_a_csv_suits_the_country(lang, row):
    data = to_csv(Table(["name", "share"], [("Ada", 0.5)]), Words(lang))
    assert data.startswith(b"\xef\xbb\xbf") and data.decode().splitlines()[1] == row


@pytest.mark.parametrize(("text", "cell"), [("@Ada", "'@Ada"), ("5/9", "'5/9"), ("Ada;=1+1", "Ada;'=1+1")])
def test_a_spreadsheet_takes_no_text_for_a_formula_or_a_date(text, cell):
    assert to_csv(Table(["name"], [(text,)]), Words()).decode().splitlines()[1] == cell
