"""A task's question. The engine says which answers are right, and each wrong one has its own reason."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from birdtable.core import Refusal, observe
from birdtable.core.wire.cards import BACKS, FACES
from birdtable.core.wire.rules import score
from birdtable.explorer.games.castle.questions import roll_ruling
from birdtable.explorer.games.coach import Remark, on_move
from birdtable.explorer.games.questions import may_question
from birdtable.explorer.games.wire.coach import ending
from birdtable.explorer.games.wire.questions import flip_ruling
from birdtable.explorer.learn.games import moments_of
from birdtable.explorer.learn.task import Task
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

SHOWN_FIRST = {"take": ("place", "A1"), "falls": ("do", "roll")}
"""For these the learner first makes this press, which flips or rolls, and then says what comes of it."""


def _outcome(task: Task, words: Words) -> Remark:
    return on_move(moments_of(task, (task.about,)), len(task.opening), words)


def _take(task: Task, words: Words) -> Iterable[Answer]:
    return flip_ruling(moments_of(task, (task.about,)), words).answers


def _falls(task: Task, words: Words) -> Iterator[Answer]:
    """The learner presses the card that falls, and so may press one that is not in front."""
    nothing, front = roll_ruling(moments_of(task, (task.about,)), words).answers
    yield from (nothing, front._replace(label=""))
    for number, card in enumerate(task.state.castles[0][1:], 2):
        yield Answer(str(number), "", False, words("learn.behind", card=words.term(f"game.card.{card}")), "C5")


def _may(task: Task, words: Words) -> Iterable[Answer]:
    try:
        outcome: Remark | Refusal = _outcome(task, words)
    except Refusal as refusal:
        outcome = refusal
    return may_question("", outcome, words, task.say("miss", words)).answers


def _back(task: Task, words: Words) -> Iterator[Answer]:
    """The answers are the faces offered, as cards; or else all faces, on the graph."""
    up = task.state.table["A1"].up
    for face in task.offers or FACES:
        kept = {(True, True): "both", (True, False): "colour", (False, True): "count", (False, False): "neither"}
        facts = {"was": words.term(f"game.face.{up}"), "face": words.term(f"game.face.{face}")}
        reason = words(f"learn.keeps.{kept[face[0] == up[0], face[1] == up[1]]}", **facts)
        if face in BACKS[up] and "graph" in task.show:
            reason += " " + words("learn.thick-lines")
        label = words(f"game.face.{face}") if task.offers else ""
        yield Answer(face, label, face in BACKS[up], reason, "W2", render("learn/face", words, name=face))


def _winner(task: Task, words: Words) -> Iterator[Answer]:
    state = task.state
    told, is_tie = ending(observe(state), words), len(state.winners) > 1
    for seat, name in enumerate(words.names, 1):
        points = words.term("game.birds", n=score(state.flocks[seat - 1], state.rules))
        reason = words("learn.level" if seat in state.winners else "learn.fewer", name=name, points=points)
        is_right = state.winners == (seat,)
        yield Answer(str(seat), name, is_right, told if is_right else reason, "W15")
    yield Answer("tie", words("learn.answer.tie"), is_tie, told if is_tie else words("learn.no-tie"), "W15")


def _next(task: Task, words: Words) -> Iterator[Answer]:
    following, told = moments_of(task, (task.about,))[-1].state.next, _outcome(task, words)
    for seat, name in enumerate(words.names, 1):
        reply = told.text if seat == following else task.say("miss", words)
        yield Answer(str(seat), name, seat == following, reply, told.rule)


_KINDS: dict[str, Callable[[Task, Words], Iterable[Answer]]] = {
    "take": _take, "back": _back, "winner": _winner, "falls": _falls, "may": _may, "next": _next,
}  # fmt: skip


@lru_cache(maxsize=1024)
def question(task: Task, words: Words) -> Question:
    """For a task that is solved by moves, its goal with no answers."""
    text = words(f"learn.goal.{task.ask}") if task.ask in SHOWN_FIRST else task.say("goal", words)
    return Question(text, list(_KINDS[task.ask](task, task.voice(words))) if task.ask else ())
