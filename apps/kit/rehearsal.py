"""From a lesson's notebook to its `Script`, and a trial run that finds its errors before a class does."""

from functools import lru_cache
from pathlib import Path

from birdtable.apps.kit.lesson_files import changed_at
from birdtable.apps.kit.notebook_errors import errors_of
from birdtable.apps.kit.running import Ran, run_notebook
from birdtable.core import BadInput
from birdtable.explorer.lessons.address import check_start
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.lessons.page import sample
from birdtable.explorer.lessons.questions import questions
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.words import Words


def _script_in(ran: Ran) -> Script | None:
    scripts = (getattr(value, "__dict__", {}).get("script") for value in ran.names.values())
    return next((script for script in scripts if isinstance(script, Script)), None)


def lesson_script(path: Path, words: Words) -> Script:
    """The lesson that a notebook defines. It is run again only when it, or a file in its folder, has changed."""
    with errors_of(path):
        return _lesson_script(path, words, changed_at(path))


@lru_cache(maxsize=64)
def _lesson_script(path: Path, words: Words, version: tuple[int, ...]) -> Script:
    if (script := _script_in(run_notebook(path, words))) is None:
        raise BadInput("lesson.not-a-lesson")
    check_start(script)
    return script


def rehearse(path: Path, words: Words) -> None:
    """Runs a notebook, and then what a lesson's cells only define: its screens, its questions and its worksheet."""
    if script := _script_in(run_notebook(path, words)):
        with errors_of(path):
            check_start(script)
            for (stage, step), markup in script.screens.items():
                evaluate(markup, sample(script, stage, step))
            questions(script)
            for is_key in (False, True):
                worksheet(script, key=is_key)
