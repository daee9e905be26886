"""Decks like that of What's Up, with any number of colours and of birds, and pairs of faces drawn at random."""

from functools import lru_cache
from itertools import combinations, permutations
from random import Random

import polars as pl

from birdtable.core.wire.cards import COLOURS, COUNT, FACES, pairs_with

Pair = tuple[str, str]
MORE_COLOURS = COLOURS + "BK"
"""The game's own, then blue and black."""
REAL = len(COLOURS), max(COUNT.values())
_ORDERED = list(permutations(FACES, 2))


def faces(colours: int, counts: int) -> list[str]:
    return [f"{colour}{count}" for colour in MORE_COLOURS[:colours] for count in range(1, counts + 1)]


def backs(face: str, colours: int, counts: int) -> list[str]:
    return [back for back in faces(colours, counts) if pairs_with(face, back)]


def cards(colours: int, counts: int) -> list[Pair]:
    """
    >>> len(cards(4, 3)), len(cards(5, 3))
    (30, 45)
    """
    return [pair for pair in combinations(faces(colours, counts), 2) if pairs_with(*pair)]


def sides(colours: int, counts: int) -> pl.DataFrame:
    """A row for each way that a card can lie: its `face`, its `back`, and whether they `share` colour or count."""
    rows = [
        (face, back, "colour" if face[0] == back[0] else "count")
        for face in faces(colours, counts)
        for back in backs(face, colours, counts)
    ]
    return pl.DataFrame(rows, ["face", "back", "share"], orient="row")


@lru_cache(maxsize=8)
def random_pairs(seed: int, count: int) -> tuple[Pair, ...]:
    """Two different faces of the real deck, so many times. More pairs from a seed begin with the fewer."""
    return tuple(Random(seed).choices(_ORDERED, k=count))
