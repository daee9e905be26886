from pathlib import Path

from birdtable.explorer.learn.course import Course
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words


def test_progress_of_format_1_opens():
    stored = {"progress": (Path(__file__).parent / "learn-1.json").read_text().strip()}
    course = Course("wire", Words())
    course.open(Stored(stored))
    scene = course.scene()
    assert course.spot.step == "finish" and 'data-mark="missed/backs" data-on' in scene.html
    assert course.stored == stored


def test_a_check_of_format_1_goes_on_with_the_same_questions():
    course = Course("wire", Words(), "check")
    course.open(Stored({"check": (Path(__file__).parent / "check-1.json").read_text()}))
    assert (course.spot.deal, course.spot.number, course.is_over) == (7, 1, True)
    assert course.tasks[1].setup["table"] == {"A1": "P3/R3"}
