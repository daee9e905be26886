"""Where rolled dice come to lie: two heaps, one of hits and one of misses, that shrink their dice as they grow."""

from collections import defaultdict
from itertools import groupby
from math import ceil
from typing import NamedTuple

import polars as pl

WIDTH, HEIGHT = 280, 240
"""The room of one heap."""
ACROSS = (3, 4, 5, 6, 7, 10, 13, 16, 20, 25, 31, 40)
"""How many pairs may lie in a row."""
DRAWN_UP_TO = 7
"""With more than this in a row, a die is too small for its bird, and is a square of its colour."""
MOST_PAIRS = 2500
SHOWERS = 10


class Pair(NamedTuple):
    roll: int
    first: str
    second: str
    x: float
    y: float
    shower: int  # 0 if it lay there already; else when it falls


class Heaps(NamedTuple):
    hits: list[Pair]
    misses: list[Pair]
    die: float  # the side of one
    is_drawn: bool
    every: int  # one pair stands for this many rolls


def heaps(rolls: pl.DataFrame, before: int) -> Heaps:
    """`rolls` as `dice.rolls` gives them, of which `before` have already fallen."""
    every = 1 if rolls.height <= MOST_PAIRS else 10
    sides = [rolls.filter(pl.col("hit") == hit).gather_every(every).drop("hit").rows() for hit in (True, False)]
    most = max(map(len, sides))
    across = next((n for n in ACROSS if ceil(most / n) * WIDTH / n / 2 <= HEIGHT), ACROSS[-1])
    pitch, new = WIDTH / across, max(1, rolls.height - before)

    def placed(index: int, roll: int, first: str, second: str) -> Pair:
        row, column = divmod(index, across)
        shower = max(0, ceil((roll - before) * min(new, SHOWERS) / new))
        return Pair(roll, first, second, round(column * pitch, 1), round(HEIGHT - (row + 1) * pitch / 2, 1), shower)

    hits, misses = ([placed(index, *roll) for index, roll in enumerate(side)] for side in sides)
    return Heaps(hits, misses, round(pitch * 0.45, 1), across <= DRAWN_UP_TO, every)


def squares(pairs: list[Pair], die: float) -> dict[int, dict[str, str]]:
    """Shower → face → one SVG path with a dot for each die: thousands of elements would be slow."""
    paths: dict[int, dict[str, str]] = {}
    for shower, falling in groupby(pairs, lambda pair: pair.shower):
        dots = defaultdict(list)
        for pair in falling:
            for face, across in ((pair.first, 0.55), (pair.second, 1.65)):
                dots[face].append(f"M{pair.x + die * across:.1f} {pair.y + die / 2:.1f}h0")
        paths[shower] = {face: "".join(moves) for face, moves in dots.items()}
    return paths
