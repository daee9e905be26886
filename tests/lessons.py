"""Opens the lessons' notebooks with no browser."""

import re
from functools import cache
from html import unescape
from pathlib import Path
from types import SimpleNamespace

from birdtable.apps.kit.lesson_files import LESSONS, folder_of
from birdtable.apps.kit.running import run_notebook
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.lessons.page import sample
from birdtable.explorer.ui.words import Words


def _first_program(page):
    return re.findall(r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs" / page).read_text("utf-8"), re.S)[0]


SPINNER, ONE_DIE = _first_program("lessons.md"), _first_program("class.md")
"""The manual's lessons, as plain scripts."""
DIE_AND_GUESS = f"""{ONE_DIE}
lesson.prediction("How many sixes?", range(6), answer=1)
guesses = lesson.collect(pl.DataFrame(dict(beans=range(2001))), "beans", "How many beans?")
said = lesson.say("Sixes: {{n}}, beans: {{m}}", n=rolls.filter(face=6).count(), m=guesses.sum("beans"))
lesson.exact(Stage(said, guesses.buttons()))
"""


def run(path, lang="en"):
    """All that a lesson's cells define, as attributes."""
    return SimpleNamespace(**run_notebook(path, Words(lang)).names)


shared_run = cache(run_notebook)
"""Runs one of our own notebooks once for all the tests of a process."""


def cells(number, lang="en"):
    return SimpleNamespace(**shared_run(LESSONS[number], Words(lang)).names)


def shown(lesson, stage, step=1, **state):
    """The markup of a screen, or of the "bench", as the browser would have it in this state."""
    script = lesson.lesson.script
    return evaluate(
        script.steps[stage][step - 1], sample(script, "exact" if stage == "bench" else stage, step, **state)
    )


def edited(original, folder, *edits):
    """The path of a copy of a notebook in which each (old, new) was replaced, once."""
    source = original.read_text(encoding="utf-8")
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    if (own := folder_of(original)) and not (folder / own.name).exists():
        (folder / own.name).symlink_to(own)
    (path := folder / "mine.py").write_text(source, encoding="utf-8")
    return path


def text(html):
    """What can be read on a page, with single spaces."""
    return " ".join(unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", str(html), flags=re.DOTALL)).split())
