"""A sheet as a table: its header, its columns, and what they say for sure. What is not sure, the user is asked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE
from birdtable.core.reading import quote
from birdtable.explorer.sheets import spelling
from birdtable.explorer.sheets.files import read_sheets
from birdtable.explorer.sheets.sheet import MOST_COLUMNS, TOP, Row, Sheet, letter
from birdtable.explorer.sheets.spelling import face, fold, has_roll, names_count, names_die, names_other, number

_NO_HEADER = Row(0, {})


class Column(NamedTuple):
    place: int
    heading: str
    cells: list[str]  # of its first rows, less the empty ones

    @property
    def letter(self) -> str:
        return letter(self.place)

    @property
    def title(self) -> str:
        return f"{self.letter} ({quote(self.heading)})" if self.heading else self.letter

    @property
    def counts_up(self) -> bool:
        """Whether it begins 1, 2, 3…"""
        return len(self.cells) > 1 and all(number(cell) == at for at, cell in enumerate(self.cells[:7], 1))

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        return 0 < len(self.cells) <= 2 * sum(bool(test(cell)) for cell in self.cells)


class Table:
    def __init__(self, sheet: Sheet) -> None:
        rows = list(sheet.rows)
        self.name, self.is_hidden, self.header = sheet.name, sheet.is_hidden, _header(rows[:TOP])
        self.titles = [row for row in rows[:TOP] if row.number < self.header.number]
        self.rows = [row for row in rows if row.number > self.header.number]
        cells: dict[int, list[str]] = defaultdict(list, {place: [] for place in self.header.cells})
        for row in self.rows[: 3 * TOP]:
            for place, cell in row.cells.items() if len(row.cells) > 1 or self.header.cells else ():
                cells[place].append(cell)
        self.columns = [Column(at, self.header.cell(at), cells[at]) for at in sorted(cells)[:MOST_COLUMNS]]
        self.could_be_dice = [
            column
            for column in self.columns
            if names_die(column.heading) or (column.is_mostly(face) and not names_other(column.heading))
        ]

    @property
    def headings(self) -> str:
        return "|".join(fold(column.heading) for column in self.columns if column.heading)

    def column(self, name: str) -> Column:
        """By its letter, its number, or else its heading."""
        names = {fold(column.heading): column for column in self.columns if column.heading}
        names |= {key: column for column in self.columns for key in (str(column.place + 1), column.letter.lower())}
        if fold(name) not in names:
            raise BadInput("tally.no-column", name=quote(name))
        return names[fold(name)]

    @property
    def sure_dice(self) -> list[Column]:
        """The two columns that headings or colour words show to be dice, or a table's only two if they are unnamed."""
        named = [column for column in self.columns if names_die(column.heading)]
        used = [column for column in named if column.cells]  # not an empty "Die 3",
        plain = [column for column in used if not names_other(column.heading)]  # nor "Points for die 1"
        named = next((fewer for fewer in (plain, used) if len(fewer) > 1), named)
        coloured = [column for column in self.could_be_dice if column.is_mostly(spelling.is_colour)]
        if len(coloured) > 1 and sum(column.is_mostly(face) for column in named) < 2:
            named = coloured
        if len(named) > 1:
            return named if len(named) == 2 else []
        is_bare = len(self.columns) == 2 and not any(spelling.without_ordinal(c.heading) for c in self.columns)
        lists_faces = any(column.counts_up and len(column.cells) >= 5 for column in self.columns)
        return self.columns if is_bare and not coloured and not lists_faces else []

    @property
    def counts_single_dice(self) -> bool:
        """Whether it tells how often each face came up: with the faces across the top, or down one column."""
        top = self.header if self.header.cells else next(iter(self.rows), _NO_HEADER)
        across = [found for cell in top.cells.values() if (found := spelling.face_in_heading(cell))]
        has_counts = any(names_count(column.heading) for column in self.columns)
        return across[:5] == list(DIE[:5]) or (has_counts and len(self.could_be_dice) == 1)

    @property
    def may_hold_rolls(self) -> bool:
        return len(self.could_be_dice) > 1 and not self.counts_single_dice


def read_tables(data: bytes) -> list[Table]:
    """A table for each sheet that is hidden or has something in it."""
    sheets = read_sheets(data)
    if not any(sheet.rows for sheet in sheets):
        raise BadInput("tally.all-hidden" if any(sheet.is_hidden for sheet in sheets) else "record.empty")
    return [Table(sheet) for sheet in sheets if sheet.rows or sheet.is_hidden]


def with_rolls(tables: Sequence[Table]) -> list[Table]:
    """Those that may hold rolls; or if none does, the first that is not hidden."""
    return [table for table in tables if table.may_hold_rolls] or [next(t for t in tables if not t.is_hidden)]


def _header(top: list[Row]) -> Row:
    """The row that names two dice; or else the last row of words above the first roll."""
    start = next((at for at, row in enumerate(top) if has_roll(row.cells.values())), len(top))
    with_faces = {place for row in top for place, cell in row.cells.items() if face(cell)}

    def names_dice(row: Row) -> bool:
        named = {place for place, cell in row.cells.items() if names_die(cell)}
        return len(named) > 1 and (named <= with_faces or len(named & with_faces) > 1 or start == len(top))

    def is_words(row: Row) -> bool:
        return len(row.cells) > 1 and not any(map(spelling.is_meant_as_face, row.cells.values()))

    if named := next(filter(names_dice, [*reversed(top[:start]), *top[start:]]), None):
        return named
    if start + 1 < len(top) and _is_headed_by_faces(top[start], top[start + 1 :]):
        return top[start]
    return next(filter(is_words, reversed(top[:start]) if start < len(top) else top), _NO_HEADER)


def _is_headed_by_faces(row: Row, below: list[Row]) -> bool:
    """As in "Name, 1, 2", or in "red, blue" above nothing but numbers."""
    own = [cell for place, cell in row.cells.items() if cell != below[0].cell(place)]
    if any(fold(cell) in spelling.vocabulary(kind) for cell in own for kind in ("person", "group", "roll")):
        return True
    has_colours = [any(map(spelling.is_colour, one.cells.values())) for one in (row, *below)]
    return len(below) > 3 and has_colours[0] and not any(has_colours[1:])
