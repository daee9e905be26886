"""The sample record of each game."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from birdtable.core import Record, load
from birdtable.explorer.games.names import default_names
from birdtable.explorer.ui.words import LANGUAGES, Words

FOLDER = Path(__file__).parent
QUESTIONS = {"wire": (5, 23), "castle": (16, 20)}
"""The moves that a sample's walkthrough on our own pages puts as a question."""


@cache
def _stored(game: str) -> Record:
    return load(FOLDER / game / "sample.json")


def is_from_sample(record: Record) -> bool:
    """Whether a record began as its game's sample, in any language, however it has been changed since."""
    first_seed = _stored(record.game).extra["seed"]
    return record.extra.get("seed") in range(first_seed, first_seed + len(LANGUAGES))


def sample(game: str, words: Words) -> Record:
    """With its names, title and captions in a language. Each has a seed of its own, by which a browser keeps it."""
    record = _stored(game)
    return replace(
        record,
        players=default_names(words)[: len(record.players)],
        title=words(f"export.sample.{game}"),
        captions={number: words(f"export.sample.{game}.{number}") for number in record.captions},
        extra={**record.extra, "seed": record.extra["seed"] + LANGUAGES.index(words.lang)},
    )
