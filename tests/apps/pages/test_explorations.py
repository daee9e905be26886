"""The three explorations: what they may use, what they say, and the file that `export` makes of one."""

import ast
import re
import sys
from fractions import Fraction
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from birdtable.apps.cli import main
from birdtable.apps.kit.explore import Exercise
from birdtable.apps.kit.explore.document import draw
from birdtable.apps.kit.explore.page import NAMES
from birdtable.apps.kit.vega import vega_bundle
from birdtable.apps.pages import NOTEBOOKS
from birdtable.explorer import Words
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.lessons.page import Home
from birdtable.explorer.ui.command import VARIABLE
from tests.lessons import shared_run, text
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


def ran(name):
    return shared_run(FILES[name], Words())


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
    answers = [float(each) for html in exercises for each in re.findall('right" hidden="" data-values="(.*?)"', html)]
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


def test_a_sum_of_waits_has_the_same_last_digits_at_every_run():
    found = ran("castle").names
    again = (reduce(found["add"], map(found["wait"], found["castle"])) for _ in range(10))
    assert all(total.equals(found["total"]) for total in again)


def test_the_sliders_can_beat_the_perfect_bot():
    found = ran("bots").names
    assert found["result"](found["match"](found["make_bot"](16, 0.5), "perfect", 300))["low"] > 0.5


def test_ones_own_bot_gets_a_verdict_against_each_rival():
    said = next(output.results[-1] for output in ran("bots").outputs[::-1] if hasattr(output, "results"))
    verdicts = dict(re.findall(r"Against `(.+?)`\. \*\*(.+?):", said))
    assert list(verdicts) == ran("bots").names["rivals"]
    assert (verdicts["random"], verdicts["perfect"]) == ("Better", "Worse")


def test_an_export_is_one_offline_file_whose_cells_follow_its_controls(monkeypatch):
    monkeypatch.setenv(VARIABLE, "python3 /home/ada/run.py")
    monkeypatch.setattr("birdtable.apps.kit.explore.document.run_notebook", shared_run)
    drawn = draw(FILES["castle"])
    html = drawn.page(Words("cs"), Home(vega_bundle()))
    assert "/home/ada" not in drawn.page(Words(), Home(has_header=True)) and str(ROOT) not in html
    assert not re.search(r'<marimo-|(href|src)=\\?"(?!data:|#|\$|\\?")', html.replace(vega_bundle(), ""))
    assert len(html.encode()) < 1_500_000
    assert all(part in text(drawn.still) for part in ("Does a roll knock this card out?", "20 of the 36 rolls: 5/9."))
    moved = text(evaluate(drawn.markup, {"control-0": 2, "control-1": 5}))
    assert "16 of the 36 rolls: 4/9." in moved and re.search(r"Bars: 44,\d+ waits, with a mean of 2.2", moved)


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
    frame = pl.DataFrame({"name": ["<b>Ada"], "rolls": [7]})
    frame
    return (frame,)
@app.cell
def _(frame):
    alt.Chart(frame).mark_bar().encode(x="name", y="rolls")
@app.cell
def _():
    dial = mo.ui.slider(0, 1, 0.25, label="dial")
    dial
    return (dial,)
@app.cell
def _(dial):
    mo.md(f"Half is $1/2$, and twice the dial is {2 * dial.value}.")
"""


def exported(source):
    """The file that `export` makes of a notebook in the current folder, or None."""
    Path("mine.py").write_text(source)
    return None if main(["export", "mine.py", "-o", "mine.html"]) else Path("mine.html").read_text(encoding="utf-8")


def test_a_notebook_of_ones_own_needs_no_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    html = exported(MINE)
    assert not re.search("<b>Ada|<Mine>", html.partition('id="lesson"')[0])
    assert "<marimo-" not in html and html == exported(MINE)
    assert all(part in html for part in ("<td>&lt;b&gt;Ada", 'class="marks"', "<math", "twice the dial is 1.5."))
    assert main(["export", "mine.py", "-o", "mine.py"]) == main(["export", "mine.py", "-o", "a", "--ask", "1"]) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0, 1, 0.25", "0, 10**9"),
        ("slider(0, 1, 0.25", "number(0, 1"),
        ("    mo.md(", "    for_others = 1\n    mo.md("),
    ],
)
def test_a_control_that_cannot_work_in_an_export_is_not_shown_as_one(old, new, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    html = exported(MINE.replace(old, new))
    assert re.search("dial <b>0.*Only in the live notebook", html) and 'data-act="control' not in html


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("[7]", "[ROLLS]", "cell 3, line 11: NameError"),
        ("    dial\n", "    mo.vstack([dial])\n", "cell 5, line 17: TypeError: <marimo-slider> works only"),
        ("2 * dial.value", "1 / (1 - dial.value)", "cell 6, line 2[24]: ZeroDivisionError"),
    ],
)
def test_what_cannot_be_exported_is_refused_with_its_cell_and_line(old, new, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert exported(MINE.replace(old, new)) is None
    assert re.match(f"mine.py: {complaint}", capsys.readouterr().err.splitlines()[-1])
