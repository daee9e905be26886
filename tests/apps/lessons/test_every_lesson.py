"""What must hold for every lesson."""

import ast
import inspect
import re
from random import Random
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from birdtable import core, explorer
from birdtable.apps import kit
from birdtable.apps.kit import old
from birdtable.apps.kit.lesson_files import FOLDER, LESSONS
from birdtable.apps.kit.shipped import listing, shipped_questions, shipped_script
from birdtable.explorer.lessons import NUMBERS, STAGES
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.ui.words import FOLDER as LOCALES
from birdtable.explorer.ui.words import LANGUAGES, SOURCE, Words, catalog
from tests.explorer.locales.test_catalogs import latin_words
from tests.lessons import at_address, finished, opened, run, text
from tests.support import ROOT

each_lesson = pytest.mark.parametrize("number", NUMBERS)
each_language = pytest.mark.parametrize("lang", LANGUAGES)
NOTEBOOKS = [*LESSONS.values(), FOLDER / "starter.py"]
NONSENSE = ("", "-1", "1e9", "9" * 5000, "NaN", "٣", "<script>", "2,2", "\0", "a=b&stage=exit", "order=1")


def begun(number, lang="en"):
    """A lesson at its experiment, after the prediction."""
    screen = opened(number, lang, seed=1, stage="predict")
    screen.act("guess", str(list(screen.script.prediction.guesses)[-1]))
    screen.act("next", "")
    return screen


def check_every_screen(screen):
    for stage, step in screen.script.screens:
        screen.act("stage", stage)
        screen.act("step", str(step))
        scene = finished(screen)
        assert f"at-{stage}" in scene.html
        assert not re.search(r"\b(None|nan|True|False)\b|\{\w+\}| object at ", text(scene.html))
        assert all(f.title and f.sentence and f.cells.columns and f.drawing.spec for f in scene.figures)
        if screen.script.words.lang == "ru":
            assert latin_words(re.sub(r"memory-\d", "", text(re.sub("<code>.*</code>", "", scene.html)))) == []


@each_lesson
@each_language
def test_every_screen_draws_with_and_without_trials(number, lang):
    screen = begun(number, lang)
    assert screen.script.stages == list(STAGES) == list(screen.script.plan.stages)
    screen.act("run", str(screen.script.batches[1]))
    check_every_screen(screen)
    if lang == SOURCE:
        for name, (_, reply) in screen.script.exit_question.answers.items():
            screen.act("answer", name)
            assert text(reply) in text(screen.scene().html)
        screen.act("clear", "")
        check_every_screen(screen)


def test_the_starter_works_as_it_is():
    script = run(FOLDER / "starter.py").lesson.script
    check_every_screen(at_address(script, guess=20, trials=1000))
    assert "1/6 ≈ 16.7%" in text(paper(script, key=True))


@each_lesson
def test_the_address_brings_back_the_same_screen_in_any_language(number):
    screen = begun(number)
    screen.act("run", str(screen.script.batches[1]))
    screen.act("next", "")
    scene = finished(screen)
    assert opened(number, **scene.address).scene().html == scene.html
    assert opened(number, "ru", **scene.address).scene().address == scene.address


@each_lesson
def test_the_experiment_keeps_the_exact_answer_back(number):
    def rows(stage):
        figures = finished(opened(number, seed=1, stage=stage, trials=10)).figures
        return [row for figure in figures for name in ("exact", "mean", "line") for row in figure.rows.get(name, [])]

    assert rows("experiment") == [] != rows("exact")


@pytest.mark.parametrize(("number", "x"), [(1, 0.3), (2, 0.3), (3, 0.3), (4, 30), (5, 30), (7, 30), (8, 0.3)])
def test_the_prediction_is_drawn_on_the_answer(number, x):
    figures = finished(opened(number, seed=1, stage="exact", guess=30, trials=10)).figures
    assert [row["x"] for figure in figures for row in figure.rows.get("guess", [])] == [x]


