"""A course's steps as worked examples, for a page on which nothing is pressed."""

from collections.abc import Iterator
from typing import NamedTuple

from birdtable.explorer.games.coach import Remark
from birdtable.explorer.learn.board import board, goal
from birdtable.explorer.learn.judge import judge, solution
from birdtable.explorer.learn.questions import SHOWN_FIRST
from birdtable.explorer.learn.steps import steps
from birdtable.explorer.learn.task import Attempt, Step
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words


def board_styles(game: str) -> tuple[str, ...]:
    """The style sheets that a task's board needs."""
    return ("ui/cards", f"games/{game}/board", "games/coach", "learn/board")


class WorkedStep(NamedTuple):
    """One task of a step, solved. A step's later tasks have ids like `order-2`."""

    id: str
    title: str
    text: str  # the setting, and then the goal or the question
    before: Scene
    after: Scene
    reply: Remark
    step: Step
    idea: str  # all that the step teaches, in a sentence or two
    is_question: bool


def worked_steps(game: str, words: Words) -> Iterator[WorkedStep]:
    """Every task, before and after its solution, with nothing to press. Its scenes need `board_styles(game)`."""
    for step in steps(game).values():
        title, idea = words(f"learn-{game}.{step.id}"), words(f"learn-{game}.{step.id}.idea")
        for number, task in enumerate(step.tasks, 1):
            tries = [Attempt()]
            for press in solution(task, tries[0], words):
                tries.append(judge(task, tries[-1], press, words))
            first, last = tries[task.ask in SHOWN_FIRST], tries[-1]
            before, after = (board(task, attempt, words, live=False) for attempt in (first, last))
            id = step.id if number == 1 else f"{step.id}-{number}"
            text = f"{task.say('text', words)} {goal(task, first, words)}"
            yield WorkedStep(id, title, text, before, after, last.reply or Remark(""), step, idea, bool(task.ask))
