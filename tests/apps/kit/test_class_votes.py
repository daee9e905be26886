"""The lessons' own questions, put to a class from a lesson's page and from the class's."""

import sqlite3
from dataclasses import replace
from functools import partial

import pytest

from birdtable.apps.kit.classroom import LESSONS
from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.classroom.in_lessons.activities import activities_of
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.ui.words import Words
from tests.explorer.classroom.room import Room
from tests.lessons import shared_run
from tests.support import ROOT


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setattr("birdtable.apps.kit.rehearsal.run_notebook", shared_run)
    return Room(Store(tmp_path / "classes"), lessons=LESSONS)


def copy_of_1(name, **changed):
    """Lesson 1 under another name, or with another prediction."""

    def activities(words):
        script = shipped_script(1, words)
        return activities_of(name, replace(script, prediction=script.prediction._replace(**changed)))

    return activities


def test_a_teachers_own_lesson_is_asked_before_and_after_in_each_phones_language(room):
    own = partial(room.panel, lesson=copy_of_1("Mine"))
    own("at predict", "ask", "tick")
    assert shipped_script(1, Words("cs")).prediction.text in room.send(lang="cs")["html"]
    room.send(room.entry("#1", "vote"))
    late = room.entry("#4", "vote")
    own("answered predict")
    assert room.send(late)["refused"] == [late["id"]]

    own("at exit", "ask")
    room.send(room.entry(f"#{room.shown.activity.options.index('right') + 1}", "vote"))
    assert "Right before" not in own("at exit", "reveal").scene().html
    html = own("at exit", "answer").scene().html
    assert "Right before: 0%. Right after: 100%." in html and "The answer: 55.6." in html and "answer: 11/36." in html


def test_both_pages_share_one_round(room):
    room.press("activity", "vote")
    room.send(room.entry("#5", "vote"))
    assert "1 vote" in room.panel("at predict").scene().html
    assert "Ask the class" in room.panel("at predict", lesson=copy_of_1("A copy")).scene().html


def test_a_changed_question_is_a_new_round_and_keeps_its_own_words(room):
    room.press("activity", "vote")
    room.send(room.entry("#5", "vote"))
    room.panel("at predict", "ask", lesson=copy_of_1("1", text="My own question?"))
    room.press("tick")
    assert room.counted == "0 votes" and "My own question?" in room.send(lang="cs")["html"]


def test_a_vote_of_the_first_format_is_shown_in_its_lessons_words(room):
    sqlite3.connect(room.store.path).executescript((ROOT / "tests/formats/classes-1.sql").read_text())
    room.press("round", 4)
    assert room.bars()[::3] == [("One that shows 1 bird", 3, 12), ("It makes no difference", 9, 12)]
    room.press("question", "1 predict")  # the same round goes on
    assert room.counted == "1 vote"
