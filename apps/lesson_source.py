"""The LESSON of a command: a lesson's number, or a notebook's file."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.core import BadInput
from birdtable.explorer.lessons import SEEDS
from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    from birdtable.explorer.lessons.script import Script


def seed(text: str) -> int:
    if int(text) not in SEEDS:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to {SEEDS[-1]}")
    return int(text)


def is_lesson(source: str) -> bool:
    """Whether an argument can only mean a lesson: a notebook's file, or a number that is no file's name."""
    return source.lower().endswith(".py") or (source.isdecimal() and len(source) < 10 and not Path(source).is_file())


@contextmanager
def opened_lesson(source: str, words: Words) -> Iterator["Script"]:
    """Runs the lesson's notebook. An error while the lesson is in use becomes `BadInput` that names its cell."""
    if not is_lesson(source) or (source.isdecimal() and int(source) not in LESSONS):
        raise BadInput("lesson.unknown", last=len(LESSONS))
    path = LESSONS[int(source)] if source.isdecimal() else Path(source)
    from birdtable.apps.kit.notebook_errors import errors_of
    from birdtable.apps.kit.rehearsal import lesson_script

    script = lesson_script(path, words)
    with errors_of(path):
        yield script
