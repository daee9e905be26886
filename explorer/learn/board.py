"""A task, drawn: its words, and its board with the buttons that answer."""

from functools import lru_cache

from birdtable.core.castle.cards import POWERS
from birdtable.explorer.games.coach import Remark, on_move
from birdtable.explorer.learn.games import GAMES, moments_of
from birdtable.explorer.learn.questions import SHOWN_FIRST, question
from birdtable.explorer.learn.task import Attempt, Task
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words


def goal(task: Task, attempt: Attempt, words: Words) -> str:
    """What to do now, in words that suit paper too."""
    if task.ask in SHOWN_FIRST and not (attempt.held or attempt.moves):
        return words(f"learn.goal.{task.ask}-first")
    return question(task, words).text


def how(task: Task, attempt: Attempt, words: Words) -> str:
    """What to tap, where the board does not make that plain."""
    return words("learn.how.falls") if task.ask == "falls" and attempt.held else task.say("how", words)


def aside(task: Task, attempt: Attempt, words: Words) -> Remark | None:
    """What the coach says with no reply to give: how to go on with a move half made, or what has just happened."""
    moments = moments_of(task, attempt.moves)
    if attempt.held in POWERS:
        ask = words("learn.which-card" if attempt.held == "boom" else "learn.whom")
        return Remark(f"{words(f'board.does.{attempt.held}')} {ask}")
    if attempt.held.isdigit():
        return Remark(words("play.swap"))
    if len(moments) == 1 or task.ask == "winner":
        return None
    told = on_move(moments, len(moments) - 1, task.voice(words))
    return None if told.routine else told


def board(task: Task, attempt: Attempt, words: Words, live: bool) -> Scene:
    """Unless it is `live`, nothing on it can be pressed."""
    verdict = "" if attempt.is_open else attempt.verdict  # a hint, or the reply to a wrong try, leaves it as it was
    return _board(task, Attempt(attempt.moves, attempt.held, verdict=verdict), words, live)


@lru_cache(maxsize=1024)
def _board(task: Task, attempt: Attempt, words: Words, live: bool) -> Scene:
    moments = moments_of(task, attempt.moves)
    parts = GAMES[task.game].parts(task, attempt, moments, words, live)
    asks = live and (attempt.held or task.ask not in SHOWN_FIRST)
    html = render(
        f"learn/{task.game}",
        words,
        task=task,
        attempt=attempt,
        live=live,
        question=question(task, words) if asks else None,
        **parts,
    )
    return Scene(html, [parts["chart"]] if parts["chart"] else [])
