"""Finds the lesson in a notebook that has run, and tries all of it."""

from collections.abc import Iterator
from pathlib import Path

from birdtable.apps.kit.notebook_errors import errors_of
from birdtable.apps.kit.running import Ran, run_notebook
from birdtable.core import BadInput
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.old_lessons.questions import questions
from birdtable.explorer.old_lessons.screen import try_stage
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.words import Words


def _scripts(ran: Ran) -> Iterator[Script]:
    for value in ran.names.values():
        if isinstance(script := getattr(value, "__dict__", {}).get("script"), Script):
            yield script


def script_of(ran: Ran) -> Script:
    """The lesson that a notebook has defined. Raises `BadInput` if it has none."""
    for script in _scripts(ran):
        return script
    raise BadInput("lesson.not-a-lesson")


def rehearse(path: Path, words: Words) -> None:
    """Runs a notebook, and then what a lesson's cells only define: its stages, its questions and its worksheet."""
    for script in _scripts(run_notebook(path, words)):
        with errors_of(path):
            for stage in script.stages:
                try_stage(script, stage, script.seed or 1)
            questions(script)
            for is_key in (False, True):
                paper(script, script.seed or 1, is_key)
