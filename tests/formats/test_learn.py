from pathlib import Path

from birdtable.explorer.learn.course import Course
from birdtable.explorer.ui.words import Words


def test_progress_of_format_1_opens():
    stored = {"progress": (Path(__file__).parent / "learn-1.json").read_text().strip()}
    course = Course("wire", Words())
    course.open(stored)
    scene = course.scene()
    assert course.spot.step == "finish" and 'data-mark="missed/backs" data-on' in scene.html
    assert scene.store == stored
