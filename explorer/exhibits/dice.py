"""Dice and the cards that they knock out.

A face is a bird's colour, "wild", or anything else, such as a number. A frame of rolls has a column for each die,
named as in `DIE_COLUMNS`, and `hit`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from birdtable.explorer.exhibits.heaps import lay_out
from birdtable.explorer.exhibits.piece import Picture

DIE_COLUMNS = ("first", "second", "third", "fourth")
GRID_MARKS = ("hit", "miss", "twice", "void")


def dice_of(rolls: pl.DataFrame) -> list[str]:
    """The names of a frame's dice."""
    if "first" not in rolls.columns:
        raise ValueError(f"A frame of rolls needs a column for each die, named {', '.join(DIE_COLUMNS)}.")
    return [name for name in DIE_COLUMNS if name in rolls.columns]


def die(face: object) -> Picture:
    """One die."""
    return Picture("dice", "die", face=face)


def card(name: object) -> Picture:
    """A card of a castle: a bird's colour, or "2x"."""
    return Picture("dice", "card", name=name)


def faces(sides: Sequence[object], good: Sequence[object] = ()) -> Picture:
    """All the faces of a die in a row, with the `good` ones lit."""
    return Picture("dice", "faces", sides=sides, good=good)


def die_mark(name: str) -> Picture:
    """The dot with which `grid` marks this die's hits."""
    return Picture("dice", "die_mark", name=name)


def ordinary_dice(sides: Sequence[object]) -> Picture:
    """For a worksheet: which face each number of an ordinary die stands for."""
    return Picture("dice", "ordinary_dice", sides=sides)


def dice_in_hand(shown: Mapping[str, object], target: object, falls: bool, verdict: str) -> Picture:
    """Large dice before a card. `shown` maps each die's setting to its face, and a tap turns that die."""
    return Picture("dice", "dice_in_hand", dice=shown, target=target, falls=falls, verdict=verdict)


def last_roll(rolls: pl.DataFrame, target: object, idle: Sequence[object]) -> Picture:
    """The last of the rolls, tumbling towards a card. Before the first, the dice show the faces `idle`."""
    shown = rolls.select(dice_of(rolls)).row(-1) if rolls.height else idle
    dice, is_hit = list(zip(dice_of(rolls), shown, strict=False)), bool(rolls.height and rolls["hit"][-1])
    return Picture("dice", "last_roll", dice=dice, target=target, is_hit=is_hit, count=rolls.height)


def heaps(rolls: pl.DataFrame, before: int, hits: str, misses: str) -> Picture:
    """The rolls in two labelled heaps. Those after the first `before` drop in."""
    laid = lay_out(rolls.select(*dice_of(rolls), "hit"), before)
    return Picture("dice", "heaps", laid=laid, labels=(hits, misses))


def grid(rolls: pl.DataFrame, *, by_die: Sequence[pl.Expr] = (), counts: Any = None, **marks: Any) -> Picture:
    """Every possible roll as a cell: a row for the first die, a column for the second, a square for any others.

    `rolls` are in the order of `itertools.product`. The marks `hit`, `miss`, `twice` and `void` are each an expression
    or a column. `by_die` has an expression for each die whose hits get a dot, and `counts` a number for each cell.
    """
    dice = dice_of(rolls)
    sides = round(rolls.height ** (1 / len(dice)))
    if sides ** len(dice) != rolls.height or not marks.keys() <= set(GRID_MARKS):
        raise ValueError(f"grid() takes every possible roll once, and the marks {', '.join(GRID_MARKS)}.")
    columns = dict(zip(dice, by_die, strict=False)) | marks
    flags = rolls.with_columns(**columns).select(*columns).to_dicts() if columns else [{}] * rolls.height
    marked = [[name for name, is_on in flag.items() if is_on] for flag in flags]
    cells = list(zip(marked, [None] * rolls.height if counts is None else counts, strict=True))
    width = sides if len(dice) > 1 else 1
    depth = rolls.height // (sides * width)
    squares = [
        (rolls.select(dice).row(index)[2:], [cells[index::depth][row * width :][:width] for row in range(sides)])
        for index in range(depth)
    ]
    labels = rolls["first"].gather_every(width * depth).to_list()
    return Picture("dice", "grid", sides=labels, squares=squares, has_columns=width > 1)


def hundred(drawing: object, marked: int, label: str) -> Picture:
    """A hundred of one bird, of which so many have fallen."""
    return Picture("dice", "hundred", drawing=drawing, marked=marked, label=label)
