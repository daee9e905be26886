from pathlib import Path

import pytest

from birdtable.apps.cli import main
from birdtable.apps.routes import NOTEBOOKS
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
        (("notebook", "/probability"), "/probability/1"),
        (("notebook", "/probability/7"), "No notebook"),
    ],
)
def test_bad_input_is_one_line_and_no_file(arguments, cause, capsys, folder):
    assert status(*arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and list(folder.iterdir()) == []


def test_every_route_can_be_copied(folder):
    assert [status("notebook", route, "--no-edit") for route in NOTEBOOKS] == [0] * len(NOTEBOOKS)
    assert {path.read_bytes() for path in folder.iterdir()} == {path.read_bytes() for path in NOTEBOOKS.values()}


def test_a_route_can_be_written_in_several_ways(folder):
    for page in ("probability/2/", "http://127.0.0.1:8642/probability/2?lang=cs", "C:/Program Files/Git/probability/2"):
        assert status("notebook", page, "--no-edit") == 0
    assert [path.name for path in folder.iterdir()] == ["my_lesson_2.py"]


def test_a_copy_never_takes_the_place_of_anything(capsys):
    Path("my_lesson_1.py").write_text("mine")
    Path("my_lesson_1_copy2.py").symlink_to("elsewhere")
    assert status("notebook", "/probability/1", "--no-edit") == 0
    assert Path("my_lesson_1.py").read_text() == "mine" and not Path("elsewhere").exists()
    assert Path("my_lesson_1_copy3.py").read_bytes() == NOTEBOOKS["/probability/1"].read_bytes()
    assert "Your copy is my_lesson_1_copy3.py" in capsys.readouterr().out
