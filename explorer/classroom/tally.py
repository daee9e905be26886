"""A table with a row for each roll, read and counted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE, ROLLS, STRUCTURES, Dice
from birdtable.core.castle.rules import falls
from birdtable.core.reading import quote
from birdtable.explorer.classroom.header import usual_width
from birdtable.explorer.classroom.layout import Layout, Unclear, find_layout, title
from birdtable.explorer.classroom.sheets import MOST_ROWS, Row, Sheet, read_sheets
from birdtable.explorer.classroom.spelling import face, fold, names_die, says
from birdtable.explorer.ui.words import Words


class Table(NamedTuple):
    """The rolls of one sheet, and where they stood."""

    sheet: str
    columns: tuple[str, str]
    rows: tuple[int, int]  # the first and the last
    groups: dict[str, list[Dice]]  # by the column of groups or of names; all under "" if there is neither
    is_personal: bool  # the groups are people's names


class Reading(NamedTuple):
    tables: list[Table]
    passed_over: list[str]  # sheets with no table of rolls

    @property
    def rolls(self) -> list[Dice]:
        return [dice for table in self.tables for rolls in table.groups.values() for dice in rolls]

    def notes(self, words: Words) -> Iterator[str]:
        """What was read, and what was not."""
        for sheet, (first, second), (top, bottom), groups, _ in self.tables:
            n = sum(map(len, groups.values()))
            note = words("tally.read", n=n, first=first, second=second, top=top, bottom=bottom)
            yield f"{quote(sheet)}: {note}" if sheet else note
        yield from (words("tally.passed-over", sheet=quote(sheet)) for sheet in self.passed_over)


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


def read_rolls(data: bytes, columns: Sequence[str] = ()) -> Reading:
    """Every roll in a CSV, TSV or xlsx file, or else `BadInput`. `columns` are the two dice, where that is unclear.

    >>> read_rolls("Jméno;Kostka 1;Kostka 2\\nAda;Červený;6,0".encode("cp1250")).rolls
    [('red', 'wild')]
    """
    sheets = read_sheets(data)
    layouts, faults = {}, {}
    for index, sheet in enumerate(sheets):
        try:
            layouts[index] = find_layout(sheet, columns)
        except BadInput as error:
            error.where = sheet.name and quote(sheet.name)
            faults[index] = error
    headings = {index: [fold(layout.header.cell(c)) for c in layout.dice] for index, layout in layouts.items()}
    is_named = any(all(map(names_die, pair)) for pair in headings.values())
    for fault in sorted(faults.values(), key=_is_no_table):
        if not layouts or not (_is_no_table(fault) or (is_named and _is_summary(fault))):
            raise fault
    if len({tuple(pair) for pair in headings.values() if not all(map(names_die, pair))}) + is_named > 1:
        raise BadInput("tally.sheets", sheets=", ".join(quote(sheets[index].name) for index in layouts))
    if sum(len(layout.rows) for layout in layouts.values()) > MOST_ROWS:
        raise BadInput("tally.too-long", most=MOST_ROWS)
    tables = [_table(sheets[index], layout) for index, layout in layouts.items()]
    return Reading(tables, [sheets[index].name for index in faults])


def _is_no_table(error: BadInput) -> bool:
    return error.reason in ("tally.no-dice", "tally.no-rolls", "tally.no-column")


def _is_summary(error: BadInput) -> bool:
    """Small numbers under no heading of a die, such as a sheet of counts has."""
    if isinstance(error, Unclear):
        return sum(map(names_die, error.columns.values())) < 2
    return error.reason == "tally.no-dice-at"


def _table(sheet: Sheet, layout: Layout) -> Table:
    header, dice, rows = layout
    where = sheet.name and quote(sheet.name)
    if not rows:
        raise BadInput("tally.no-rolls", where, row=header.number)
    width = max(len(header.cells), usual_width(rows))
    others = [column for column in range(len(header.cells)) if column not in dice]
    by = next(((c, kind) for kind in ("group", "person") for c in others if says(header.cells[c], kind)), None)

    def die(row: Row, column: int) -> str:
        if found := face(cell := row.cell(column)):
            return found
        reason = "tally.no-face" if cell else "tally.empty-cell"
        raise BadInput(reason, where, row=row.number, column=title(header, column), value=quote(cell))

    groups, group = defaultdict(list), ""
    for row in rows:
        roll = die(row, dice[0]), die(row, dice[1])
        if not sheet.name and any(row.cells[width:]) and face(row.cell(max(dice) + len(row.cells) - width)):
            raise BadInput("tally.shifted", row=row.number, found=len(row.cells), wanted=width)
        group = (by and row.cell(by[0])) or group  # a merged cell, or a name written once, holds for those below
        groups[group].append(roll)
    columns = title(header, dice[0]), title(header, dice[1])
    return Table(sheet.name, columns, (rows[0].number, rows[-1].number), groups, bool(by and by[1] == "person"))
