"""The rules and the edge cases, by id, in words."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import Words

_DATA = tomllib.loads(Path(__file__).with_name("rules.toml").read_text(encoding="utf-8"))
STANDINGS: dict[str, list[str]] = _DATA["standings"]
CASES: dict[str, str] = _DATA["cases"]
"""Edge case → the rule that settles it."""


class Rule(NamedTuple):
    id: str
    text: str
    standings: dict[str, str]  # each standing's id → its name
    source: str  # what stands on what


class Case(NamedTuple):
    id: str
    rule: str
    question: str
    answer: str


def game_of(rule: str) -> str:
    return next(name for name, game in TAUGHT.items() if rule[0] == game.DEAL_RULE[0])


def rule(id: str, words: Words) -> Rule:
    standings = {standing: words(f"rules.standing.{standing}") for standing in STANDINGS[id]}
    source = words(f"rules.{id}.note" if len(standings) > 1 else f"rules.source.{game_of(id)}")
    return Rule(id, words(f"rules.{id}"), standings, source)


def case(id: str, words: Words) -> Case:
    return Case(id, CASES[id], words(f"cases.{id}"), words(f"cases.{id}.answer"))
