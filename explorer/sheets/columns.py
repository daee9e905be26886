"""What the columns of a table are: the two dice, and perhaps a count. Where another could be either, we ask."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import prod
from string import ascii_uppercase

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE
from birdtable.core.reading import quote
from birdtable.explorer.sheets import spelling
from birdtable.explorer.sheets.sheets import Row
from birdtable.explorer.sheets.spelling import face, names_count, names_die, names_other, number, says, stem

_PIPS: dict[str | None, int] = {die: pips for pips, die in enumerate(DIE, 1)}


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    cells: list[str]  # one for each row, the empty ones too

    @property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def title(self) -> str:
        return f"{self.letter} ({quote(self.heading)})" if self.heading else self.letter

    @property
    def is_in_words(self) -> bool:
        return 2 * sum(bool(cell) and number(cell) is None for cell in self.cells) > sum(map(bool, self.cells))

    @property
    def looks_like_die(self) -> bool:
        """Half of its cells or more are faces, and it does not count 1, 2, 3… past six."""
        is_counter = self.counts_up and len(self.cells) > len(DIE)
        return 2 * sum(face(cell) is not None for cell in self.cells) >= len(self.cells) and not is_counter

    @property
    def counts_up(self) -> bool:
        """Whether it begins 1, 2, 3…, as far as 7 if it is so long."""
        return len(self.cells) > 1 and all(number(cell) == at for at, cell in enumerate(self.cells[:7], 1))

    @property
    def has_other_numbers(self) -> bool:
        """So many numbers that no die shows that they cannot be slips."""
        others = [cell for cell in self.cells if not face(cell) and number(cell) is not None]
        return len(set(others)) > 1 and len(others) >= max(3, len(self.cells) / 5)

    @property
    def is_numbering(self) -> bool:
        """Whether it numbers the rows or their groups: 1, 1, 2, 2, 3, 3 or 1, 2, 3, 1, 2, 3."""
        values = [value for cell in self.cells if (value := number(cell)) is not None]
        period = len(set(values))
        goes_round = period > 2 and values == [values[0] + at % period for at in range(len(values))]
        return bool(values) and (goes_round or all(later - value in (0, 1) for value, later in pairwise(values)))


class Unclear(BadInput):
    """The user must say which two of `columns` are the dice, or which of `counts` is a count. Both go by letter."""

    def __init__(self, reason: str, row: int, columns: Sequence[Column], counts: Sequence[Column] = ()) -> None:
        self.columns = {column.letter: column.title for column in columns}
        self.counts = {column.letter: column.title for column in counts}
        cells = (f"{column.title} = {quote(next(filter(None, column.cells), ''))}" for column in counts or columns[:8])
        super().__init__(reason, row=row, cells=", ".join(cells))


def letter(index: int) -> str:
    """
    >>> letter(0), letter(26)
    ('A', 'AA')
    """
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def find_dice(columns: list[Column], rows: list[Row]) -> list[Column]:
    """The two columns of dice, by their headings or else by their cells."""
    named = [column for column in columns if names_die(column.heading)]
    unknown = [c for c in columns if c.looks_like_die and (c in named or not names_other(c.heading))]
    if len(named) >= 2:
        plain = _at_least_two(named, [column for column in named if not names_other(column.heading)])
        dice = _at_least_two(plain, [column for column in plain if any(map(face, column.cells))])
    else:
        numbered = [c for c in _twins(columns) if c.looks_like_die and (c.is_in_words or says(c.heading, "amount"))]
        dice = _by_cells(columns, unknown or numbered)  # such as "Number 1" and "Number 2"
    if len(dice) < 2:
        raise _no_dice(columns, rows)
    rivals = [c for c in unknown if c not in dice and c not in named and _could_be_third(c, dice)]
    row = next((row for row in rows if row.could_be_roll), rows[0]).number
    if len(dice) > 2 or (rivals and all(any(die.cells) for die in dice)):
        raise Unclear("tally.unclear", row, [column for column in columns if column in dice + rivals])
    if len(named) < 2 and _could_be_one_die(*dice):
        raise Unclear("tally.unclear", row, [column for column in columns if any(column.cells)])
    return dice


def _at_least_two(columns: list[Column], fewer: list[Column]) -> list[Column]:
    return fewer if len(fewer) >= 2 else columns


def _twins(columns: list[Column]) -> list[Column]:
    """The columns whose headings differ only as "Roll 1" and "Roll 2" do."""
    stems = [stem(column.heading) for column in columns]
    return [column for column, its in zip(columns, stems, strict=True) if its is not None and stems.count(its) > 1]


def _by_cells(columns: list[Column], likely: list[Column]) -> list[Column]:
    merged = [c for pair in pairwise(columns) if names_die(pair[0].heading) and not pair[1].heading for c in pair]
    likely = _at_least_two(likely, _twins(likely))
    likely = _at_least_two(likely, [column for column in likely if column in merged])
    likely = _at_least_two(likely, [column for column in likely if column.is_in_words])
    return _at_least_two(likely, [column for column in likely if not column.has_other_numbers])


def _could_be_third(column: Column, dice: list[Column]) -> bool:
    if column.is_in_words:
        return True
    if column.has_other_numbers or all(die.is_in_words for die in dice):
        return False
    return not (_follows_from(dice, column) or (column.is_numbering and len(column.cells) > len(DIE)))


def _follows_from(dice: list[Column], column: Column) -> bool:
    """Whether a column is a verdict on each roll, 0 or 1, or is worked out from it: the sum of its dice, say."""
    values = [number(cell) for cell in column.cells]
    pips = [[_PIPS.get(face(cell), 0) for cell in roll] for roll in zip(*(die.cells for die in dice), strict=True)]
    ways = (max, min, prod, lambda roll: max(roll) - min(roll))
    is_sum = values == list(map(sum, pips))
    is_worked_out = is_sum or (len(values) > 2 and any(values == list(map(way, pips)) for way in ways))
    return is_worked_out or (0 in values and set(values) <= {0, 1, None})


def _could_be_one_die(first: Column, second: Column) -> bool:
    """Whether two columns could as well be one die and something else: a group's number, or how often a face came."""
    if _twins([first, second]):
        return False
    is_one_named = any(names_die(c.heading) for c in (first, second)) and all(
        column.heading and stem(column.heading) is None for column in (first, second) if not names_die(column.heading)
    )
    lists_faces = len(first.cells) >= len(DIE) - 1 and len(set(first.cells)) == len(first.cells)
    kinds = [{number(cell) is None for cell in column.cells if face(cell)} for column in (first, second)]
    return is_one_named or kinds[0].isdisjoint(kinds[1]) or (lists_faces and not second.is_in_words)


