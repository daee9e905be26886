"""A table of rolls, read and counted, with what was read and what was left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE, ROLLS, STRUCTURES, Dice
from birdtable.core.castle.rules import falls
from birdtable.core.reading import quote
from birdtable.explorer.sheets.columns import Column, Unclear
from birdtable.explorer.sheets.header import usual_width
from birdtable.explorer.sheets.layout import Layout, find_layout
from birdtable.explorer.sheets.sheets import MOST_ROWS, Row, Sheet, read_sheets
from birdtable.explorer.sheets.spelling import face, fold, names_die, number, says
from birdtable.explorer.sheets.workbook import UNCOMPUTED
from birdtable.explorer.ui.words import Words

_MOST_LISTED = 12


class Table(NamedTuple):
    """The rolls of one sheet, and where they stood."""

    sheet: str
    layout: Layout
    groups: dict[str, list[Dice]]  # by the column of groups or of names; all under "" if there is neither
    grouped_by: Column | None

    @property
    def is_personal(self) -> bool:
        """Whether the groups are people's names."""
        return self.grouped_by is not None and not says(self.grouped_by.heading, "group")

    def notes(self, words: Words) -> Iterator[str]:
        _, columns, (first, second), times, rows, left_out = self.layout
        n, top, bottom = sum(map(len, self.groups.values())), rows[0].number, rows[-1].number
        yield words("tally.read", n=n, first=first.title, second=second.title, top=top, bottom=bottom)
        if times:
            yield words("tally.read-count", column=times.title)
        used = (first, second, times, self.grouped_by)
        if others := [column.title for column in columns if column not in used and any(column.cells)]:
            yield words("tally.left-out.columns", columns=_listed(others))
        for kind, numbers in left_out.items():
            if numbers:
                one_or_more = min(len(numbers), 2)  # no number is shown, so Russian must not take 21 for a singular
                yield words(f"tally.left-out.{kind}", n=one_or_more, rows=_listed(_ranges(numbers)))


class Reading(NamedTuple):
    tables: list[Table]
    passed_over: list[str]  # sheets with no table of rolls
    hidden: list[str]

    @property
    def rolls(self) -> list[Dice]:
        return [dice for table in self.tables for rolls in table.groups.values() for dice in rolls]

    def notes(self, words: Words) -> Iterator[str]:
        """What was read, and what was left out."""
        for table in self.tables:
            yield from (f"{quote(table.sheet)}: {note}" if table.sheet else note for note in table.notes(words))
        yield from (words("tally.passed-over", sheet=quote(sheet)) for sheet in self.passed_over)
        yield from (words("tally.hidden", sheet=quote(sheet)) for sheet in self.hidden)


def _ranges(numbers: list[int]) -> list[str]:
    """
    >>> _ranges([1, 2, 3, 7])
    ['1–3', '7']
    """
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def _listed(items: list[str]) -> str:
    return ", ".join(items if len(items) <= _MOST_LISTED else [*items[: _MOST_LISTED - 1], "…", items[-1]])


@cache
def knocks(card: str) -> frozenset[Dice]:
    """The rolls that knock out a card."""
    return frozenset(dice for dice in ROLLS if falls((card,), dice))


def chance(card: str) -> Fraction:
    return Fraction(len(knocks(card)), len(ROLLS))


def count_faces(rolls: Iterable[Dice]) -> dict[str, int]:
    counts = Counter(die for dice in rolls for die in dice)
    return {die: counts[die] for die in DIE}


def count_hits(rolls: Iterable[Dice]) -> dict[str, int]:
    counts = Counter(rolls)
    return {card: sum(counts[dice] for dice in knocks(card)) for card in STRUCTURES}


