"""Dice, and the cards that they knock out.

A face is a bird's colour, "wild", or anything else, such as a number. Rolls have a column for each die, named as in
`DIE_COLUMNS`, and `hit`.
"""

from collections.abc import Sequence
from typing import Any

import polars as pl

from birdtable.explorer.lessons.canvas import Picture
from birdtable.explorer.lessons.controls import Trials
from birdtable.explorer.lessons.live.cases import when
from birdtable.explorer.lessons.live.rows import Rows
from birdtable.explorer.lessons.live.values import Live, concat, scalar

DIE_COLUMNS = ("first", "second", "third", "fourth")
GRID_MARKS = ("hit", "miss", "twice", "void")
MOST_IN_HEAPS = 2500
"""With more rolls than this, each that is drawn stands for ten, and so on."""


def _dice_of(rolls: pl.DataFrame | Rows) -> list[str]:
    if "first" not in rolls.columns:
        raise ValueError(f"Rolls need a column for each die, named {', '.join(DIE_COLUMNS)}.")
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


def roll(rolls: Rows) -> Picture:
    """For `show.tape`: a roll's dice, marked as a hit or a miss."""
    return Picture("dice", "roll", dice=[rolls[name] for name in _dice_of(rolls)], is_hit=rolls["hit"])


def last_roll(rolls: Rows, target: object = None) -> Picture:
    """The last of the rolls, tumbling. With a `target`, that card topples at a hit."""
    count, dice = rolls.count(), {}
    for place, name in enumerate(_dice_of(rolls), 1):
        sides = rolls.columns[name] or [None]
        idle = scalar(sides[place % len(sides)])
        dice[name] = Live("when", count, rolls[name].last(), idle, values=sides)
    is_hit = target is not None and rolls["hit"].last()
    return Picture("dice", "last_roll", dice=dice, target=target, is_hit=is_hit, count=count)


def heaps(rolls: Trials, hits: str, misses: str) -> Picture:
    """The rolls in two labelled heaps, whose dice shrink as they grow. The newest drop in."""
    dice, count, fell = _dice_of(rolls), rolls.count(), rolls.sum("hit")
    every: Any = 1
    for power in range(4):
        every = when(count > MOST_IN_HEAPS * 10**power, 10 ** (power + 1), every)
    sides = list(dict.fromkeys(face for name in dice for face in rolls.columns[name] or ()))

    def heap(is_hit: bool, shapes: list[str], colours: list[str]) -> Live:
        level = 240 * (fell if is_hit else count - fell) / count.clip(1)
        on_paper = concat('<path class="level" d="M0 240H280v-', level.plain(), 'H0z"/>')
        where = rolls.table, dice, is_hit, rolls.before, every, fell.clip(count - fell)
        return Live("in_browser", "heap", on_paper, *where, sides, shapes, colours)

    each = [(True, hits, fell), (False, misses, count - fell)]
    return Picture("dice", "heaps", each=each, heap=heap, sides=sides, every=every)


def grid(rolls: pl.DataFrame, *, by_die: Sequence[pl.Expr] = (), counts: Rows | None = None, **marks: Any) -> Picture:
    """Every possible roll as a cell: a row for the first die, a column for the second, a square for any others.

    `rolls` are in the order of `itertools.product`. The marks `hit`, `miss`, `twice` and `void` are each an expression
    or a column. `by_die` has an expression for each die whose hits get a dot. The cells count the rolls in `counts`.
    """
    dice = _dice_of(rolls)
    sides = round(rolls.height ** (1 / len(dice)))
    if sides ** len(dice) != rolls.height or not marks.keys() <= set(GRID_MARKS):
        raise ValueError(f"grid() takes every possible roll once, and the marks {', '.join(GRID_MARKS)}.")
    columns = dict(zip(dice, by_die, strict=False)) | marks
    flags = rolls.with_columns(**columns).select(*columns).to_dicts() if columns else [{}] * rolls.height
    marked = [[name for name, is_on in flag.items() if is_on] for flag in flags]
    times = None if counts is None else _times(rolls, counts)
    cells = [(each, None if times is None else times.item(cell)) for cell, each in enumerate(marked)]
    width = sides if len(dice) > 1 else 1
    depth = rolls.height // (sides * width)
    squares = [
        (rolls.select(dice).row(index)[2:], [cells[index::depth][row * width :][:width] for row in range(sides)])
        for index in range(depth)
    ]
    labels = rolls["first"].gather_every(width * depth).to_list()
    is_counting = counts is not None and counts.count()
    return Picture("dice", "grid", sides=labels, squares=squares, has_columns=width > 1, is_counting=is_counting)


def _times(rolls: pl.DataFrame, drawn: Rows) -> Live:
    """How often each roll was drawn. Faces alone cannot tell the cells apart, since a die may have one face twice."""
    if "row" not in drawn.columns:
        raise ValueError("grid() can count only rows that lesson.trials() or lesson.draw() drew from the same frame.")
    return Rows.of(pl.DataFrame({"row": range(rolls.height)})).join(drawn.tally("row"), "row")["count"]


def hundred(drawing: object, marked: Any, label: Any) -> Picture:
    """A hundred of one bird, of which so many have fallen."""
    each = Rows.of(pl.DataFrame({"place": range(100)}))
    return Picture("dice", "hundred", drawing=drawing, each=each, is_marked=each["place"] < marked, label=label)
