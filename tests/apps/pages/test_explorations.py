"""The three explorations: what they may use, what they say, and the file that `export` makes of one."""

import ast
import re
import sys
from fractions import Fraction
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from markupsafe import Markup

from birdtable.apps.cli import main
from birdtable.apps.kit.explore import Exercise
from birdtable.apps.kit.explore.document import draw
from birdtable.apps.kit.explore.page import NAMES
from birdtable.apps.kit.running import run_notebook
from birdtable.apps.pages import NOTEBOOKS
from birdtable.explorer import Words
from birdtable.explorer.ui.command import VARIABLE
from tests.support import ROOT

FILES = {name: NOTEBOOKS[f"/explore/{name}"] for name in NAMES}
PUBLIC = ("birdtable.core", "birdtable.explorer", "birdtable.apps.kit.explore")
ANSWERS = {
    "wire": [70, Fraction(4, 5), 1, 5],
    "castle": [Fraction(3, 4), Fraction(9, 4), Fraction(45, 4), 4],
    "bots": [9600, 0.6415],
}
each_exploration = pytest.mark.parametrize("name", NAMES)


def nodes(name, kind):
    return [node for node in ast.walk(ast.parse(FILES[name].read_bytes())) if isinstance(node, kind)]


@cache
def ran(name):
    return run_notebook(FILES[name], Words())


@each_exploration
def test_only_public_names_are_used(name):
    assert {alias.name for node in nodes(name, ast.Import) for alias in node.names} == {"altair", "marimo", "polars"}
    ours = [node for node in nodes(name, ast.ImportFrom) if node.module not in sys.stdlib_module_names]
    assert sorted(node.module for node in ours) == sorted(PUBLIC)
    for node in ours:
        assert {alias.name for alias in node.names} <= set(import_module(node.module).__all__)
    assert [node.attr for node in nodes(name, ast.Attribute) if node.attr.startswith("_")] == []


def test_the_manual_names_the_whole_kit():
    manual = (ROOT / "docs/explorations.md").read_text(encoding="utf-8")
    assert [name for name in import_module(PUBLIC[-1]).__all__ if f"| `{name}(" not in manual] == []


@each_exploration
def test_a_visitor_has_only_controls_with_fixed_values(name):
    controls = {node.attr for node in nodes(name, ast.Attribute) if ast.unparse(node.value) == "mo.ui"}
    assert controls and controls <= {"slider", "dropdown", "dictionary"}
    assert not {node.id for node in nodes(name, ast.Name)} & {"eval", "exec", "compile"}


@each_exploration
def test_every_cell_that_is_not_hidden_shows_its_code(name):
    cells = [
        node for node in nodes(name, ast.FunctionDef) if list(map(ast.unparse, node.decorator_list)) == ["app.cell"]
    ]
    last = [next(line for line in reversed(cell.body) if not isinstance(line, ast.Return)) for cell in cells]
    assert len(cells) > 10 and [line.lineno for line in last if not ast.unparse(line).startswith("show(")] == []


@each_exploration
def test_the_exercises_have_the_right_answers(name):
    exercises = [output.html for output in ran(name).outputs if isinstance(output, Exercise)]
    answers = [float(re.search('verdict right" hidden="" data-values="(.*?)"', html)[1]) for html in exercises]
    assert answers == pytest.approx([float(answer) for answer in ANSWERS[name]], abs=1e-4)


def test_what_the_prose_says_of_the_deal_is_so():
    found = ran("wire").names
    assert (found["showing"].count("G1"), found["showing"].count("G2"), found["chance"]("G2", "G1")) == (0, 1, 1)
    assert found["deals"]["uneven"].to_frame().with_columns(found["deals"]["likeliest"]).corr()[0, 1] > 0.4
    assert [found["hidden_backs"](found["game"].upto(n)).width for n in range(found["moves"].stop + 1)] == [4] * 40


def test_what_the_prose_says_of_the_orders_is_so():
    found = ran("castle").names
    fastest = found["orders"].filter(mean=found["orders"]["mean"].min())
    assert set(fastest["neighbours"]) == {3} and not fastest["order"].str.contains("red red").any()
    assert found["total"].row(0) == (6, pytest.approx(10000 / 531441))
    assert found["race"]("one")["low"] < 0.5 < found["race"]("one")["high"] < found["race"]("two")["low"]


def test_the_sliders_can_beat_the_perfect_bot():
    found = ran("bots").names
    assert found["result"](found["match"](found["make_bot"](16, 0.5), "perfect", 300))["low"] > 0.5


def test_an_export_is_one_offline_file_and_the_same_every_time(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(VARIABLE, "python3 /home/ada/run.py")
    assert main(["export", "/explore/castle", "-o", "castle.html"]) == 0
    html, again = Path("castle.html").read_text(encoding="utf-8"), draw(FILES["castle"])
    assert html == again.page(Words())
    assert "/home/ada" not in again.page(Words("cs"), in_site=True) and str(ROOT) not in html
    assert not re.search(r'<marimo-|(href|src)="(?!data:|#)', html) and len(html) < 400_000
    assert html.count('class="drawn"') == 4 and html.count('class="marks"') == 7 and html.count('class="exercise"') == 4
    text = Markup(html).striptags()
    assert all(part in text for part in ("def knocks(card):", "front card red", "20 of the 36 rolls: 5/9."))


MINE = """import marimo
app = marimo.App()
with app.setup:
    import altair as alt, marimo as mo, polars as pl
    from birdtable.apps.kit.explore import Exploration
@app.cell
def _():
    Exploration("<Mine>")
@app.cell
def _():
    frame = pl.DataFrame({"name": ["<b>Ada"], "rolls": [ROLLS]})
    frame
    return (frame,)
@app.cell
def _(frame):
    alt.Chart(frame).mark_bar().encode(x="name", y="rolls")
@app.cell
def _():
    mo.vstack([mo.md("Half is $1/2$."), mo.ui.checkbox()])
"""


def test_a_notebook_of_ones_own_needs_no_show(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(MINE.replace("ROLLS", "7"))
    assert main(["export", "mine.py", "-o", "mine.html"]) == 0
    html = Path("mine.html").read_text(encoding="utf-8")
    assert "<b>Ada" not in html and "<Mine>" not in html and "<marimo-" not in html
    assert all(part in html for part in ("<td>&lt;b&gt;Ada", 'class="marks"', "<code>1/2</code>", "live notebook"))
    assert main(["export", "mine.py", "-o", "mine.py"]) == main(["export", "mine.py", "-o", "a", "--ask", "1"]) == 2
    Path("mine.py").write_text(MINE)
    assert main(["export", "mine.py", "-o", "mine.html"]) == 2
    assert capsys.readouterr().err.splitlines()[-1].startswith("mine.py: cell 3, line 11: NameError")