def _no_dice(columns: list[Column], rows: list[Row]) -> BadInput:
    """Fewer than two columns look like dice. Points at a bad cell, if two columns were meant as dice."""
    counts = [column for column in columns if names_count(column.heading)]
    if counts and any(column.looks_like_die for column in columns if column not in counts):
        return BadInput("tally.single-dice", column=counts[0].title)
    tried = [
        c for c in columns if not names_other(c.heading) and any(map(spelling.is_attempt, filter(None, c.cells[:5])))
    ]
    pair = _by_cells(columns, tried)
    for row, column in product(rows, pair if len(pair) == 2 else ()):
        if not face(row.cell(column.index)):
            return BadInput(
                "tally.no-dice-at", row=row.number, column=column.title, value=quote(row.cell(column.index))
            )
    return BadInput("tally.no-dice", row=rows[0].number, value=quote(" | ".join(rows[0].cells[:12])))


def find_counts(columns: list[Column], dice: list[Column]) -> tuple[Column | None, list[Column]]:
    """The column that surely says how many times each row was rolled, if one does; and those that might.

    A table of counts lists a roll once for each group. A list of rolls soon repeats one.
    """
    others = [column for column in columns if column not in dice]
    labels = [c for c in others if c.is_in_words or says(c.heading, "group") or says(c.heading, "person")][:1]
    faces = [list(map(face, die.cells)) for die in dice]
    is_each_once = len(set(zip(*faces, *(c.cells for c in labels), strict=True))) == len(dice[0].cells)

    def might_count(column: Column) -> bool:
        values = [number(cell) for cell in column.cells]
        if names_count(column.heading):
            changes_nothing = set(values) == {1} or (len(values) > len(DIE) and column.counts_up)
            return any(values) and not changes_nothing and (is_each_once or all(column.cells))
        is_whole = all(value is not None and value.is_integer() and 0 <= value < 1000 for value in values)
        is_known = names_die(column.heading) or any(says(column.heading, kind) for kind in ("group", "person", "other"))
        return is_each_once and is_whole and not (is_known or column.is_numbering or _follows_from(dice, column))

    possible = [column for column in others if might_count(column)]
    named = [column for column in possible if names_count(column.heading)]
    if len(named) == 1 and is_each_once and all(named[0].cells):
        is_odd = named[0].counts_up or _follows_from(dice, named[0])
        return (None, named) if is_odd else (named[0], [])
    return None, possible
