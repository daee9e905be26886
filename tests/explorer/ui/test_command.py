"""Hints spell a command the way that the user started Birdtable."""

import re

import pytest

from birdtable.apps.cli import main, parser
from birdtable.explorer.ui.command import VARIABLE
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
