"""Every question that the referee has an answer to: the everyday ones, the edge cases, and those that need advice."""

from functools import cache
from typing import NamedTuple

from birdtable.explorer.games import rulebook
from birdtable.explorer.ui.words import Words

KINDS = ("everyday", "cases", "advice")
"""The tables of a game's `cases.toml`."""


class Answer(NamedTuple):
    id: str
    rule: str  # the rule that settles it; for advice, the nearest one
    question: str
    answer: str
    kind: str
    game: str


@cache
def answers(words: Words) -> dict[str, Answer]:
    """By id: a game at a time, and within it a kind at a time."""
    found = {}
    for game, file in rulebook.CASE_FILES.items():
        for kind in KINDS:
            for id in file[kind]:
                if kind == "cases":
                    case = rulebook.case(id, words)
                else:
                    case = rulebook.Case(id, file[kind][id], words(f"answers.{id}"), words(f"answers.{id}.answer"))
                found[id] = Answer(*case, kind, game)
    return found
