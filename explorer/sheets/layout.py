"""A sheet, sorted out: its header, its columns of dice and of counts, and which rows are rolls."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.sheets.columns import Column, Unclear, find_counts, find_dice
from birdtable.explorer.sheets.header import find_header
from birdtable.explorer.sheets.sheets import TOP, Row, Sheet
from birdtable.explorer.sheets.spelling import face, fold, is_attempt, number, says, tokens

MOST_COLUMNS = 256
_SAMPLE_CELLS = 50_000
"""Columns are told apart by about this many cells. Every row is then read."""


class Layout(NamedTuple):
    header: Row
    columns: list[Column]
    dice: list[Column]
    times: Column | None  # how many times each row was rolled
    rows: list[Row]  # each must hold a roll
    left_out: dict[str, list[int]]  # the numbers of the other rows: "titles", "headers", "totals" and "empty"


def find_layout(sheet: Sheet, asked: Sequence[str] = (), count: str = "") -> Layout:
    """`asked` names the two dice and `count` a column of counts, by heading, letter or number."""
    width = min(MOST_COLUMNS, max(len(row.cells) for row in sheet.rows))
    sample = max(2 * TOP, _SAMPLE_CELLS // width)
    header = find_header([Row(row.number, row.cells[:width]) for row in sheet.rows[:sample]])
    body = [row for row in sheet.rows if row.number > header.number]
    if not body:
        raise BadInput("tally.no-rolls", row=header.number)

    def columns_of(rows: list[Row]) -> list[Column]:
        return [Column(at, header.cell(at), [row.cell(at) for row in rows[:sample]]) for at in range(width)]

    rough = [row for row in body[:sample] if (header.number or row.filled > 1) and not _says_total(row.cells)] or body
    found = [_named(name, columns_of([])) for name in asked] or find_dice(columns_of(rough), rough)
    places = list(dict.fromkeys(column.index for column in found))
    if len(places) != 2:
        raise BadInput("tally.two-columns")
    left_out = {
        "titles": _titles(sheet.rows, header, places),
        "headers": [row.number for row in body if _repeats_header(row, header, places)],
        "totals": [row.number for at, row in enumerate(body) if _is_total(body, at, places)],
    }
    skipped = {number for numbers in left_out.values() for number in numbers}
    if not (rows := [row for row in body if row.number not in skipped]):
        raise BadInput("tally.no-rolls", row=header.number)
    if sheet.name:  # xls and ods give a row of errors as an empty one
        filled = {row.number for row in body}
        left_out["empty"] = [number for number in range(rows[0].number, rows[-1].number) if number not in filled]
    if not header.number:
        _check_first_row(rows[:TOP], places)
    columns = columns_of(rows)
    dice = [columns[at] for at in places]
    times, doubts = (_named(count, columns), []) if count else find_counts(columns, dice)
    if times in dice:
        raise BadInput("tally.count-is-die")
    if doubts and not asked and all(face(cell) for die in dice for cell in die.cells):  # a bad die is told first
        raise Unclear("tally.unclear-count", rows[0].number, dice, doubts)
    return Layout(header, columns, dice, times, rows, left_out)


def _named(name: str, columns: list[Column]) -> Column:
    """A letter or a number comes before a heading that is spelled the same."""
    names = {fold(column.heading): column for column in columns if column.heading}
    names |= {key: column for column in columns for key in (str(column.index + 1), column.letter.lower())}
    if fold(name) not in names:
        raise BadInput("tally.no-column", name=quote(name))
    return names[fold(name)]


def _titles(rows: list[Row], header: Row, dice: list[int]) -> list[int]:
    """The rows above the header; with no header, those at the top that were not meant as rolls."""

    def is_title(row: Row) -> bool:
        cells = [row.cell(at) for at in dice]
        if not header.number:
            return not any(cell and is_attempt(cell) for cell in cells) and (row.filled == 1 or not all(cells))
        if row.number < header.number and all(map(face, cells)):
            raise BadInput("tally.above-header", row=row.number, header=header.number)
        return row.number < header.number

    return [row.number for row in takewhile(is_title, rows[:TOP])]


def _check_first_row(rows: list[Row], dice: list[int]) -> None:
    """With no header, "red, blue" above nothing but numbers could be either a roll or the dice's names."""
    first, *rest = rows
    kinds = [{number(row.cell(at)) is None for row in some for at in dice} for some in ([first], rest)]
    if len(rest) > 3 and all(face(first.cell(at)) for at in dice) and kinds[0].isdisjoint(kinds[1]):
        raise BadInput("tally.roll-or-header", row=first.number, first=quote(first.cell(dice[0])))


def _repeats_header(row: Row, header: Row, dice: list[int]) -> bool:
    return not face(row.cell(dice[0])) and all(
        row.cell(at) and fold(row.cell(at)) == fold(header.cell(at)) for at in dice
    )


def _says_total(cells: list[str]) -> bool:
    """Whether a row's label, which is its first cell that is filled, has a word such as "total"."""
    return says(next(filter(None, cells), ""), "total")


def _is_total(rows: list[Row], at: int, dice: list[int]) -> bool:
    """Small totals look like faces. Then the label must be one word, and not a name that the next rows share."""
    row = rows[at]
    if not all(face(row.cell(column)) for column in dice):
        return any(says(cell, "total") for cell in row.cells[: max(dice) + 1])
    if not _says_total(row.cells):
        return False
    label = next(filter(None, row.cells))
    return len(tokens(label)) == 1 and sum(label in near.cells for near in rows[max(0, at - 1) : at + 2]) == 1
