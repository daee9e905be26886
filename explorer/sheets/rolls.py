"""A table's rolls, by group, with notes on what was read and what was left out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mode
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE, Dice
from birdtable.core.reading import quote
from birdtable.explorer.sheets import spelling
from birdtable.explorer.sheets.sheet import MOST_ROLLS, TOP, UNCOMPUTED, Row, too_long
from birdtable.explorer.sheets.spelling import face, names_count, names_die, number, says
from birdtable.explorer.sheets.table import Column, Table
from birdtable.explorer.ui.words import Words


class Choice(NamedTuple):
    """What the user has said of a table. None leaves it to what the table says for sure."""

    dice: tuple[str, ...] | None = None  # two columns; or several pairs, which are groups side by side
    times: str | None = None  # the column that says how many times each row was rolled; "" if none does
    hidden: bool | None = None  # whether hidden rows count


class Unclear(BadInput):
    """Nothing is counted until the user has chosen what it is `about`: "dice", "count" or "hidden"."""

    def __init__(self, about: str, row: int, columns: Sequence[Column] = ()) -> None:
        self.about, self.columns = about, columns
        shown = (f"{column.title} = {quote(next(iter(column.cells), ''))}" for column in columns[:8])
        super().__init__(f"tally.unclear.{about}", row=row, cells=", ".join(shown))


class Count:
    """Counts a table, or raises `BadInput`. The labels of its `groups` never come from a column of people's names."""

    def __init__(self, table: Table, choice: Choice = Choice()) -> None:  # noqa: B008  # a tuple
        if table.counts_single_dice:
            raise BadInput("tally.single-dice")
        self.table, self.dice = table, _dice(table, choice)
        others = [column for column in table.columns if column not in self.dice]
        self.grouped_by = next((c for kind in ("group", "person") for c in others if says(c.heading, kind)), None)
        self.left_out: dict[str, list[int]] = defaultdict(list)  # the numbers of rows, by the reason
        self.rows = self._rows_of_rolls(choice)
        self.times = self._times(others) if choice.times is None else choice.times and table.column(choice.times)
        if self.times in self.dice:
            raise BadInput("tally.count-is-die")
        self.groups = self._groups()
        self.rolls = [dice for _, rolls in self.groups for dice in rolls]

    def _rows_of_rolls(self, choice: Choice) -> list[tuple[Row, str]]:
        """Each with its group's label. A label that is written once holds for the rows below it."""
        table, found, label = self.table, [], ""
        for row in table.titles:
            if all(face(row.cell(die.place)) for die in self.dice):
                raise BadInput("tally.above-header", row=row.number, header=table.header.number)
            self.left_out["no-roll"].append(row.number)
        for index, row in enumerate(table.rows):
            reason = self._why_no_roll(row, table.rows[index + 1 : index + 2], label)
            if self.grouped_by and reason != "totals":
                label = row.cell(self.grouped_by.place) or label
            if not reason and row.is_hidden and choice.hidden is None:
                raise Unclear("hidden", row.number)
            if reason := reason or ("hidden" if row.is_hidden and not choice.hidden else ""):
                self.left_out[reason].append(row.number)
            else:
                found.append((row, label))
        return found

    def _why_no_roll(self, row: Row, following: list[Row], label: str) -> str:
        """The reason to leave a row out, or "" for a row that is meant as a roll, even a mistyped one."""
        if row.cells == self.table.header.cells:
            return "no-roll"
        cells, first = [cell for die in self.dice if (cell := row.cell(die.place))], row.cells[min(row.cells)]
        if len(cells) > 1 and all(map(face, cells)):  # small totals look like faces, but a team may be called "Average"
            is_total = says(first, "total") and len(spelling.tokens(first)) == 1
            is_label = first == label or any(first in other.cells.values() for other in following)
            return "totals" if is_total and not is_label else ""
        if says(first, "total"):
            return "totals"
        is_words = not any(map(spelling.is_meant_as_face, cells))
        are_headings = all(names_die(cell) or not spelling.without_ordinal(cell) for cell in cells)
        return "no-roll" if is_words and (are_headings or len(row.cells) == 1) else ""

    def _times(self, others: list[Column]) -> Column | str:
        """The column of counts, or "". Only a table in which no group has a roll twice can have one unasked."""
        rows = self.rows[: 3 * TOP]
        rolls = [tuple(face(row.cell(die.place)) for die in self.dice) for row, _ in rows]
        is_each_once = len({(roll, label) for roll, (_, label) in zip(rolls, rows, strict=True)}) == len(rows)
        sums = [sum(DIE.index(die) + 1 for die in roll if die) for roll in rolls]

        def could_count(column: Column) -> bool:
            cells = [row.cell(column.place) for row, _ in rows]
            values = list(map(number, cells))
            if names_count(column.heading):
                return any(cells) and set(values) != {1}
            is_known = names_die(column.heading) or any(says(column.heading, kind) for kind in spelling.NEVER_DICE)
            is_explained = is_known or column.counts_up or values == sums or set(values) <= {0, 1, None}
            return is_each_once and not is_explained and column.is_mostly(re.compile(r"\d{1,3}([.,]0)?").fullmatch)

        if not rows or not all(map(all, rolls)) or not (possible := list(filter(could_count, others))):
            return ""
        named = [column for column in possible if names_count(column.heading)]
        if len(named) == 1 and is_each_once and not named[0].counts_up:
            return named[0]
        raise Unclear("count", rows[0][0].number, named or possible)

    def _groups(self) -> list[tuple[str, list[Dice]]]:
        """Each group's label and rolls. A group is a label in one pair of dice columns."""
        groups: dict[tuple[int, str], tuple[str, list[Dice]]] = {}
        keeps_labels = self.grouped_by and not says(self.grouped_by.heading, "person") and len(self.dice) == 2
        width, total = max(self.table.header.width, mode([row.width for row, _ in self.rows] or [0])), 0
        for row, label in self.rows:
            if row.width > width and face(row.cell(max(die.place for die in self.dice) + row.width - width)):
                raise BadInput("tally.shifted", row=row.number, found=row.width, wanted=width)
            times = _how_many(row, self.times) if isinstance(self.times, Column) else 1
            for first, second in zip(self.dice[::2], self.dice[1::2], strict=True):
                if times and (row.cell(first.place) or row.cell(second.place)):
                    if (total := total + times) > MOST_ROLLS:
                        raise too_long()
                    _, rolls = groups.setdefault((first.place, label.casefold()), (label if keeps_labels else "", []))
                    rolls += [(_die(row, first), _die(row, second))] * times
        return list(groups.values())

    def notes(self, words: Words) -> Iterator[str]:
        numbers, columns = [row.number for row, _ in self.rows], words.join(die.title for die in self.dice)
        if numbers:
            yield words("tally.read", n=len(self.rolls), columns=columns, top=numbers[0], bottom=numbers[-1])
        if isinstance(self.times, Column):
            yield words("tally.read-count", column=self.times.title)
        used = (*self.dice, self.times, self.grouped_by)
        if others := [column.title for column in self.table.columns if column.cells and column not in used]:
            yield words("tally.left-out.columns", listed=_listed(others))
        for reason, rows in self.left_out.items():
            yield words(f"tally.left-out.{reason}", listed=_listed(_ranges(rows)))


