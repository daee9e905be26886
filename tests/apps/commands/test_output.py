"""What every `-o` does to the file in its way, and what becomes of text in a pipe."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from birdtable.apps.cli import main
from tests.support import ROOT

COMMANDS = ["export wire", "worksheet deck", "simulate wire --bots random,random --games 2"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("name", ["game.json", "x.PNG", "lesson.py", "x.pdf", "x.xlsx"])
def test_an_ending_that_we_do_not_write_is_refused(command, name, capsys):
    Path(name).write_text("mine")
    assert main([*command.split(), "-o", name]) == 2
    assert f"{name}: This command writes no {Path(name).suffix} file" in capsys.readouterr().err
    assert (names(), Path(name).read_text()) == ([name], "mine")


@pytest.mark.parametrize(("command", "name"), list(zip(COMMANDS, ["a.html", "a.HTM", "a.csv"], strict=True)))
def test_an_output_that_its_author_has_edited_is_kept(command, name, capsys):
    assert main([*command.split(), "-o", name]) == 0
    assert main([*command.split(), "-o", name, "--lang", "cs"]) == 0
    assert names() == [name]
    edited = Path(name).read_bytes() + b"My own words"
    Path(name).write_bytes(edited)
    assert main([*command.split(), "-o", name]) == 0
    assert Path(f"{name}.bak").read_bytes() == edited and f"kept as {name}.bak" in capsys.readouterr().err


def test_a_copy_of_the_same_output_needs_no_backup():
    assert main(["worksheet", "deck", "-o", "a.html"]) == 0
    Path("a.html").rename("b.html")
    assert main(["worksheet", "deck", "-o", "b.html"]) == 0
    assert names() == ["b.html"]


@pytest.mark.parametrize("command", COMMANDS)
def test_another_file_is_kept_and_an_earlier_output_is_replaced(command, capsys):
    Path("out").write_text("my notes")
    Path("out.bak").write_text("older notes")
    assert main([*command.split(), "-o", "out"]) == 0
    assert "kept as out.2.bak" in capsys.readouterr().err
    assert main([*command.split(), "-o", "out"]) == 0
    assert (capsys.readouterr().err, names()) == ("", ["out", "out.2.bak", "out.bak"])
    assert (Path("out.bak").read_text(), Path("out.2.bak").read_text()) == ("older notes", "my notes")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stop_signal_leaves_no_draft(name):
    Path("out").write_text("earlier")
    code = f"""if True:
        import pathlib, signal
        from birdtable.explorer.ui.files import replacing
        signal.signal(signal.{name}, signal.SIG_DFL)
        with replacing(pathlib.Path("out")):
            signal.raise_signal(signal.{name})"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 128 + getattr(signal, name)
    assert (names(), Path("out").read_text()) == (["out"], "earlier")


def test_every_letter_survives_a_pipe_in_a_narrow_encoding():
    players = ["علی\u200cرضا", "👩\u200d🔬 Žofie"]
    record = json.loads((ROOT / "tests/formats/wire-1.json").read_bytes())
    Path("wire.json").write_text(json.dumps(record | {"players": players}))
    code = "from birdtable.apps.cli import main; main(['replay', '--lang', 'ru', 'wire.json', 'нет.json'])"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert [name for name in players if name not in done.stdout.decode()] == []
    assert done.stderr.decode().startswith("нет.json: ")
