"""Where rolled dice come to lie: two heaps, one of hits and one of misses, whose dice shrink as the heaps grow."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import polars as pl

WIDTH, HEIGHT = 280, 240
"""The room of one heap."""
ACROSS = (3, 4, 5, 6, 7, 10, 13, 16, 20, 25, 31, 40, 50, 64)
"""How many rolls may lie in a row."""
SMALLEST_DRAWING = 17
"""A die smaller than this is a square of its colour."""
MOST_ROLLS = 2500
SHOWERS = 10


class Lying(NamedTuple):
    roll: int
    faces: Sequence[object]
    x: float
    y: float
    shower: int  # 0 if it lay there already; else when it falls


class Heaps(NamedTuple):
    sides: tuple[list[Lying], list[Lying]]  # hits, then misses
    counts: tuple[int, int]
    die: float  # the side of one die
    every: int  # each roll that is shown stands for this many

    @property
    def is_drawn(self) -> bool:
        return self.die >= SMALLEST_DRAWING

    def squares(self, heap: list[Lying]) -> dict[int, dict[object, str]]:
        """Shower → face → one SVG path with a dot for each die: thousands of elements would be slow."""
        dots: dict[int, dict[object, list[str]]] = defaultdict(lambda: defaultdict(list))
        for lying in heap:
            for place, face in enumerate(lying.faces):
                x, y = lying.x + self.die * (0.55 + 1.1 * place), lying.y + self.die / 2
                dots[lying.shower][face].append(f"M{x:.1f} {y:.1f}h0")
        return {shower: {face: "".join(path) for face, path in by_face.items()} for shower, by_face in dots.items()}


def lay_out(rolls: pl.DataFrame, before: int) -> Heaps:
    """`rolls` has a column for each die, and `hit`. The first `before` of them have fallen already."""
    dice, new = rolls.width - 1, max(1, rolls.height - before)
    every = 1
    while rolls.height > every * MOST_ROLLS:
        every *= 10
    numbered = rolls.with_row_index("roll", 1)
    sides = [numbered.filter(hit=hit).gather_every(every).drop("hit").rows() for hit in (True, False)]
    most = max(map(len, sides))
    across = next((n for n in ACROSS if ceil(most / n) * WIDTH / n / dice <= HEIGHT), ACROSS[-1])
    pitch = WIDTH / across

    def placed(index: int, roll: int, *faces: object) -> Lying:
        row, column = divmod(index, across)
        shower = max(0, ceil((roll - before) * min(new, SHOWERS) / new))
        return Lying(roll, faces, round(column * pitch, 1), round(HEIGHT - (row + 1) * pitch / dice, 1), shower)

    hits, misses = ([placed(index, *roll) for index, roll in enumerate(side)] for side in sides)
    fell = int(rolls["hit"].sum())
    return Heaps((hits, misses), (fell, rolls.height - fell), round(pitch * 0.9 / dice, 1), every)
