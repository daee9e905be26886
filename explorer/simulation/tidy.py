"""The deck of What's Up and rolls of dice, as tidy polars frames."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
import polars as pl

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE
from birdtable.core.reading import quote
from birdtable.core.simulation import seeded
from birdtable.core.wire.cards import COLOUR, COUNT, DECK

COLOUR_NAMES = ("red", "green", "yellow", "purple")
MOST_DICE_THROWN = 50_000_000
"""Rows times dice in one frame: more would fill a laptop's memory."""


def deck_frame(both_ways: bool = False) -> pl.DataFrame:
    """A row for each of the 30 cards of What's Up; with `both_ways`, for each of the 60 ways that a card can lie.

    >>> deck_frame().row(0, named=True)  # doctest: +NORMALIZE_WHITESPACE
    {'card': 'R1/R2', 'face': 'R1', 'back': 'R2', 'face_colour': 'red', 'face_count': 1,
     'back_colour': 'red', 'back_count': 2, 'shares': 'colour'}
    """
    return pl.DataFrame(
        {
            "card": "/".join(pair),
            "face": face,
            "back": back,
            "face_colour": COLOUR_NAMES[COLOUR[face]],
            "face_count": COUNT[face],
            "back_colour": COLOUR_NAMES[COLOUR[back]],
            "back_count": COUNT[back],
            "shares": "colour" if COLOUR[face] == COLOUR[back] else "count",
        }
        for pair in DECK
        for face, back in ([pair, pair[::-1]] if both_ways else [pair])
    )


def rolls_frame(
    dice: int = 2, faces: Iterable[Any] = DIE, rolls: int | None = None, seed: int | None = None
) -> pl.DataFrame:
    """A row for each equally likely roll of some dice; with `rolls`, for each of so many rolls made at random.

    The columns are `roll` (from 1) and `die_1`, `die_2`, … A face that is listed twice comes up twice as often.
    More `rolls` with the same `seed` begin with the same rows.

    >>> rolls_frame().shape, rolls_frame(3, range(1, 7)).row(-1), rolls_frame(1, "HT", rolls=10, seed=1).height
    ((36, 3), (216, 6, 6, 6), 10)
    """
    dice, sides = _count(dice, "dice", least=1), _sides(faces)
    height = len(sides) ** min(dice, 64) if rolls is None else _count(rolls, "rolls", least=0)
    if max(height, 1) * dice > MOST_DICE_THROWN:
        raise BadInput("simulate.too-many-rolls", "dice" if rolls is None else "rolls", most=MOST_DICE_THROWN)
    if rolls is None:
        thrown = np.array([np.arange(height) // len(sides) ** later % len(sides) for later in reversed(range(dice))])
    else:
        rng = np.random.default_rng(seeded(seed).getrandbits(128))
        thrown = rng.integers(len(sides), size=(height, dice)).T
    columns = {f"die_{number}": sides.gather(places) for number, places in enumerate(thrown, 1)}
    return pl.DataFrame({"roll": np.arange(1, height + 1, dtype=np.int64), **columns})


def _count(value: object, name: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex) or int(value) < least:
        raise BadInput("simulate.too-few", name, value=quote(value), least=least)
    return int(value)


def _sides(faces: Iterable[Any]) -> pl.Series:
    """The faces as one column. Where some are words and some numbers, all become words."""
    listed = list(faces) if isinstance(faces, Iterable) else []
    if not listed:
        raise BadInput("simulate.no-faces", "faces", value=quote(faces))
    return pl.Series(listed, strict=False)
