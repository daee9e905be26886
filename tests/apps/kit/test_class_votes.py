"""The lessons' own questions, put to a class from a lesson's page and from the class's."""

import sqlite3

import pytest

from birdtable.apps.kit.classroom import LESSONS
from birdtable.apps.kit.shipped import shipped_questions, shipped_script
from birdtable.explorer.classroom.in_lessons.panel import LessonPanel
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.ui.words import Words
from tests.explorer.classroom.room import Room
from tests.support import ROOT


@pytest.fixture
def room(tmp_path):
    return Room(Store(tmp_path / "classes"), lessons=LESSONS)


def panel(room, name, asked, *presses):
    """The panel of the lesson that has this name and these questions, after some presses."""
    opened = LessonPanel(room.store, Words(), name, lambda: asked, LESSONS)
    for press in presses:
        opened.act(*press.partition(" ")[::2])
    return opened


def test_a_teachers_own_lesson_is_asked_before_and_after(room):
    own = "Mine", shipped_questions(1, Words())
    panel(room, *own, "at predict", "ask")
    vote = room.shown.activity
    assert own[1]["predict"].text in room.send()["html"]
    room.send(room.entry(next(option for option in vote.options if option != vote.right), "vote"))
    late = room.entry(vote.right, "vote")
    panel(room, *own, "answered predict")
    assert room.send(late)["refused"] == [late["id"]]

    panel(room, *own, "at exit", "ask")
    room.send(room.entry(room.shown.activity.right, "vote"))
    assert "Right before" not in panel(room, *own, "at exit", "reveal").scene().html
    assert "Right before: 0%. Right after: 100%." in panel(room, *own, "at exit", "answer").scene().html


def test_both_pages_share_one_round_and_each_phone_gets_its_language(room):
    room.press("activity", "vote")
    room.send(room.entry("61-74", "vote"))
    asked = shipped_questions(1, Words())
    assert "1 vote" in panel(room, "1", asked, "at predict", "tick").scene().html
    assert shipped_script(1, Words("cs")).prediction.text in room.send(lang="cs")["html"]
    assert "Ask the class" in panel(room, "A copy", asked, "at predict").scene().html


def test_a_changed_question_is_a_new_round_and_keeps_its_own_words(room):
    room.press("activity", "vote")
    room.send(room.entry("61-74", "vote"))
    changed = {"predict": shipped_questions(1, Words())["predict"]._replace(text="My own question?")}
    panel(room, "1", changed, "at predict", "ask", "tick")
    assert room.counted == "0 votes" and "My own question?" in room.send(lang="cs")["html"]


def test_a_vote_of_the_first_format_is_shown_in_its_lessons_words(room):
    sqlite3.connect(room.store.path).executescript((ROOT / "tests/formats/classes-1.sql").read_text())
    room.press("round", 4)
    assert room.bars()[::3] == [("One that shows 1 bird", 3, 12), ("It makes no difference", 9, 12)]
    room.press("question", "1 predict")  # the same round goes on
    assert room.counted == "1 vote"
