"""The rules and the edge cases, by id, in words."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from birdtable.explorer.games.option import changed_texts, value_in_words
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import Words

_FOLDER = Path(__file__).parent
STANDINGS: dict[str, list[str]] = tomllib.loads((_FOLDER / "rules.toml").read_text(encoding="utf-8"))["standings"]
"""Rule → what it stands on: the rulebook's text, another source, or our own reading."""
CASE_FILES = {game: tomllib.loads((_FOLDER / game / "cases.toml").read_text(encoding="utf-8")) for game in TAUGHT}
CASES: dict[str, str] = {id: given["rule"] for file in CASE_FILES.values() for id, given in file["cases"].items()}
"""Edge case → the rule that settles it."""


class Rule(NamedTuple):
    id: str
    text: str
    standings: dict[str, str]  # each standing's id → its name
    source: str  # a sentence on where the rule, or each part of it, comes from


class Case(NamedTuple):
    id: str
    rule: str
    question: str
    answer: str


def game_of(rule: str) -> str:
    """The game that a rule's id belongs to, which its first letter tells."""
    return next(name for name, game in TAUGHT.items() if rule[0] == game.DEAL_RULE[0])


def rules_of(game: str) -> list[str]:
    """The ids of a game's rules, in order."""
    return [id for id in STANDINGS if game_of(id) == game]


def rule(id: str, words: Words, rules: Mapping[str, Any]) -> Rule:
    """A rule as it holds in a game with these `rules`, which are as a record gives them: {} for the usual ones."""
    for option in TAUGHT[game_of(id)].OPTIONS:
        if option.rule == id and (changed := changed_texts([option], rules)):
            value = value_in_words(option, option.usual_texts | changed, words)
            text = words(f"rules.{id}.house", value=value, n=int(value) if value.isdecimal() else 0)
            return Rule(id, text, {"house": words("rules.standing.house")}, words("rules.source.house"))
    standings = {standing: words(f"rules.standing.{standing}") for standing in STANDINGS[id]}
    source = words(f"rules.{id}.note" if len(standings) > 1 else f"rules.source.{game_of(id)}")
    return Rule(id, words(f"rules.{id}"), standings, source)


def case(id: str, words: Words) -> Case:
    return Case(id, CASES[id], words(f"cases.{id}"), words(f"cases.{id}.answer"))
