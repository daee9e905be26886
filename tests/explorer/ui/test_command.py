"""Hints spell a command the way that the user started Birdtable."""

import re
import shlex

import pytest

from birdtable.apps.cli import main, parser
from birdtable.explorer.ui.command import VARIABLE, command, python_command
from tests.support import ROOT, shipped_files


def test_no_message_or_page_spells_a_command_itself():
    (commands,) = (action.choices for action in parser()._actions if isinstance(action.choices, dict))
    spelled = re.compile(rf"birdtable (--\w|({'|'.join(commands)})\b)|marimo (edit|run)")
    texts = {path: path.read_text("utf-8") for path in shipped_files() if path.suffix in (".po", ".html", ".toml")}
    assert [str(path.relative_to(ROOT)) for path, text in texts.items() if spelled.search(text)] == []


def test_a_slip_points_at_help_as_birdtable_was_started(monkeypatch, capsys):
    monkeypatch.setenv(VARIABLE, "python3 ../run.py")
    with pytest.raises(SystemExit):
        main(["tally"])
    assert capsys.readouterr().err.endswith("(see python3 ../run.py tally --help)\n")


@pytest.mark.parametrize(
    ("started_as", "program"),
    [
        (["py", "run.py"], "py run.py"),
        (
            [r"C:\Program Files\Python311\python.exe", r"my games\run.py"],
            r'C:\"Program Files"\Python311\python.exe "my games\run.py"',
        ),
        ([r"my env\Scripts\birdtable"], r'.\"my env"\Scripts\birdtable'),
    ],
)
def test_on_windows_a_hint_suits_cmd_and_powershell(monkeypatch, started_as, program):
    monkeypatch.setattr("birdtable.explorer.ui.command.WINDOWS", True)
    monkeypatch.setenv(VARIABLE, shlex.join(started_as))
    assert command("export", r"lessons\Tom&Jo's(1).py", "-o", "a b.html", "--lang", "cs") == (
        rf"""{program} export "lessons\Tom&Jo's(1).py" -o "a b.html" --lang cs"""
    )
    assert python_command("-m", "http.server", "my site") in (
        'py -m http.server "my site"',
        'python -m http.server "my site"',
    )


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("my $5 game.py", 'my" "$"5 game.py"'),
        ("$HOME.py", './$"HOME.py"'),
        ("a$$b", 'a$""$"b"'),
        (r"C:\Jo Doe\$x\%PATH%.py", r'C:\Jo" Doe"\$"x"\%"PATH"%".py"'),
    ],
)
def test_on_windows_no_part_of_a_file_s_name_is_taken_for_a_variable(monkeypatch, name, typed):
    monkeypatch.setattr("birdtable.explorer.ui.command.WINDOWS", True)
    monkeypatch.setenv(VARIABLE, "birdtable")
    assert command("notebook", name) == f"birdtable notebook {typed}"


def test_backticks_and_curly_quotes_are_escaped_for_powershell_alone(monkeypatch):
    monkeypatch.setattr("birdtable.explorer.ui.command.WINDOWS", True)
    monkeypatch.setenv(VARIABLE, "birdtable")
    monkeypatch.delenv("PROMPT", raising=False)
    assert command("Jo`s „die“.py", "a`$b") == 'birdtable "Jo``s `„die`“.py" a"``"$"b"'
    monkeypatch.setenv("PROMPT", "$P$G")
    assert command("Jo`s „die“.py", "a`$b") == 'birdtable "Jo`s „die“.py" a"`"$"b"'
