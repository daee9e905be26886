"""The tables that search.js needs: the words of each concept in every language, and what each answer answers."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from birdtable.explorer.games import rulebook
from birdtable.explorer.referee.answers import answers
from birdtable.explorer.ui.words import LANGUAGES, Words

_DATA = tomllib.loads(Path(__file__).with_name("search.toml").read_text(encoding="utf-8"))
CONCEPTS: list[str] = _DATA["concepts"].split()
"""In the order in which they come out of a word that has several: Czech "nemám" is `not` and then `have`."""


def tables() -> dict[str, Any]:
    """The same for a page in any language. Vocabularies, questions and texts are listed in the order of `LANGUAGES`."""
    languages = [Words(lang) for lang in LANGUAGES]
    return {
        "vocabularies": [{concept: words(f"search.{concept}") for concept in CONCEPTS} for words in languages],
        "neutral": _DATA["neutral"].split(),
        "rewrites": _DATA["rewrites"],
        "games": {game: concepts.split() for game, concepts in _DATA["games"].items()},
        "entries": [
            *(_answer_entry(id, languages) for id in answers(Words())),
            *(_rule_entry(id, languages) for id in rulebook.STANDINGS),
        ],
    }


def _answer_entry(id: str, languages: Sequence[Words]) -> dict[str, Any]:
    versions = [answers(words)[id] for words in languages]
    texts = {"questions": [each.question for each in versions], "texts": [each.answer for each in versions]}
    return _entry("case", id, versions[0].rule) | texts


def _rule_entry(id: str, languages: Sequence[Words]) -> dict[str, Any]:
    return _entry("rule", id, id) | {"questions": [], "texts": [rulebook.rule(id, words).text for words in languages]}


def _entry(kind: str, id: str, rule: str) -> dict[str, Any]:
    return {"kind": kind, "id": id, "rule": rule, "game": rulebook.game_of(rule), **_DATA["answers"].get(id, {})}
