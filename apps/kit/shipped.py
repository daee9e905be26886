"""The eight lessons that come with Birdtable, for the pages and commands that need one outside its notebook."""

import ast
from functools import cache
from typing import Any, NamedTuple

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.apps.kit.rehearsal import script_of
from birdtable.apps.kit.running import run_notebook
from birdtable.explorer.lessons import NUMBERS, STAGES, route
from birdtable.explorer.lessons.questions import Question
from birdtable.explorer.lessons.voice import Voice
from birdtable.explorer.old_lessons.questions import questions
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.words import Words


@cache
def shipped_script(number: int, words: Words) -> Script:
    """A lesson's notebook is run once for each language."""
    return script_of(run_notebook(LESSONS[number], words))


@cache
def shipped_questions(number: int, words: Words) -> dict[str, Question]:
    return questions(shipped_script(number, words))


class Listed(NamedTuple):
    number: int
    route: str
    title: str
    blurb: str
    minutes: int
    standards: list[str]


@cache
def listing(words: Words) -> list[Listed]:
    """What the list of lessons shows. It is read from the notebooks' text, since running all eight takes seconds."""
    return [_listed(number, Voice(words)) for number in NUMBERS]


def _listed(number: int, say: Voice) -> Listed:
    nodes = ast.walk(ast.parse(LESSONS[number].read_bytes()))
    calls = {ast.unparse(node.func): node for node in nodes if isinstance(node, ast.Call)}
    title, blurb = (say(ast.literal_eval(text)) for text in calls["Lesson"].args)
    plan: dict[str | None, Any] = {keyword.arg: keyword.value for keyword in calls["lesson.plan"].keywords}
    minutes = sum(ast.literal_eval(plan[stage].elts[0]) for stage in STAGES)
    return Listed(number, route(number), title, blurb, minutes, ast.literal_eval(plan["standards"]))
