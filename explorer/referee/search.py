"""What search.js learns from: each language's words for each concept, and the ways in which each question is asked."""

import tomllib
from pathlib import Path
from typing import Any

from birdtable.explorer.games import rulebook
from birdtable.explorer.referee.answers import answers
from birdtable.explorer.ui.words import LANGUAGES, SOURCE, Words, catalog

WORDINGS: dict[str, list[str]] = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
"""By an answer's id, the ways to ask for it besides its own question."""


def tables() -> dict[str, Any]:
    """The same for a page in any language."""
    languages = [Words(lang) for lang in LANGUAGES]
    return {
        "vocabularies": [
            {key.removeprefix("search."): words(key) for key, _ in catalog(SOURCE, "search")} for words in languages
        ],
        "answers": [
            {
                "id": id,
                "rule": answer.rule,
                "wordings": [*(answers(words)[id].question for words in languages), *WORDINGS.get(id, ())],
            }
            for id, answer in answers(Words()).items()
        ],
        "rules": list(rulebook.STANDINGS),
    }
