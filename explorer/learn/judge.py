"""Judging a press. A move fails when it leaves no way to the goal, so every way that there is counts as right."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from birdtable.core import BadInput, Refusal, outcomes
from birdtable.explorer.games.coach import Remark, on_move, on_refusal
from birdtable.explorer.learn.games import GAMES, moments_of
from birdtable.explorer.learn.questions import SHOWN_FIRST, question
from birdtable.explorer.learn.task import Attempt, Task
from birdtable.explorer.ui.presses import Press
from birdtable.explorer.ui.question import ANSWER
from birdtable.explorer.ui.words import Words


def _scripted(task: Task, moves: tuple[str, ...], choice: str) -> str:
    """The move that a choice becomes: the next that the task has scripted for it, or else the first possible."""
    script = [move for move in task.chance if move.startswith(f"{choice} ")]
    made = sum(move.startswith(f"{choice} ") for move in moves)
    if script:
        return script[min(made, len(script) - 1)]
    return next(iter(outcomes(moments_of(task, moves)[-1].state, choice)))


@lru_cache(maxsize=4096)
def way_to_goal(task: Task, moves: tuple[str, ...]) -> tuple[str, ...] | None:
    """The fewest choices that still meet the goal before the turn passes on; None if none do."""
    _, state, events = moments_of(task, moves)[-1]
    if moves and any(map(task.is_met_by, events)):
        return ()
    if state.next != task.state.next:
        return None
    ways = [
        (choice, *rest)
        for choice in GAMES[task.game].choices(task, state)
        if (rest := way_to_goal(task, (*moves, _scripted(task, moves, choice)))) is not None
    ]
    return min(ways, key=len, default=None)


def _after_move(task: Task, moves: tuple[str, ...], words: Words) -> Attempt:
    moments, way = moments_of(task, moves), way_to_goal(task, moves)
    event = moments[-1].events[0]
    if event.kind == "swap":
        remark = Remark(words("learn.swapped", **words.spoken(event.facts)), event.rule)
    else:
        remark = on_move(moments, len(moments) - 1, task.voice(words))
    if way is None:
        told = "" if moves[-1] == "end" else remark.text  # that the turn has passed explains nothing
        text = f"{told} {task.say('miss', words, **event.facts)}".strip()
        return Attempt(moves, reply=remark._replace(text=text), verdict="failed")
    return Attempt(moves, reply=remark, verdict="" if way else "solved")


def _after_answer(task: Task, attempt: Attempt, value: str, words: Words, one_try: bool) -> Attempt:
    asked = question(task, words)
    answer = asked.answer(value)
    if answer is None or (task.ask in SHOWN_FIRST and not attempt.held):
        return attempt
    reply, is_right = Remark(answer.reply, answer.rule), asked.is_right(answer)
    if not is_right and not one_try:
        return attempt._replace(reply=reply, verdict="wrong")
    moves: tuple[str, ...] = ()
    with suppress(BadInput):  # the move asked about is made, if it is one that can be
        moments_of(task, (task.about,))
        moves = (task.about,)
    return Attempt(moves, reply=reply, verdict="solved" if is_right else "failed")


def judge(task: Task, attempt: Attempt, press: Press, words: Words, one_try: bool = False) -> Attempt:
    """The attempt after a press on the board. A press that makes no sense there changes nothing."""
    game, (act, value) = GAMES[task.game], press
    if not attempt.is_open:
        return attempt
    if act == ANSWER:
        return _after_answer(task, attempt, value, words, one_try)
    if task.ask:
        return Attempt(held=task.about) if task.ask in SHOWN_FIRST and act in game.ACTS else attempt
    if act not in game.ACTS:
        return attempt
    try:
        choice, held = game.intent(task, moments_of(task, attempt.moves)[-1].state, attempt.held, press)
        if not choice:
            return Attempt(attempt.moves, held)
        return _after_move(task, (*attempt.moves, _scripted(task, attempt.moves, choice)), words)
    except Refusal as refusal:
        return Attempt(attempt.moves, reply=on_refusal(refusal, task.voice(words)), verdict="wrong")
    except BadInput:
        return attempt


def solution(task: Task, attempt: Attempt, words: Words) -> Sequence[Press]:
    """The presses that solve a task from here."""
    game = GAMES[task.game]
    if task.ask:
        first = [SHOWN_FIRST[task.ask]] if task.ask in SHOWN_FIRST and not attempt.held else []
        return [*first, (ANSWER, question(task, words).best.value)]
    presses = [press for choice in way_to_goal(task, attempt.moves) or () for press in game.presses(choice)]
    if attempt.held in (value for _, value in presses):
        return [press for press in presses if press[1] != attempt.held]
    return [("block", attempt.held), *presses] if attempt.held.isdigit() else presses  # lets go of a wrong pick
