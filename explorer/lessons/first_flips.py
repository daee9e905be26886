"""The first flip of a game of What's Up, and what a fresh table tells of its backs."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count
from random import Random

import polars as pl

from birdtable.core import wire
from birdtable.core.wire import odds
from birdtable.core.wire.cards import BACKS, COLOURS, COUNT, FACES
from birdtable.core.wire.rules import fits
from birdtable.core.wire.state import Flocks

EMPTY: Flocks = (0,) * len(COLOURS)
COUNTS = sorted(set(COUNT.values()))
SIDES = pl.DataFrame(
    [(face, back, COUNT[face], fits(EMPTY, back)) for face in FACES for back in BACKS[face]],
    ["face", "back", "shows", "take"],
    orient="row",
)
"""Every way that a card can lie. In a fresh deal they are equally likely."""


def fitting(face: str, flocks: Flocks = EMPTY) -> list[str]:
    return [back for back in BACKS[face] if fits(flocks, back)]


def by_face(face: str, flocks: Flocks = EMPTY) -> Fraction:
    """
    >>> [str(by_face(face)) for face in ("R1", "R2", "R3")]
    ['3/5', '1/5', '1/5']
    """
    return Fraction(len(fitting(face, flocks)), len(BACKS[face]))


@lru_cache(maxsize=8)
def first_flips(seed: int, trials: int) -> pl.DataFrame:
    """Any card of a fresh deal, so many times, as rows of `SIDES`. More flips from a seed begin with the fewer."""
    picks = pl.Series(Random(seed).choices(range(SIDES.height), k=trials), dtype=pl.UInt32)
    return SIDES[picks].with_row_index("flip", 1)


def fresh_deal(seed: object) -> wire.State:
    rules = wire.Rules()
    return wire.start(rules, 2, wire.deal(rules, 2, Random(str(seed))))


@lru_cache(maxsize=8)
def telling_deal(seed: int) -> tuple[wire.State, str]:
    """The seed's first deal in which a card is sure to be a take for a plain reason, and that card's place."""
    for attempt in count():
        state = fresh_deal(f"{seed} {attempt}")
        for place, sure in odds.certainties(wire.observe(state, None)).items():
            if sure.reason == "only-card" and fits(EMPTY, sure.back):
                return state, place
    raise AssertionError


def whole_tables(seed: int, deals: int, wanted: Sequence[str]) -> pl.DataFrame:
    """A row for each card of some fresh deals: the `chance` by the whole table that its back is a wanted face."""
    rows = []
    for deal in range(deals):
        view = wire.observe(fresh_deal(f"{seed} {deal}"), None)
        for place, backs in odds.backs(view).items():
            face, chance = view.table[place].up, sum(backs.get(back, 0) for back in wanted)
            rows.append((deal + 1, place, face, COUNT[face], float(chance), float(max(backs.values()))))
    return pl.DataFrame(rows, ["deal", "place", "face", "shows", "chance", "likeliest"], orient="row")
