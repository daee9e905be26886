"""Where a table starts: its header, if it has one, below any titles. A roll is never taken for either."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom import spelling
from birdtable.explorer.classroom.sheets import TOP, Row
from birdtable.explorer.classroom.spelling import face, is_attempt, names_die, number, stem

NO_HEADER = Row(0, [])


def find_header(rows: list[Row], is_text: bool) -> Row:
    header = _known_header(rows, is_text) or _plain_header(rows)
    below = next((row for row in rows if row.number > header.number), NO_HEADER)
    sides = [cell for cell in below.cells if stem(cell) is not None and not is_attempt(cell)]
    if header.number and len(sides) > 1 and not faces_in(below) and _is_merged(header):
        both = zip_longest(header.cells, below.cells, fillvalue="")  # "Dice" over "Left" and "Right"
        return Row(below.number, [" ".join(cells).strip() for cells in both])
    return header


def _is_merged(header: Row) -> bool:
    dice = [cell for cell in header.cells if names_die(cell)]
    return len(set(dice)) == 1 and stem(dice[0]) is None


def usual_width(rows: Sequence[Row]) -> int:
    return Counter(len(row.cells) for row in rows[: 3 * TOP]).most_common(1)[0][0]


def faces_in(row: Row) -> int:
    return sum(face(cell) is not None for cell in row.cells)


def _known_header(rows: list[Row], is_text: bool) -> Row | None:
    """Of the rows that could be the header, the one with most headings that we know; above all, those of dice."""

    def is_heading(row: Row, column: int) -> bool:
        """Not so "Group 1" above "Group 2", nor a title."""
        said = next((word for word in spelling.tokens(row.cells[column]) if len(word) > 1), "")
        return (
            spelling.is_heading(row.cells[column])
            and number(row.cells[column]) is None
            and last_said.get((column, said), 0) <= row.number
        )

    def merit(row: Row) -> tuple[bool, bool, int]:
        known = [cell for column, cell in enumerate(row.cells) if is_heading(row, column)]
        if faces_in(row) > 1:  # "Name, 1, 2" or "Name, red, blue" heads a table; "Group 1, 1, 2" is a roll
            known = [cell for cell in known if len(spelling.tokens(cell)) == 1 and spelling.is_known(cell)]
            known = known if _could_head(row, rows) else []
        elif _is_half_a_roll(row, rows) and sum(map(names_die, known)) < 2:
            known = []
        is_title = is_text and len(row.cells) < width and not all(stem(cell) for cell in known)
        named = sum(map(names_die, known)) > 1 and not is_title
        is_full = filled(row) >= max(2, usual - 1)
        return named, bool(known) and is_full and not is_title, len(known)

    usual, width = _usual_count(rows), usual_width(rows)
    last_said = {
        (column, word): row.number
        for row in rows[:TOP]
        if faces_in(row) > 1
        for column, cell in enumerate(row.cells)
        for word in spelling.tokens(cell)
    }
    above = list(takewhile(lambda row: faces_in(row) < 2, rows[:TOP]))
    named = [row for row in rows[len(above) + 1 : TOP] if sum(map(names_die, row.cells)) > 1 and not faces_in(row)]
    best = max([*rows[len(above) : len(above) + 1], *reversed(above), *named], key=merit)
    return best if any(merit(best)[:2]) else None


def _is_half_a_roll(row: Row, rows: list[Row]) -> bool:
    """Whether a row has a face above faces. In "n/a, red" the other cell is then a slip, whatever it says."""
    below = next((other for other in rows[:TOP] if other.number > row.number and faces_in(other) > 1), NO_HEADER)
    return any(face(cell) and face(below.cell(column)) for column, cell in enumerate(row.cells))


def _could_head(row: Row, rows: list[Row]) -> bool:
    """Whether a row's faces could be headings: "1" and "2", or colours above numbers."""
    columns = [column for column, cell in enumerate(row.cells) if face(cell)]
    below = [other.cell(column) for other in rows if other.number > row.number for column in columns]
    are_colours = all(number(row.cells[column]) is None for column in columns)
    return bool(below) and (
        [row.cells[c] for c in columns] == ["1", "2"] or (are_colours and None not in map(number, below))
    )


def filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _usual_count(rows: list[Row]) -> int:
    return min((filled(row) for row in rows[:TOP] if faces_in(row) > 1), default=2)


def _plain_header(rows: list[Row]) -> Row:
    """A header in words that we do not know: the first row of the table itself, unless it looks like the others."""
    above = list(takewhile(lambda row: faces_in(row) < 2, rows[:TOP]))
    usual = _usual_count(rows)
    full = [row for row in above if filled(row) >= max(2, usual - 1)]
    apart = [later for row, later in pairwise(full) if later.number > row.number + 1 or filled(row) < usual]
    header = next(reversed(apart), full[0] if full else NO_HEADER)

    def is_data(column: int, cell: str) -> bool:
        return (
            is_attempt(cell)
            or number(cell) is not None
            or any(row.cell(column) == cell for row in rows[len(above) : TOP])
        )

    return NO_HEADER if any(is_data(*pair) for pair in enumerate(header.cells) if pair[1]) else header


def first_roll(rows: list[Row], dice: tuple[int, int]) -> int:
    """Where a table with no header starts. Only a title may be passed over."""

    def is_title(row: Row) -> bool:
        cells = [row.cell(column) for column in dice]
        return not any(cell and is_attempt(cell) for cell in cells) and (filled(row) == 1 or not all(cells))

    first, *rest = rows[len(list(takewhile(is_title, rows[:TOP]))) :] or rows
    if len(rest) > 3 and all(face(first.cell(column)) for column in dice):
        kinds = [{number(row.cell(column)) is None for row in some for column in dice} for some in ([first], rest)]
        if kinds[0].isdisjoint(kinds[1]):
            raise BadInput("tally.roll-or-header", row=first.number, first=quote(first.cell(dice[0])))
    return first.number
