import json
import re

import pytest

from birdtable.apps.cli import main
from tests.sheets import xlsx
from tests.support import ROOT


def tally(capsys, tmp_path, *tables, flags=()):
    files = [tmp_path / f"{number}.csv" for number in range(len(tables))]
    for file, table in zip(files, tables, strict=True):
        file.write_bytes(table.encode() if isinstance(table, str) else table)
    return main(["tally", *flags, *map(str, files)]), *capsys.readouterr()


def test_files_are_pooled(capsys, tmp_path):
    status, out, err = tally(capsys, tmp_path, "red,blue\nwild,white", "Kostka 1;Kostka 2\n3;3", flags=["--json"])
    assert status == 0
    assert json.loads(out) == {
        "rolls": 3,
        "faces": {"red": 1, "blue": 1, "yellow": 2, "black": 0, "white": 1, "wild": 1},
        "hits": {"red": 2, "blue": 2, "yellow": 2, "black": 1, "white": 1, "2x": 2},
    }
    assert 'columns A ("Kostka 1") and B ("Kostka 2")' in err


def test_people_see_the_columns_and_the_theory(capsys, tmp_path):
    status, out, err = tally(capsys, tmp_path, "1,2,3\n1,1,2", flags=["--columns", "B,C"])
    assert (status, err) == (0, "")
    assert "Read 2 rolls from columns B and C, rows 1–2." in out
    assert "blue bird 2 100.0% 34.2%–100.0% 5/9 = 55.6%" in " ".join(out.split())
    assert "2 50.0% 15.0%–85.0% 1/6 = 16.7%" in " ".join(out.split())  # the blue face, of four dice


def test_with_a_bad_file_there_is_no_total(capsys, tmp_path):
    status, out, err = tally(capsys, tmp_path, "1,2", "1,2,3", flags=["--json"])
    assert status == 2
    assert err.startswith(f"{tmp_path / '1.csv'}: row 1: Nothing says") and "--columns" in err
    assert json.loads(out)["error"]["message"] + "\n" == err


CASES = ROOT / "tests/cases/tables"
ROWS = [["d1", "d2"], [1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("table", "totals"),
    [
        ("Die 1,Die 2,n\n1,1,13\n1,2,7", [20, 2]),
        ((CASES / "groups-side-by-side.csv").read_text(), [5, 10]),
        (xlsx(hidden=[2], rolls=ROWS), [2, 1]),
        ((CASES / "counts-across.csv").read_text(), []),
    ],
    ids=["a count", "side by side", "hidden rows", "single dice"],
)
def test_each_hint_works(capsys, tmp_path, table, totals):
    status, _, err = tally(capsys, tmp_path, table)
    answers = [
        tally(capsys, tmp_path, table, flags=["--json", *hint]) for hint in re.findall(r"(--\w+)[ =](\w(?:,?\w)*)", err)
    ]
    assert (status, [json.loads(out)["rolls"] for _, out, _ in answers]) == (2, totals)


def test_naming_the_dice_does_not_settle_a_column_that_may_hold_counts(capsys, tmp_path):
    table, dice = "x,y,z\n1,1,13\n1,2,7", ["--json", "--columns", "A,B"]
    status, _, err = tally(capsys, tmp_path, table, flags=dice)
    assert status == 2 and "--count C" in err and "--count none" in err
    answers = [tally(capsys, tmp_path, table, flags=[*dice, "--count", count])[1] for count in ("C", "none")]
    assert [json.loads(out)["rolls"] for out in answers] == [20, 2]


def test_a_third_die_is_not_taken_for_counts(capsys, tmp_path):
    _, out, _ = tally(capsys, tmp_path, (CASES / "extra-dice.csv").read_text(), flags=["--json", "--columns", "B,C"])
    assert json.loads(out)["rolls"] == 4


def test_every_sheet_of_rolls_is_read_and_the_others_are_named(capsys, tmp_path):
    counts = [["Face", "Count"], ["red", 3]]
    status, out, _ = tally(capsys, tmp_path, xlsx(A=ROWS, counts=counts, B=ROWS, unused=ROWS[:1], old=ROWS))
    assert status == 0 and "4 rolls in all" in out
    assert 'The sheet "counts" was not counted' in out and 'The sheet "old" is hidden' in out
    unclear = xlsx(A=ROWS, B=[["x", "y"], [1, 2]])
    assert re.search('"B": row 2: Nothing says.*--sheet', tally(capsys, tmp_path, unclear)[2])
    assert "2 rolls in all" in tally(capsys, tmp_path, unclear, flags=["--sheet", "A"])[1]
    assert "no rolls" in tally(capsys, tmp_path, "d1,d2")[2]