def _dice(table: Table, choice: Choice) -> list[Column]:
    """The columns of dice, in pairs: those chosen, or else those that the table shows for sure."""
    dice = table.sure_dice if choice.dice is None else [table.column(name) for name in choice.dice]
    if not dice:
        first = next((row for row in table.rows if len(row.cells) > 1), table.rows[0] if table.rows else table.header)
        if len(table.could_be_dice) < 2:
            raise BadInput("tally.no-dice", row=first.number, value=quote(" | ".join(first.cells.values())))
        raise Unclear("dice", first.number, table.could_be_dice)
    if len(dice) % 2 or len({die.place for die in dice}) < len(dice):
        raise BadInput("tally.two-columns")
    return dice


def _bad_cell(row: Row, column: Column, reason: str) -> BadInput:
    cell = row.cell(column.place)
    reason = "tally.uncomputed" if cell == UNCOMPUTED else reason
    error = BadInput(reason, row=row.number, column=column.title, value=quote(cell))
    error.advice = None if cell.isascii() or cell == UNCOMPUTED else "tally.letters"
    return error


def _die(row: Row, column: Column) -> str:
    if found := face(row.cell(column.place)):
        return found
    raise _bad_cell(row, column, "tally.no-face" if row.cell(column.place) else "tally.empty-cell")


def _how_many(row: Row, column: Column) -> int:
    """A row's count. "1,000" and "1.000" are refused, since they could be one or a thousand."""
    if not (found := re.fullmatch(r"(\d{1,15}|\d{1,3}\s\d{3})([.,]00?)?", row.cell(column.place))):
        raise _bad_cell(row, column, "tally.no-count")
    return int("".join(found[1].split()))


def _ranges(numbers: list[int]) -> list[str]:
    """
    >>> _ranges([1, 2, 3, 7])
    ['1–3', '7']
    """
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def _listed(items: list[str]) -> str:
    return ", ".join(items if len(items) <= 12 else [*items[:11], "…", items[-1]])
