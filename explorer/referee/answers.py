"""Every question that the referee has an answer to: everyday ones, edge cases, options, and those that need advice."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from birdtable.explorer.games import rulebook
from birdtable.explorer.ui.words import Words


class Answer(NamedTuple):
    id: str
    rule: str  # the rule that settles it; for an option, the one that it changes; for advice, the nearest one
    question: str
    answer: str
    kind: str  # its table in the game's cases.toml: everyday, cases, options or advice
    game: str


@cache
def answers(words: Words) -> dict[str, Answer]:
    """By id: a game at a time, and within it a kind at a time."""
    return {
        id: Answer(id, rule, words(f"{catalog}.{id}"), words(f"{catalog}.{id}.answer"), kind, game)
        for game in rulebook.CASE_FILES
        for kind, catalog, id, rule in _listed(game)
    }


def _listed(game: str) -> Iterator[tuple[str, str, str, str]]:
    """The kind, catalog, id and rule of each answer in a game's cases.toml."""
    file = rulebook.CASE_FILES[game]
    yield from (("everyday", "answers", id, rule) for id, rule in file["everyday"].items())
    yield from (("cases", "cases", id, case["rule"]) for id, case in file["cases"].items())
    yield from (("options", "answers", f"option-{name}", option["rule"]) for name, option in file["options"].items())
    yield from (("advice", "answers", id, rule) for id, rule in file["advice"].items())