def read_rolls(data: bytes, columns: Sequence[str] = (), count: str = "") -> Reading:
    """Every roll in a text file or a workbook, or else `BadInput`. After `Unclear`, name the dice or the count.

    >>> read_rolls("Jméno;Kostka 1;Kostka 2\\nAda;Červený;6,0".encode("cp1250")).rolls
    [('red', 'wild')]
    """
    try:
        return _reading(read_sheets(data), columns, count)
    except BadInput as error:
        if not error.facts.get("value", "").isascii():
            error.advice = "tally.letters"
        raise


def _reading(sheets: list[Sheet], columns: Sequence[str], count: str) -> Reading:
    layouts, faults = {}, {}
    for sheet in (sheet for sheet in sheets if not sheet.is_hidden):
        try:
            layouts[sheet.name] = find_layout(sheet, columns, count)
        except BadInput as error:
            error.where = sheet.name and quote(sheet.name)
            faults[sheet.name] = error
    headings = {tuple(fold(die.heading) for die in layout.dice) for layout in layouts.values()}
    unnamed = {pair for pair in headings if not all(map(names_die, pair))}
    has_named = headings != unnamed
    for fault in sorted(faults.values(), key=_is_no_table):
        if not layouts or not (_is_no_table(fault) or (has_named and _is_summary(fault))):
            raise fault
    if len(unnamed) > (0 if has_named else 1):
        raise BadInput("tally.sheets", sheets=", ".join(map(quote, layouts)))
    tables = [_table(sheet, layouts[sheet.name]) for sheet in sheets if sheet.name in layouts]
    reading = Reading(tables, list(faults), [sheet.name for sheet in sheets if sheet.is_hidden])
    if len(reading.rolls) > MOST_ROWS:
        raise BadInput("tally.too-long", most=MOST_ROWS)
    return reading


def _is_no_table(error: BadInput) -> bool:
    return error.reason in ("tally.no-dice", "tally.no-rolls", "tally.no-column", "tally.single-dice")


def _is_summary(error: BadInput) -> bool:
    """Small numbers under no heading of a die, such as a sheet of counts has."""
    if isinstance(error, Unclear):
        return sum(map(names_die, error.columns.values())) < 2
    return error.reason == "tally.no-dice-at"


def _table(sheet: Sheet, layout: Layout) -> Table:
    header, columns, (first, second), times, rows, _ = layout
    where = sheet.name and quote(sheet.name)
    width = max(len(header.cells), usual_width(rows))
    others = [column for column in columns if column not in (first, second, times)]
    grouped_by = next((c for kind in ("group", "person") for c in others if says(c.heading, kind)), None)

    def bad_cell(row: Row, column: Column, reason: str) -> BadInput:
        cell = row.cell(column.index)
        reason = "tally.uncomputed" if cell == UNCOMPUTED else reason
        return BadInput(reason, where, row=row.number, column=column.title, value=quote(cell))

    def die(row: Row, column: Column) -> str:
        if found := face(row.cell(column.index)):
            return found
        raise bad_cell(row, column, "tally.no-face" if row.cell(column.index) else "tally.empty-cell")

    def repeats(row: Row, column: Column) -> int:
        value = number(row.cell(column.index))
        if value is None or value < 0 or not value.is_integer():
            raise bad_cell(row, column, "tally.no-count")
        return int(value)

    groups: dict[str, list[Dice]] = defaultdict(list)
    group, total = "", 0
    for row in rows:
        roll, extra = (die(row, first), die(row, second)), len(row.cells) - width
        if not sheet.name and any(row.cells[width:]) and face(row.cell(max(first.index, second.index) + extra)):
            raise BadInput("tally.shifted", row=row.number, found=len(row.cells), wanted=width)
        group = (grouped_by and row.cell(grouped_by.index)) or group  # a name written once holds for those below
        rolled = repeats(row, times) if times else 1
        if (total := total + rolled) > MOST_ROWS:
            raise BadInput("tally.too-long", most=MOST_ROWS)
        groups[group] += [roll] * rolled
    if not total:
        raise BadInput("tally.no-rolls", where, row=header.number)
    return Table(sheet.name, layout, {name: rolls for name, rolls in groups.items() if rolls}, grouped_by)
