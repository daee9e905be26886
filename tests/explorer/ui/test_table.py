import pytest

from birdtable.explorer.ui.table import Table, to_csv
from birdtable.explorer.ui.words import Words


@pytest.mark.parametrize(("lang", "row"), [("en", "Ada,0.5"), ("cs", "Ada;0,5"), ("ru", "Ada;0,5")])
def test_a_csv_suits_the_country(lang, row):
    data = to_csv(Table(["name", "share"], [("Ada", 0.5)]), Words(lang))
    assert data.startswith(b"\xef\xbb\xbf") and data.decode().splitlines()[1] == row