@each_lesson
def test_nonsense_in_the_address_or_a_press_does_no_harm(number):
    screen, random = begun(number), Random(number)
    for nonsense in NONSENSE:
        garbled = at_address(screen.script, **dict.fromkeys(screen.now.settings(), nonsense))
        assert (garbled.now.stage, garbled.now.trials, garbled.now.guess) == ("question", 0, None)
        assert "<script>" not in garbled.scene().html
    for stage in STAGES:
        screen.act("stage", stage)
        for act in sorted({"set", "turn", "run", "type", "undo", *screen.now.settings()}):
            screen.act(act, random.choice(NONSENSE))
        assert screen.now.stage == stage and "<script>" not in screen.scene().html


@each_lesson
@each_language
def test_a_worksheet_is_one_file_and_only_its_key_has_answers(number, lang):
    script = shipped_script(number, Words(lang))
    sheet, key = paper(script), paper(script, key=True)
    assert sheet == paper(script) and f'<html lang="{lang}">' in sheet
    assert not re.search(r'<script|(src|href)="(?!#|data:)', sheet + key)
    assert script.plan.standards[0] in key and script.plan.standards[0] not in sheet
    assert not re.search(r'class="(blank|lines|box|answer)"[^>]*>(?!</|<span>[✓✕])', sheet)  # lesson 3 prints its rolls


@each_lesson
def test_another_seed_gives_other_numbers(number):
    script = shipped_script(number, Words())
    assert len({paper(script, seed).partition('class="tasks')[2] for seed in (1, 2, 3)}) > 1


def test_the_list_says_what_the_notebooks_do():
    for listed in listing(Words("cs")):
        script = shipped_script(listed.number, Words("cs"))
        assert listed == (
            script.number,
            script.route,
            script.title,
            script.blurb,
            script.plan.minutes,
            script.plan.standards,
        )


def test_a_class_can_vote_on_each_prediction_and_exit_question():
    asked = [shipped_questions(number, Words()) for number in NUMBERS]
    assert [each["predict"].right for each in asked] == ["53-60", "0-1", "53-60", "11-12", "20-39", "1", "1-3", "52-56"]
    assert [each["exit"].answer for each in asked[:6]] == ["11/36", "10 rolls", "5/9", "12.15", "63", "4/5"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_uses_only_public_names(path):
    public = {module.__name__: module.__all__ for module in (core, explorer, kit, old)} | {"birdtable": ["core"]}
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    ours = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.startswith("birdtable")]
    assert ours and all(alias.name in public[node.module] for node in ours for alias in node.names)
    assert [node.attr for node in nodes if isinstance(node, ast.Attribute) and node.attr.startswith("_")] == []


def english():
    """Every text that the notebooks have translated → its forms."""
    found = {}
    for path in NOTEBOOKS:
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            texts = [argument.value for argument in call.args if isinstance(argument, ast.Constant)]
            if ast.unparse(call.func) == "Lesson":
                found |= {each: [each] for each in texts}
            elif re.search(r"(^|[._])say$", ast.unparse(call.func)):
                found[texts[0]] = texts
    return found


def figures(forms):
    """The names in braces, each with its number format."""
    fields = (field for form in forms for field in Formatter().parse(form) if field[1])
    return {(name, spec if spec.startswith(".") else "") for _, name, spec, _ in fields}


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != SOURCE])
def test_every_sentence_has_one_translation_with_the_same_figures(lang):
    areas = [f"lessons/{path.stem}" for path in LOCALES.glob(f"{lang}/lessons/*.po")]
    entries = [(key, forms) for area in areas for (key, _), forms in catalog(lang, area).items()]
    wanted = english()
    assert sorted(key for key, _ in entries) == sorted(wanted)
    for key, forms in entries:
        assert figures(forms) == figures(wanted[key]) and all(forms), key
        assert len(forms) == (Catalog(lang).num_plurals if len(forms) > 1 or len(wanted[key]) > 1 else 1), key


def test_the_manual_names_all_of_the_kit():
    manual = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
    modules = [each for name in kit.__all__ if inspect.ismodule(each := getattr(kit, name))]
    pictures = [
        name
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and function.__annotations__["return"].__name__ == "Picture"
    ]
    methods = [f"lesson.{name}" for name, _ in inspect.getmembers(kit.Lesson, inspect.isfunction) if name[0] != "_"]
    assert len(pictures) > 60
    assert [name for name in (*kit.__all__, *pictures, *methods) if not re.search(rf"`@?{name}[`(]", manual)] == []
