"""What holds for every lesson: its page, its translations, and what it may import."""

import ast
import inspect
import re
import tomllib
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from birdtable import core, explorer
from birdtable.apps import kit
from birdtable.apps.kit.lesson_files import FOLDER, LESSONS, folder_of
from birdtable.apps.kit.shipped import listing
from birdtable.apps.kit.vega import vega_bundle
from birdtable.explorer.lessons import STAGES
from birdtable.explorer.lessons.page import Home, page
from birdtable.explorer.ui.words import LANGUAGES, SOURCE, Words, catalog
from tests.lessons import cells, shown, text
from tests.support import ROOT

NOTEBOOKS = sorted(FOLDER.glob("[a-z]*.py"))
SHORT = (9, 10)
SAYS = re.compile(r"(lesson\.)?say(_\w+)?")


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_is_one_small_file_that_asks_for_no_other(number):
    script = cells(number).lesson.script
    html = page(script, Home(vega_bundle()))
    assert script.stages == [stage for stage in STAGES if stage != "why" or number not in SHORT]
    assert len(html.encode()) < 1_450_000  # which leaves room for Russian
    assert not re.search(r'(src|href)=\\?"(?!#|data:|\?|\$|\\?")', html.replace(vega_bundle(), ""))
    listed = listing(Words())[number - 1]
    assert (listed.title, listed.blurb, listed.minutes) == (script.title, script.blurb, script.plan.minutes)


@pytest.mark.parametrize("number", LESSONS)
def test_no_sentence_lacks_a_figure_with_no_trials_with_one_or_at_either_end_of_a_setting(number):
    script = cells(number).lesson.script
    states = [{"trials": trials} for trials in (0, 1)]
    states += [
        {
            name: each.values[end]
            for name, each in script.settings.items()
            if name not in ("tries", "bench-rolls", "bench-games", "size")
        }
        | {"trials": 10}
        for end in (0, -1)
    ]
    for stage, step in [*script.screens, *[("bench", 1)] * ("bench" in script.steps)]:
        for state in states if stage not in ("predict", "exit") else ():
            html = shown(cells(number), stage, step, **state)
            said = text(" ".join(re.findall(r'<p(?: class="(?:sentence|outcome|caption|hint)")?>.*?</p>', html, re.S)))
            assert not re.search(r"[ ±(]\?|None|\bnan\b|[{}]", said), (stage, step, state)


@pytest.mark.parametrize("number", [number for number in LESSONS if number not in SHORT])
def test_the_experiment_s_chart_lacks_the_answer_that_the_next_stage_adds(number):
    def rows_drawn(stage):
        names = re.findall('data-figure="(.+?)"', shown(cells(number), stage, trials=10))
        figures = (cells(number).lesson.script.canvas.figures[name] for name in names)
        return sum(rows.count().at(trials=10) for figure in figures for rows in figure.rows.values())

    assert rows_drawn("experiment") < rows_drawn("exact")


@pytest.mark.parametrize("number", SHORT)
def test_the_tables_of_a_short_lesson_s_charts_have_translated_headings(number):
    figures = cells(number, "ru").lesson.script.canvas.figures.values()
    headings = [str(heading) for figure in figures for heading in figure.table.headings.values()]
    assert headings and [heading for heading in headings if re.search("[a-z]", heading)] == []


def test_a_class_can_vote_on_each_prediction_and_exit_question():
    asked = [cells(number).lesson.questions() for number in LESSONS]
    *rights, last = (each["predict"].best.value for each in asked)
    assert rights == ["53-60", "0-1", "53-60", "11-12", "20-39", "1", "1-3", "52-56", "2-10"]
    ends = [int(end) for end in last.split("-")]  # lesson 10's follows the evaluator
    assert ends[0] <= cells(10).lucky <= ends[-1]
    assert [each["exit"].best.label for each in asked[:6]] == ["11/36", "10 rolls", "5/9", "12.15", "63", "4/5"]


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("[a-z]*.py")), ids=lambda path: path.parent.name + path.stem)
def test_a_notebook_uses_only_public_names(path):
    public = {module.__name__: module.__all__ for module in (core, explorer, kit)} | {"birdtable": ["core"]}
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    ours = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.startswith("birdtable")]
    assert ours and all(alias.name in public[node.module] for node in ours for alias in node.names)
    assert [node.attr for node in nodes if isinstance(node, ast.Attribute) and node.attr.startswith("_")] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_setup_cell_only_imports_since_all_languages_share_it(path):
    [setup] = (node for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.With))
    assert {type(statement) for statement in setup.body} <= {ast.Import, ast.ImportFrom}


def english(notebook):
    """Every text that a lesson has translated → its forms."""
    found, folder = {}, folder_of(notebook)
    for path in (notebook, *(folder.glob("*.py") if folder else ())):
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            texts = [argument.value for argument in call.args if isinstance(argument, ast.Constant)]
            if ast.unparse(call.func) == "Lesson":
                found |= {each: [each] for each in texts}
            elif SAYS.fullmatch(ast.unparse(call.func)):
                found[texts[0]] = texts
    if folder:
        plan = tomllib.loads((folder / "plan.toml").read_text(encoding="utf-8"))
        doings = [plan[stage]["do"] for stage in STAGES if stage in plan]
        found |= {each: [each] for each in (plan["goal"], *plan["mistakes"], *doings)}
    return found


def figures(forms):
    """The names in braces, each with its number format."""
    fields = (field for form in forms for field in Formatter().parse(form) if field[1])
    return {(name, spec if spec.startswith(".") else "") for _, name, spec, _ in fields}


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != SOURCE])
@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_sentence_has_one_translation_with_the_same_figures(lang, notebook):
    folder, wanted = folder_of(notebook), english(notebook)
    entries = {
        key: forms for (key, _), forms in catalog(lang, str(folder / lang) if folder else "lessons/short").items()
    }
    assert sorted(entries) == sorted(wanted) if folder else wanted.keys() <= entries.keys()
    for key, forms in ((key, entries[key]) for key in wanted):
        assert figures(forms) == figures(wanted[key]) and all(forms), key
        assert len(forms) == (Catalog(lang).num_plurals if len(forms) > 1 or len(wanted[key]) > 1 else 1), key


def test_the_manual_names_all_of_the_kit():
    manual = "".join((ROOT / f"docs/{page}.md").read_text(encoding="utf-8") for page in ("lessons", "library"))
    modules = [each for name in kit.__all__ if inspect.ismodule(each := getattr(kit, name))]
    pictures = [
        name
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and name[0] != "_"
    ]
    methods = [f"lesson.{name}" for name, _ in inspect.getmembers(kit.Lesson, inspect.isfunction) if name[0] != "_"]
    assert [name for name in (*kit.__all__, *pictures, *methods) if not re.search(rf"`@?{name}[`(]", manual)] == []
