"""`birdtable notebook`: which file it opens, that it destroys none, and that its hints work."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from birdtable.apps.cli import main
from birdtable.apps.commands import notebook
from birdtable.apps.commands.notebook import STARTER
from birdtable.apps.kit.board import Board
from birdtable.apps.kit.running import run_notebook
from birdtable.apps.marimo_internals.files import editor_saves
from birdtable.apps.pages import NOTEBOOKS
from birdtable.explorer.ui.command import VARIABLE
from birdtable.explorer.ui.words import Words
from tests.lessons import edited


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(notebook, "editor_saves", lambda path: True)  # although this folder is a temporary one
    monkeypatch.setenv(VARIABLE, "python3 run.py")
    return tmp_path


@pytest.fixture
def opened(monkeypatch):
    """Runs the command as far as the editor, and gives the name of the file that the editor is started on."""
    monkeypatch.setattr(sys, "argv", ["birdtable"])
    monkeypatch.setattr("runpy.run_module", lambda *_, **__: None)

    def open_notebook(*arguments):
        assert main(["notebook", *arguments]) == 0
        return next(Path(word).name for word in sys.argv if word.endswith(".py"))

    return open_notebook


def change(name):
    Path(name).write_bytes(mine := Path(name).read_bytes() + b"# mine\n")
    return mine


def test_every_route_can_be_copied(folder, opened):
    assert len({opened(route) for route in NOTEBOOKS}) == len(NOTEBOOKS)


def test_the_copy_of_a_page_with_no_notebook_of_its_own_shows_that_page(opened):
    ran = run_notebook(Path(opened("/castle/edit")), Words())
    assert ran.names["page"].screen().game == "castle" and isinstance(ran.outputs[-1], Board)


@pytest.mark.parametrize(
    "page", ["2", "probability/2/", "http://127.0.0.1:8642/probability/2?lang=cs", "C:/Program Files/Git/probability/2"]
)
def test_a_page_can_be_named_in_several_ways(page, opened):
    assert opened(page) == "my_lesson_2.py"


@pytest.mark.parametrize(("page", "name"), [("new", "my_lesson"), ("1", "my_lesson_1"), ("/memory", "my_memory")])
def test_asking_again_opens_the_copy_that_was_changed(page, name, opened, capsys):
    assert opened(page) == opened(page) == f"{name}.py"
    mine = change(f"{name}.py")
    assert opened(page) == f"{name}.py"
    hint = re.search(r"beside it: python3 run.py notebook (.*)", capsys.readouterr().out)[1]
    assert opened(*shlex.split(hint)) == opened(*shlex.split(hint)) == f"{name}_copy2.py"
    assert opened(page) == f"{name}.py"
    change(f"{name}_copy2.py")
    os.utime(f"{name}.py", (0, 0))
    assert opened(page) == f"{name}_copy2.py"
    assert Path(f"{name}.py").read_bytes() == mine


def test_a_new_lesson_is_not_taken_for_a_copy_of_lesson_1(opened):
    change(opened("1"))
    assert Path(opened("new")).read_bytes() == STARTER.read_bytes()


def test_a_copy_never_takes_the_place_of_anything(opened):
    Path("my_lesson_1.py").write_text("mine")
    Path("my_lesson_1_copy2.py").symlink_to("elsewhere")
    assert opened("/probability/1") == "my_lesson_1_copy3.py"
    assert Path("my_lesson_1.py").read_text() == "mine" and not Path("elsewhere").exists()


def test_the_hint_reopens_a_file_with_an_awkward_name(opened, capsys):
    Path("Ada's dice.py").write_bytes(STARTER.read_bytes())
    opened("Ada's dice.py")
    reopen, hand_out = (shlex.split(line.partition(": ")[2]) for line in capsys.readouterr().out.splitlines()[:2])
    assert reopen == ["python3", "run.py", "notebook", "Ada's dice.py"]
    assert hand_out[2:] == ["export", "Ada's dice.py", "-o", "Ada's dice.html"]


def test_an_error_names_its_cell_and_line_and_the_file_still_opens(opened, capsys):
    lines = STARTER.read_text(encoding="utf-8").splitlines()
    at = next(number for number, line in enumerate(lines) if "= Lesson(" in line)
    Path("mine.py").write_text("\n".join([*lines[:at], "    1 / 0", *lines[at:]]), encoding="utf-8")
    assert main(["notebook", "mine.py", "--no-edit"]) == 2
    assert capsys.readouterr().err.startswith(f"mine.py: cell 2, line {at + 1}: ZeroDivisionError")
    assert opened("mine.py") == "mine.py"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("counted = ", "lesson.worksheet(lambda seed: 1 / 0); counted = "),
        ('unit="/100", answer=100 * grid["hit"].mean()', 'guesses={"few": "Few", "many": "Many"}, answer="Few"'),
        ('answer=100 * grid["hit"].mean()', 'answer="17"'),
    ],
)
def test_an_error_that_would_show_only_in_class_is_found_too(old, new, capsys, folder):
    lines = edited(STARTER, folder, (old, new)).read_text(encoding="utf-8").splitlines()
    at = next(number for number, line in enumerate(lines, 1) if new in line)
    assert main(["notebook", "mine.py", "--no-edit"]) == 2
    assert re.match(rf"mine.py: cell \d+, line {at}: ", capsys.readouterr().err)


def test_a_sound_lesson_runs_with_no_error(capsys, folder):
    edited(STARTER, folder)
    assert main(["notebook", "mine.py", "--no-edit"]) == 0 and "runs with no error" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("place", "is_saved"),
    [("/tmp/a", False), ("/home/ada/tmp", True), (r"C:\Users\Ada\AppData\Local\Temp", False)],
)
def test_the_editor_is_not_opened_where_it_would_not_save(place, is_saved, capsys, monkeypatch, folder):
    monkeypatch.setattr(notebook, "editor_saves", lambda path: editor_saves(Path(place) / path.name))
    monkeypatch.setattr(notebook, "_edit", lambda *_: None)
    assert main(["notebook", "new"]) == (0 if is_saved else 2)
    assert ("would be lost" not in capsys.readouterr().err) == Path("my_lesson.py").exists() == is_saved


def test_a_copy_of_a_lesson_brings_its_folder_and_a_change_there_is_kept(opened):
    assert opened("1") == "my_lesson_1.py"
    sheet = Path("my_lesson_1_files/worksheet.py")
    sheet.write_text(sheet.read_text("utf-8").replace("Bo says", "Ida says"), "utf-8")
    assert opened("1") == "my_lesson_1.py" and opened("1", "--fresh") == "my_lesson_1_copy2.py"
    assert main(["worksheet", "my_lesson_1.py", "-o", "sheet.html", "--lang", "cs"]) == 0
    assert "Ida says" in (html := Path("sheet.html").read_text("utf-8")) and "Dvě kostky" in html


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("/probability", "/probability/1"),
        ("/probability/7", "No notebook"),
        ("gone.py", "gone.py: There is no such file. To start a lesson of your own: python3 run.py notebook new"),
        ("plain.py", "plain.py: This is not a marimo notebook."),
    ],
)
def test_bad_input_is_one_line_and_no_file(page, cause, capsys, folder):
    Path("plain.py").write_text("print(1)")
    assert main(["notebook", page]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line and [path.name for path in folder.iterdir()] == ["plain.py"]


def test_a_hint_works_when_birdtable_is_not_on_the_path():
    script = Path(sys.executable).with_name("birdtable")
    env = {name: value for name, value in os.environ.items() if name != VARIABLE} | {"PATH": os.defpath}
    done = subprocess.run([script, "notebook", "/referee", "--no-edit"], env=env, capture_output=True, text=True)
    hint = done.stdout.splitlines()[1].partition(": ")[2]
    assert shlex.split(hint) == [str(script), "notebook", "my_referee.py"]
    env["PATH"] = str(script.parent)
    done = subprocess.run(["birdtable", "notebook", "/referee", "--no-edit"], env=env, capture_output=True, text=True)
    assert done.stdout.endswith(": birdtable notebook my_referee.py\n")
