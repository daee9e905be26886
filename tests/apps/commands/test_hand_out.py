"""`worksheet LESSON` and `export LESSON`, for a number and for one's own notebook."""

import re
from pathlib import Path

import pytest

from birdtable.apps.cli import main
from birdtable.apps.kit.lesson_files import FOLDER
from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.lessons.deck import deck
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.words import Words
from tests.lessons import SPINNER, edited, text

STARTER = FOLDER / "starter.py"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def status(line):
    try:
        return main(line.split())
    except SystemExit as stop:
        return stop.code


def read(name):
    return Path(name).read_text(encoding="utf-8")


def test_worksheet_writes_the_sheet_the_key_or_the_deck():
    assert status("worksheet 1 -o sheet.html") == status("worksheet deck -o deck.html") == 0
    assert status("worksheet 4 -o klíč.html --key --seed 009 --lang cs") == 0
    assert read("sheet.html") == worksheet(shipped_script(1, Words()))
    assert read("klíč.html") == worksheet(shipped_script(4, Words("cs")), 9, key=True)
    assert read("deck.html") == deck(Words())


def test_my_own_notebook_gives_its_page_and_its_key_with_its_own_seed(folder):
    edited(STARTER, folder, ("TOTAL = 7", "TOTAL = 4"), ('Lesson("Lucky seven")', 'Lesson("Čtyřka", seed=5)'))
    assert status("export mine.py -o page.html") == status("export mine.py -o again.html") == 0
    assert read("page.html") == read("again.html") and "Of 36 equally likely rolls, 3 make 4" in read("page.html")
    assert status("worksheet mine.py --key -o key.html") == 0 and "Čtyřka Birdtable · version 5" in text(
        read("key.html")
    )


def test_an_export_keeps_the_seed_that_it_was_given():
    Path("mine.py").write_text(SPINNER)
    assert status("export mine.py -o page.html --seed 4321") == 0 and '"seed":4321' in read("page.html")


def test_a_lesson_with_no_tasks_prints_its_prediction_and_never_an_empty_sheet(capsys):
    assert status(f"worksheet {STARTER} -o sheet.html") == 0
    assert "Prediction. In 100 rolls, how many will make 7?" in text(read("sheet.html"))
    Path("mine.py").write_text(SPINNER)
    assert status("worksheet mine.py -o empty.html") == 2 and not Path("empty.html").exists()
    assert capsys.readouterr().err.startswith("mine.py: This lesson has nothing to print.")


def test_markdown_tex_images_and_frames_are_put_inside_the_file():
    Path("dot.svg").write_text("<svg/>")
    Path("mine.py").write_text(SPINNER.replace("picture=spinner", 'mo.md("![A dot](dot.svg)"), picture=spinner'))
    assert status("export mine.py -o page.html") == 0
    article = read("page.html").partition("<article")[2].partition("</article>")[0]
    for part in ("<strong>1</strong>", "<math", 'src="data:image/svg+xml;base64,', "sectors</th>", "in 1,000 spins"):
        assert part in article
    assert "marimo-" not in article and "<svg" in article.partition("data-figure")[2]


@pytest.mark.parametrize("save", [lambda s: s.replace("\n", "\r\n").encode(), lambda s: s.encode("utf-8-sig")])
def test_a_notebook_saved_on_windows_reads_the_same(save):
    Path("mine.py").write_bytes(save(read(STARTER)))
    assert status("worksheet mine.py -o mine.html") == status(f"worksheet {STARTER} -o ours.html") == 0
    assert read("mine.html") == read("ours.html")


@pytest.mark.parametrize(
    ("command", "old", "new", "cell", "cause"),
    [
        ("export", "TOTAL = 7", "TOTAL = 7 / 0", 2, "ZeroDivisionError"),
        ("export", 'rolls.sum("hit")', 'rolls.sum("hti")', 3, "no column 'hti'"),
        ("export", "will make {total}?", "will make {sum}?", 3, "say() was given no {sum}"),
        ("export", "import polars as pl", "import polars as pl, pandaz", 1, "ModuleNotFoundError"),
        ("export", "TOTAL = 7", "TOTAL = 7 +", 2, "SyntaxError"),
        ("export", "picture=counted", "picture=object()", 3, "This object cannot be shown"),
        ("export", "picture=counted", 'picture=__import__("marimo").ui.slider(1, 6)', 3, "lesson.setting()"),
        ("export", "picture=counted", 'picture=__import__("marimo").image("https://a.example/b.png")', 3, "offline"),
        ("export", "picture=counted", r'picture=__import__("marimo").md(r"$\nosuch x$")', 3, "cannot be typeset"),
        ("export", "lesson.exact(Stage(", "lesson.exact(lambda now: Stage(", 3, "no longer a function of `now`"),
        ("worksheet", 'Lesson("Lucky seven")', 'Lesson("A", folder="gone")', 2, "must lie beside the notebook"),
    ],
)
def test_an_error_names_its_cell_and_line(command, old, new, cell, cause, folder, capsys):
    line = next(n for n, each in enumerate(read(edited(STARTER, folder, (old, new))).splitlines(), 1) if new in each)
    assert status(f"{command} mine.py -o out.html") == 2
    [said] = capsys.readouterr().err.splitlines()
    assert said.startswith(f"mine.py: cell {cell}, line {line}: ") and cause in said and not Path("out.html").exists()


def test_a_cell_that_the_editor_saved_unfinished_is_named(folder, capsys):
    edited(STARTER, folder, ("if __name__", 'app._unparsable_cell(r"""x = (""", name="_")\nif __name__'))
    assert status("export mine.py -o out.html") == 2
    assert re.fullmatch(r"mine.py: cell 4, line \d+: This cell is not valid Python.*\n", capsys.readouterr().err)


def test_a_name_defined_in_two_cells_is_named(folder, capsys):
    edited(STARTER, folder, ("    rolls = ", "    TOTAL = 8\n    rolls = "))
    assert status("export mine.py -o out.html") == 2
    [said] = capsys.readouterr().err.splitlines()
    assert re.match(r"mine.py: cell 3, line \d+: .*TOTAL", said)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("worksheet 11 -o a.html", "from 1 to 10"),
        ("worksheet dice -o a.html", "from 1 to 10"),
        ("export 0 -o a.html", "from 1 to 10"),
        ("worksheet 1 -o a.html --seed -1", "-1 is not from 0"),
        ("worksheet 1 -o a.html --seed 7B", "7B"),
        ("worksheet 1 -o no/a.html", "cannot be written"),
        ("export missing.py -o a.html", "cannot be read"),
        ("export script.py -o a.html", "not a marimo notebook"),
        ("export script.py -o script.py", "writes no .py file"),
        ("export empty.py -o a.html", "defines no lesson"),
        ("export 1 --moves 3-4 -o a.html", "`--moves` is not for a lesson"),
        ("export wire --seed 3 -o a.html", "only for a lesson"),
    ],
)
def test_bad_input_is_one_line_and_no_file(line, cause, capsys, folder):
    Path("script.py").write_text("open('ran', 'w')")
    Path("empty.py").write_text("import marimo\napp = marimo.App()\n@app.cell\ndef _():\n    x = 1\n    return\n")
    assert status(line) == 2
    [said] = capsys.readouterr().err.splitlines()
    assert cause in said and sorted(path.name for path in folder.iterdir()) == ["empty.py", "script.py"]
