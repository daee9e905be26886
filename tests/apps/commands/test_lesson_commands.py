from pathlib import Path

import pytest

from birdtable.apps.cli import main
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.words import Words


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def status(*arguments):
    try:
        return main(arguments)
    except SystemExit as stop:
        return stop.code


def test_worksheet_writes_the_sheet_or_the_key():
    assert status("worksheet", "1", "-o", "sheet.html") == 0
    assert status("worksheet", "4", "-o", "klíč.html", "--key", "--seed", "9", "--lang", "cs") == 0
    assert Path("sheet.html").read_bytes() == worksheet(1, Words()).encode()
    assert Path("klíč.html").read_bytes() == worksheet(4, Words("cs"), key=True, seed=9).encode()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("worksheet", "9", "-o", "a.html"), "LESSON"),
        (("worksheet", "1", "-o", "a.html", "--seed", "-1"), "-1 is not from 0"),
        (("worksheet", "1", "-o", "no/a.html"), "cannot be written"),
    ],
)
def test_bad_input_is_one_line_and_no_file(arguments, cause, capsys, folder):
    assert status(*arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and list(folder.iterdir()) == []
