"""Which two columns of a sheet are the dice, and which rows are rolls."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, product
from string import ascii_uppercase
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom.header import faces_in, filled, find_header, first_roll
from birdtable.explorer.classroom.sheets import TOP, Row, Sheet
from birdtable.explorer.classroom.spelling import face, fold, is_attempt, names_die, names_other, number, stem

MOST_COLUMNS = 256
_SAMPLE_CELLS = 50_000
"""Columns are told apart by about this many cells. Every row is then read."""
Cells = dict[int, list[str]]
"""Each column's cells that are not empty."""


class Layout(NamedTuple):
    header: Row
    dice: tuple[int, int]
    rows: list[Row]  # each must hold a roll


class Unclear(BadInput):
    """The dice could be in any two of `columns`: the name of each, by its letter."""

    def __init__(self, header: Row, first: Row, columns: Sequence[int]) -> None:
        self.columns = {letter(column): title(header, column) for column in columns}
        shown = ", ".join(f"{title(header, column)} = {quote(first.cell(column))}" for column in columns[:8])
        super().__init__("tally.unclear", row=first.number, cells=shown)


def letter(column: int) -> str:
    """
    >>> letter(0), letter(26)
    ('A', 'AA')
    """
    return (letter(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def title(header: Row, column: int) -> str:
    return f"{letter(column)} ({quote(header.cell(column))})" if header.cell(column) else letter(column)


def find_layout(sheet: Sheet, asked: Sequence[str] = ()) -> Layout:
    """`asked` is two columns, by heading, letter or number; without them, the headings and the cells must be clear."""
    rows = sheet.rows
    width = min(MOST_COLUMNS, max(len(row.cells) for row in rows))
    top = [Row(row.number, row.cells[:width]) for row in rows[: max(2 * TOP, _SAMPLE_CELLS // width)]]
    header = find_header(top, is_text=not sheet.name)
    body = [row for row in top if row.number > header.number]
    if not body:
        raise BadInput("tally.no-rolls", row=header.number)
    first, second = _asked_for(asked, header, width) if asked else _dice(header, body, width)

    def holds_roll(row: Row) -> bool:
        cells = row.cell(first), row.cell(second)
        return row.number < header.number and all(map(face, cells))

    if stray := next(filter(holds_roll, top), None):
        raise BadInput("tally.above-header", row=stray.number, header=header.number)
    start = header.number + 1 if header.number else first_roll(top, (first, second))
    headings = [fold(header.cell(column)) for column in (first, second)]

    def repeats_header(row: Row) -> bool:
        return (
            not face(row.cell(first)) and all(headings) and [fold(row.cell(first)), fold(row.cell(second))] == headings
        )

    return Layout(header, (first, second), [row for row in rows if row.number >= start and not repeats_header(row)])


def _asked_for(asked: Sequence[str], header: Row, width: int) -> tuple[int, int]:
    names = {name: column for column in range(width) for name in (str(column + 1), letter(column).lower())}
    headings = {fold(cell): column for column, cell in enumerate(header.cells) if cell}
    names = headings | names
    for name in asked:
        if fold(name) not in names:
            raise BadInput("tally.no-column", name=quote(name))
    columns = list(dict.fromkeys(names[fold(name)] for name in asked))
    if len(columns) != 2:
        raise BadInput("tally.two-columns")
    return columns[0], columns[1]


def _dice(header: Row, body: list[Row], width: int) -> tuple[int, int]:
    cells: dict[int, list[str]] = defaultdict(list)
    for row in body:
        for column, cell in enumerate(row.cells if header.number or filled(row) > 1 else ()):
            if cell:
                cells[column].append(cell)
    named = [column for column in range(width) if names_die(header.cell(column))]
    found = _by_headings(header, named, cells) if len(named) > 1 else _by_cells(header, named, cells, len(body))
    if len(found) < 2:
        raise _no_dice(header, body, cells)
    is_doubtful = len(named) < 2 and _is_doubtful(header, named, found, cells)
    if len(found) > 2 or is_doubtful:
        first = next((row for row in body if faces_in(row) > 1), body[0])
        raise Unclear(header, first, sorted(cells) if len(found) == 2 else found)
    return found[0], found[1]


def _by_headings(header: Row, named: list[int], cells: Cells) -> list[int]:
    """Of several headings that speak of a die: not "Points for die 1", nor one with no face under it."""
    plain = [column for column in named if not names_other(header.cell(column))]
    used = [column for column in named if any(map(face, cells.get(column, ())))]
    return _narrowed(named, plain, _twins(header, named), used, [column for column in plain if column in used])


def _by_cells(header: Row, named: list[int], cells: Cells, rows: int) -> list[int]:
    likely = [column for column in sorted(cells) if _is_likely(cells[column], rows)]
    found = [column for column in likely if column in named or not names_other(header.cell(column))]
    if not found:  # "Number 1" and "Number 2"
        return _narrowed([], _twins(header, likely), [column for column in likely if _in_words(cells[column])])
    return _narrowed(
        found,
        _twins(header, found),
        [c for c in found if c in named or (c - 1 in named and not header.cell(c))],  # under one merged heading
        [column for column in found if _in_words(cells[column])],
        [column for column in found if not _has_other_numbers(cells[column])],
    )


def _is_doubtful(header: Row, named: list[int], found: list[int], cells: Cells) -> bool:
    """Whether two columns could as well be one die and something else, such as a group's number."""
    kinds = [{number(cell) is None for cell in cells[column] if face(cell)} for column in found]
    odd = [c for c in found if named and header.cell(c) and c not in named and stem(header.cell(c)) is None]
    return (kinds[0].isdisjoint(kinds[1]) or bool(odd)) and found != _twins(header, found)


def _narrowed(columns: list[int], *tries: list[int]) -> list[int]:
    return next((some for some in (columns, *tries) if len(some) == 2), columns)


def _twins(header: Row, columns: list[int]) -> list[int]:
    """The columns whose headings differ only as "Roll 1" and "Roll 2" do."""
    stems = {column: stem(header.cell(column)) for column in columns}
    pairs = (pair for pair in combinations(columns, 2) if stems[pair[0]] == stems[pair[1]] is not None)
    return sorted({column for pair in pairs for column in pair})


def _is_likely(cells: list[str], rows: int) -> bool:
    """Half of the column or more are faces, and it does not count 1, 2, 3… past six."""
    is_counter = len(cells) > 6 and [number(cell) for cell in cells[:7]] == list(range(1, 8))
    return 2 * sum(face(cell) is not None for cell in cells) >= max(len(cells), rows / 2) and not is_counter


def _in_words(cells: list[str]) -> bool:
    return 2 * sum(number(cell) is None for cell in cells) > len(cells)


def _has_other_numbers(cells: list[str]) -> bool:
    """So many numbers that no die shows that they cannot be slips."""
    others = [cell for cell in cells if not face(cell) and number(cell) is not None]
    return len(set(others)) > 1 and len(others) >= max(3, len(cells) / 5)


def _no_dice(header: Row, body: list[Row], cells: Cells) -> BadInput:
    """Fewer than two columns look like dice. Points at a bad cell, if two columns were meant as dice."""
    tried = [c for c in sorted(cells) if not names_other(header.cell(c)) and any(map(is_attempt, cells[c][:5]))]
    pair = _narrowed(tried, _twins(header, tried), [column for column in tried if _in_words(cells[column])])
    for row, column in product(body, pair if len(pair) == 2 else ()):
        if not face(row.cell(column)):
            value = quote(row.cell(column))
            return BadInput("tally.no-dice-at", row=row.number, column=title(header, column), value=value)
    return BadInput("tally.no-dice", row=body[0].number, value=quote(" | ".join(body[0].cells[:12])))
