"""The kinds of question. The engine says which answers are right, and each wrong one has its own reason."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from birdtable.core import Refusal, observe
from birdtable.core.wire.cards import BACKS, FACES
from birdtable.core.wire.rules import score, wish
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark, on_move, on_refusal
from birdtable.explorer.games.wire.coach import ending
from birdtable.explorer.learn.games import moments_of
from birdtable.explorer.learn.task import Task
from birdtable.explorer.ui.words import Words

SHOWN_FIRST = ("take", "falls")
"""For these the learner first flips or rolls, and then says what comes of it."""


class Answer(NamedTuple):
    value: str
    label: str  # "" for one that is given on the board
    right: bool
    reason: Remark


def _outcome(task: Task, voice: Words) -> Remark:
    return on_move(moments_of(task, (task.about,)), len(task.opening), voice)


def _take(task: Task, voice: Words) -> Iterator[Answer]:
    taken, told = moments_of(task, (task.about,))[-1].events[0].kind == "take", _outcome(task, voice)
    must = on_refusal(wish("leave"), voice)
    must = must._replace(text=f"{voice('learn.it-fits')} {must.text}")
    yield Answer("take", voice("learn.answer.take"), taken, told)
    yield Answer("leave", voice("learn.answer.leave"), not taken, must if taken else told)


def _back(task: Task, voice: Words) -> Iterator[Answer]:
    up, words = task.state.table["A1"].up, voice
    for face in task.offers or FACES:
        kept = {(True, True): "both", (True, False): "colour", (False, True): "count", (False, False): "neither"}
        facts = {"was": words.term(f"game.face.{up}"), "face": words.term(f"game.face.{face}")}
        reason = words(f"learn.keeps.{kept[face[0] == up[0], face[1] == up[1]]}", **facts)
        if face in BACKS[up] and "graph" in task.show:
            reason += " " + words("learn.thick-lines")
        yield Answer(face, words(f"game.face.{face}") if task.offers else "", face in BACKS[up], Remark(reason, "W2"))


def _winner(task: Task, voice: Words) -> Iterator[Answer]:
    state, words = task.state, voice
    told, tied = Remark(ending(observe(state), voice), "W15"), len(state.winners) > 1
    for seat, name in enumerate(voice.names, 1):
        points = words.term("game.birds", n=score(state.flocks[seat - 1], state.rules))
        reason = words("learn.level" if seat in state.winners else "learn.fewer", name=name, points=points)
        right = state.winners == (seat,)
        yield Answer(str(seat), name, right, told if right else Remark(reason, "W15"))
    yield Answer("tie", words("learn.answer.tie"), tied, told if tied else Remark(words("learn.no-tie"), "W15"))


def _falls(task: Task, voice: Words) -> Iterator[Answer]:
    knocked, told = moments_of(task, (task.about,))[-1].events[0].facts["knocked"], _outcome(task, voice)
    yield Answer("1", "", bool(knocked), told)
    for number, card in enumerate(task.state.castles[0][1:], 2):
        reason = voice("learn.behind", card=voice.term(f"game.card.{card}"))
        yield Answer(str(number), "", False, Remark(reason, "C5"))
    yield Answer("none", voice("learn.answer.none"), not knocked, told)


def _may(task: Task, voice: Words) -> Iterator[Answer]:
    try:
        told = _outcome(task, voice)
    except Refusal as refusal:
        allowed = False
        told = objection = on_refusal(refusal, voice)
    else:
        why = task.say("miss", voice)
        allowed, objection = True, Remark(why or rulebook.rule(str(told.rule), voice).text, told.rule)
        told = told._replace(text=f"{told.text} {why}".strip())
    yield Answer("yes", voice("learn.answer.yes"), allowed, told)
    yield Answer("no", voice("learn.answer.no"), not allowed, objection)


def _next(task: Task, voice: Words) -> Iterator[Answer]:
    following, told = moments_of(task, (task.about,))[-1].state.next, _outcome(task, voice)
    for seat, name in enumerate(voice.names, 1):
        reason = told if seat == following else told._replace(text=task.say("miss", voice))
        yield Answer(str(seat), name, seat == following, reason)


_KINDS: dict[str, Callable[[Task, Words], Iterator[Answer]]] = {
    "take": _take, "back": _back, "winner": _winner, "falls": _falls, "may": _may, "next": _next,
}  # fmt: skip


@lru_cache(maxsize=1024)
def answers(task: Task, words: Words) -> dict[str, Answer]:
    return {answer.value: answer for answer in _KINDS[task.ask](task, task.voice(words))} if task.ask else {}
