"""The lessons' own questions, put to a class from the class's page and from the lesson's."""

import sqlite3

import pytest

from birdtable.apps.kit.classroom import LESSONS
from birdtable.apps.kit.lesson_files import FOLDER
from birdtable.apps.kit.rehearsal import script_of
from birdtable.apps.kit.running import run_notebook
from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.classroom.in_lessons.votes import LessonVotes
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.old_lessons.screen import LessonScreen
from birdtable.explorer.ui.words import Words
from tests.explorer.classroom.room import Room
from tests.support import ROOT


@pytest.fixture
def room(tmp_path):
    return Room(Store(tmp_path / "classes"), lessons=LESSONS)


def lesson(script, room, addresses=()):
    """On a connection of its own, as in marimo's editor."""
    screen = LessonScreen(script, start={"stage": "predict"})
    screen.panel = LessonVotes(Store(room.store.path), script, LESSONS, lambda: addresses)
    return screen


def press(screen, *presses):
    for one in presses:
        screen.act(*one.partition(" ")[::2])
    return screen.scene()


def test_someone_with_no_class_sees_no_panel_and_gets_no_file(room):
    script = shipped_script(1, Words())
    assert "Ask the class" not in lesson(script, room).scene().html and not room.store.path.exists()
    assert "Ask the class" in lesson(script, room, ["127.0.0.1:1"]).scene().html


def test_a_teachers_own_lesson_is_asked_before_and_after(room):
    room.store.begin()
    script = script_of(run_notebook(FOLDER / "starter.py", Words()))
    screen = lesson(script, room)
    press(screen, "class-ask")
    vote = room.shown.activity
    assert script.prediction.text in room.send()["html"] and script.prediction.text in room.text
    wrong = next(option for option in vote.options if option != vote.right)
    room.send(room.entry(wrong, "vote"))
    assert "1 vote" in (scene := press(screen, "tick")).html and scene.wait and "vote-predict" not in scene.html

    late = room.entry(vote.right, "vote")
    press(screen, f"guess {next(iter(script.prediction.guesses))}", "stage exact")
    assert room.send(late)["refused"] == [late["id"]]  # the projector has shown the answer

    press(screen, "stage exit", "class-ask")
    room.send(room.entry("right", "vote"))
    assert "Right before" not in press(screen, "class-reveal").html
    scene = press(screen, "class-answer")
    assert "Right before: 0%. Right after: 100%." in scene.html
    assert [figure.name for figure in scene.figures][-2:] == ["vote-predict", "vote-exit"]

    assert "Right before" not in press(lesson(script, room), "guess 1", "stage exit").html  # a later visit
    press(screen, "class-hide", "class-again")
    assert (room.counted, room.shown.state) == ("0 votes", "open")


@pytest.mark.parametrize(("at", "key"), [("predict", "forward"), ("predict", "next"), ("exit", "forward")])
def test_a_press_on_the_lesson_is_not_hidden_by_the_chart_of_the_votes(room, at, key):
    room.store.begin()
    screen = lesson(shipped_script(1, Words()), room)
    screen.now.choose("stage", at)
    press(screen, "class-ask")
    room.send(room.entry(room.shown.activity.right, "vote"))
    assert "class-results" in press(screen, "class-reveal", "tick", "projector on").html
    html = press(screen, key).html
    assert "class-results" not in html and ('class="notice' if at == "predict" else "Not quite") in html
    assert "class-results" in press(screen, "class-reveal").html


def test_both_pages_share_one_round_and_each_phone_gets_its_language(room):
    room.press("activity", "vote")
    room.send(room.entry("61-74", "vote"))
    screen = lesson(shipped_script(1, Words()), room)
    assert "1 vote" in screen.scene().html
    press(screen, "tick")
    assert shipped_script(1, Words("cs")).prediction.text in room.send(lang="cs")["html"]


def test_a_changed_question_is_a_new_round_and_keeps_its_own_words(room, tmp_path):
    room.press("activity", "vote")
    room.send(room.entry("61-74", "vote"))
    script = script_of(run_notebook(FOLDER / "two_dice.py", Words()))
    script.prediction = script.prediction._replace(text="My own question?")
    press(lesson(script, room), "class-ask", "tick")
    assert room.counted == "0 votes" and "My own question?" in room.send(lang="cs")["html"]


def test_a_vote_of_the_first_format_is_shown_in_its_lessons_words(room):
    sqlite3.connect(room.store.path).executescript((ROOT / "tests/formats/classes-1.sql").read_text())
    room.press("round", 4)
    assert room.bars()[::3] == [("One that shows 1 bird", 3, 12), ("It makes no difference", 9, 12)]
    room.press("question", "1 predict")  # the same round goes on
    assert room.counted == "1 vote"
