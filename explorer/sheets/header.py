"""Where a table starts: its header, if it has one, below any titles. A roll is never taken for either."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest

from birdtable.explorer.sheets.sheets import TOP, Row
from birdtable.explorer.sheets.spelling import face, is_attempt, is_heading, names_die, number, stem, tokens

NO_HEADER = Row(0, [])


def find_header(rows: list[Row]) -> Row:
    """The row that names two dice; failing that, the table's first row, if it does not look like the others."""
    top = rows[:TOP]
    above = list(takewhile(lambda row: not row.could_be_roll, top))
    rolls = [row for row in top if row.could_be_roll]
    if rolls and _has_faces_for_headings(rolls[0], top[len(above) + 1 :]):
        return rolls[0]
    width = usual_width(rows)
    named = (row for row in [*reversed(above), *top] if _names_two_dice(row, width))
    header = next(named, None) or _first_row_of_table(above, rolls)
    return _joined(header, next((row for row in top if row.number > header.number), NO_HEADER))


def usual_width(rows: Sequence[Row]) -> int:
    return Counter(len(row.cells) for row in rows[: 3 * TOP]).most_common(1)[0][0]


def _names_two_dice(row: Row, width: int) -> bool:
    """Not so a title such as "Our dice, two dice", which has fewer cells than the table."""
    dice = [cell for cell in row.cells if names_die(cell)]
    return len(dice) >= 2 and (len(row.cells) >= width or all(map(stem, dice)))


def _has_faces_for_headings(row: Row, below: list[Row]) -> bool:
    """Whether a row is a header such as "Name, 1, 2", or "Name, red, blue" above numbers."""
    if not below:
        return False
    columns = [column for column, cell in enumerate(row.cells) if face(cell)]
    cells = [row.cells[column] for column in columns]
    are_numbers_below = all(number(other.cell(column)) is not None for other in below for column in columns)
    has_heading = any(
        len(tokens(cell)) == 1 and number(cell) is None and is_heading(cell) and below[0].cell(column) != cell
        for column, cell in enumerate(row.cells)
    )
    return has_heading and (cells == ["1", "2"] or (are_numbers_below and all(number(cell) is None for cell in cells)))


def _first_row_of_table(above: list[Row], rolls: list[Row]) -> Row:
    """Of the full rows above the rolls: the one with most headings that we know, or else the first after a gap."""

    def is_data(column: int, cell: str) -> bool:
        return is_attempt(cell) or number(cell) is not None or any(row.cell(column) == cell for row in rolls)

    def merit(row: Row) -> int:
        """How many headings of it we know. Less than none if it looks like a row of data."""
        others = [cell for column, cell in enumerate(row.cells) if cell and not is_data(column, cell)]
        known = sum(map(is_heading, others))
        return known if known >= 2 or len(others) == row.filled else -1

    usual = min((row.filled for row in rolls), default=2)
    full = [row for row in above if row.filled >= max(2, usual - 1)]
    after_gap = [row for last, row in pairwise(full) if row.number > last.number + 1 or last.filled < usual]
    header = max(
        [*reversed(after_gap), *full], key=lambda row: (merit(row), min(row.filled, usual + 1)), default=NO_HEADER
    )
    if merit(header) < 0:
        return NO_HEADER
    is_title = len(header.cells) < usual and merit(header) < 2  # such as "Class 6, Monday": it heads no column
    return Row(header.number, []) if is_title else header


def _joined(header: Row, below: Row) -> Row:
    """The header; or where "Dice" stands over "Left" and "Right", its two rows as one."""
    dice = {cell for cell in header.cells if names_die(cell)}
    sides = [cell for cell in below.cells if stem(cell) is not None and not is_attempt(cell)]
    if len(dice) != 1 or stem(*dice) is not None or len(sides) < 2 or any(map(face, below.cells)):
        return header
    return Row(below.number, [" ".join(both).strip() for both in zip_longest(header.cells, below.cells, fillvalue="")])
