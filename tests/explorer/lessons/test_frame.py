"""What must hold for every lesson, whoever wrote it."""

import re
from random import Random

import pytest

from birdtable.explorer.lessons import NUMBERS, STAGES
from birdtable.explorer.lessons.worksheet import find, worksheet
from birdtable.explorer.ui.words import LANGUAGES, Words

each_lesson = pytest.mark.parametrize("number", NUMBERS)
each_language = pytest.mark.parametrize("lang", LANGUAGES)
NONSENSE = ("", "-1", "1e9", "9" * 5000, "NaN", "٣", "<script>", "2,2", " 1", "\0")


def opened(number, lang="en", **address):
    return find(number)(Words(lang), lambda name: str(address.get(name) or ""))


def begun(number, lang="en"):
    """A lesson at its experiment, after the prediction."""
    lesson = opened(number, lang, seed=3, stage="predict")
    lesson.act("guess", str(lesson.guesses[-1]))
    lesson.act("next", "")
    return lesson


@each_lesson
@each_language
def test_every_screen_draws_with_and_without_trials(number, lang):
    lesson = begun(number, lang)
    lesson.act("run", str(lesson.batches[1]))
    assert "right" in lesson.answers and len(lesson.minutes) == len(STAGES)
    for shown in (lesson, opened(number, lang, stage="exit")):
        for stage in reversed(STAGES):
            shown.act("stage", stage)
            for step in range(shown.steps.get(stage, 1)):
                shown.act("step", str(step + 1))
                scene = shown.scene()
                assert f"at-{stage}" in scene.html
                assert not re.search(r"\b(None|nan)\b|\{\w+\}", scene.html)
                assert all(f.title and f.sentence and f.table.width and f.drawing.spec for f in scene.figures)


@each_lesson
def test_nothing_opens_before_the_prediction_and_then_it_stays(number):
    lesson = opened(number)
    for act, value in [("run", "1"), ("stage", "exact"), ("next", ""), ("forward", ""), ("trials", "5")]:
        lesson.act(act, value)
        assert not lesson.is_revealing and lesson.trials == 0
    first, last = lesson.guesses[0], lesson.guesses[-1]
    for act, value in [("guess", last), ("guess", first), ("next", ""), ("back", ""), ("guess", last)]:
        lesson.act(act, str(value))
    assert lesson.guess == first
    lesson.act("restart", "")
    assert (lesson.stage, lesson.guess, lesson.is_committed) == ("question", None, False)


@each_lesson
def test_the_address_brings_back_the_same_screen_in_any_language(number):
    lesson = begun(number)
    lesson.act("run", str(lesson.batches[1]))
    lesson.act("next", "")
    again = opened(number, **lesson.scene().address)
    assert again.scene().html == lesson.scene().html
    assert opened(number, "ru", **lesson.scene().address).chosen == lesson.chosen


def test_a_prediction_stays_locked_after_going_back_and_reloading():
    lesson = begun(1)
    for act, value in [("run", "10"), ("back", "")]:
        lesson.act(act, value)
    again = opened(1, **lesson.scene().address)
    again.act("guess", "5")
    assert again.guess == 100


@each_lesson
def test_nonsense_in_the_address_or_a_press_does_no_harm(number):
    lesson, random = begun(number), Random(number)
    for text in NONSENSE:
        garbled = find(number)(Words(), lambda name, text=text: text)
        assert (garbled.stage, garbled.trials, garbled.guess) == ("question", 0, None)
    for stage in STAGES:
        lesson.act("stage", stage)
        for act in {*re.findall(r'data-act="(\w+)"', lesson.scene().html), *lesson.chosen} - {
            "restart",
            "sheet",
            "key",
        }:
            lesson.act(act, random.choice(NONSENSE))
        assert "<script>" not in lesson.scene().html


def test_a_clicker_alone_runs_the_experiment_and_stops_at_the_end():
    lesson, seen = begun(1), []
    for _ in range(20):
        lesson.act("forward", "")
        seen.append((lesson.stage, lesson.trials))
    assert seen[:5] == [*(("experiment", trials) for trials in (1, 10, 100, 1000)), ("exact", 1000)]
    assert seen[-1] == ("exit", 1000)


def test_trials_stop_at_the_most():
    lesson = opened(1, stage="experiment", trials=19_999)
    lesson.act("run", "1000")
    assert lesson.trials == 20_000


def test_a_notebook_can_set_the_start_and_the_address_overrules_it():
    assert find(1)(Words(), seed=7, projector="on").is_projected
    assert find(1)(Words(), lambda name: "9" if name == "seed" else "", seed=7).seed == 9
    with pytest.raises(ValueError, match="projector"):
        find(1)(Words(), projector="yes")


@each_lesson
@each_language
def test_a_worksheet_is_one_file_and_only_its_key_has_answers(number, lang):
    words, lesson = Words(lang), opened(number, lang)
    sheet, key = worksheet(number, words), worksheet(number, words, key=True)
    assert sheet == worksheet(number, words) and f'<html lang="{lang}">' in sheet
    assert not re.search(r'<script|(src|href)="(?!#|data:)', sheet + key)
    assert lesson.standards[0] in key and lesson.standards[0] not in sheet
    assert not re.search(r'class="(blank|lines|box)"[^>]*>[^<]', sheet)


@each_lesson
def test_another_seed_gives_other_numbers(number):
    assert len({worksheet(number, Words(), seed=seed).partition('class="tasks')[2] for seed in (1, 2, 3)}) > 1


def test_the_buttons_give_the_worksheet_of_the_lessons_seed():
    lesson = opened(1, "cs", seed=12)
    assert lesson.act("key", "") == ("lesson-1-key-cs-12.html", worksheet(1, Words("cs"), True, 12).encode())
    assert lesson.act("sheet", "").data == worksheet(1, Words("cs"), seed=12).encode()
