"""A lesson's runs in several languages, and its place among the others."""

import os

from birdtable.apps.kit.shipped import listing
from birdtable.explorer.ui.words import Words
from tests.lessons import run

SLOW = """from birdtable.apps.kit import Lesson, paper
lesson = Lesson("Slow")
computed = []
squares = [lesson.once(lambda: computed.append(n) or n**2) for n in (2, 3)]
lesson.worksheet(lambda seed: [paper.task(lesson.once(lambda: seed))])
"""
IN_SETUP = """import marimo
app = marimo.App()
with app.setup:
    from birdtable.apps.kit import Lesson
    lesson = Lesson("Early")
@app.cell
def _():
    spoken = lesson.words.lang
    return (spoken,)
"""


def test_once_serves_every_language_until_the_notebook_changes(tmp_path):
    (path := tmp_path / "slow.py").write_text(SLOW)
    english, czech = run(path), run(path, "cs")
    assert (english.computed, czech.computed) == ([2, 3], []) and english.squares == czech.squares == [4, 9]
    assert [each.lesson.script.worksheet(seed)[0].pieces for each, seed in ((english, 1), (czech, 2))] == [(1,), (2,)]

    path.write_text(SLOW.replace("(2, 3)", "(4, 5)"))
    os.utime(path, (0, 0))  # a quick rewrite may keep the same time
    assert run(path, "cs").squares == [16, 25]


def test_a_lesson_that_is_made_in_the_setup_cell_speaks_each_reader_s_language(tmp_path):
    (path := tmp_path / "early.py").write_text(IN_SETUP)
    assert [run(path, lang).spoken for lang in ("en", "cs")] == ["en", "cs"]


def test_each_lesson_leads_back_to_the_one_before_and_on_to_the_next():
    lessons = listing(Words())
    routes = ["", *(lesson.route for lesson in lessons), ""]
    assert routes[6:9] == ["/probability/6", "/memory/7", "/probability/8"]
    assert [each.home.previous for each in lessons] == routes[:-2]
    assert [each.home.following for each in lessons] == routes[2:]
