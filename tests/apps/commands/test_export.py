import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from birdtable.apps.cli import main
from birdtable.core import dumps
from birdtable.explorer import Words, puzzle, walkthrough
from birdtable.explorer.games.samples import sample
from birdtable.explorer.learn.walkthrough import rules_walkthrough

RECORD = sample("castle", Words()).upto(16)
OUT = Path("out.html")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(dumps(RECORD), encoding="utf-8")
    OUT.write_text("earlier")


def test_another_process_writes_the_same_bytes_for_every_choice():
    flags = ["--title", "Č", "--caption", "7=a=b", "--moves", "3-14", "--show", "2", "--ask", "7,13", "--lang", "cs"]
    command = [Path(sys.executable).with_name("birdtable"), "export", "game.json", "-o", OUT, *flags]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    record = replace(RECORD, title="Č", captions={**RECORD.captions, 7: "a=b"})
    assert OUT.read_bytes() == walkthrough(record, Words("cs"), moves="3-14", show=[2], ask=[7, 13]).encode()


def test_a_name_gives_the_rules_or_the_sample():
    assert main(["export", "Angry Birds", "-o", "out.html"]) == 0
    assert OUT.read_bytes() == rules_walkthrough("castle", Words()).encode()
    assert main(["export", "castle", "--sample", "--moves=-16", "--no-odds", "-o", "out.html"]) == 0
    assert OUT.read_bytes() == walkthrough(RECORD, odds=False).encode()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["absent.json"], "absent.json: "),
        (["x" * 300], "xxx"),
        (["out.html"], "out.html: "),
        (["game.json", "--moves", "5-99"], "the last move is 16"),
        (["game.json", "--show", "3"], "from 1 to 2"),
        (["game.json", "--moves", "5-9", "--ask", "4"], "moves 5 to 9"),
        (["game.json", "--caption", "17=Late"], "no move 17"),
        (["wire", "--ask", "all"], "--ask is for a record"),
        (["game.json", "-o", "./game.json"], "writes no .json file"),
        (["game.json", "-o", "absent/out.html"], "cannot be written"),
    ],
)
def test_a_failure_is_one_line_and_leaves_the_files_as_they_were(arguments, said, capsys):
    assert main(["export", "-o", "out.html", *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert said in line
    assert {path.name: path.read_text("utf-8") for path in Path().iterdir()} == {
        "out.html": "earlier",
        "game.json": dumps(RECORD),
    }


def test_a_caption_outside_the_moves_is_named(capsys):
    assert main(["export", "game.json", "-o", "new.html", "--moves", "13-16", "--caption", "5=Early"]) == 0
    assert capsys.readouterr().err.endswith("left out. They are at: 0, 3, 5.\n")


def test_a_position_exports_as_a_puzzle():
    assert main(["export", "game.json", "-o", "new.html", "--puzzle", "--moves", "12", "--show", "1"]) == 0
    assert Path("new.html").read_bytes() == puzzle(RECORD.upto(12)).encode()
    Path("game.json").write_text(dumps(RECORD.upto(0)), encoding="utf-8")
    assert main(["export", "game.json", "-o", "new.html"]) == 0
    assert Path("new.html").read_bytes() == puzzle(RECORD.upto(0), show="").encode()
