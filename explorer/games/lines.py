"""The lines of a game: the other ways in which its deal was played, kept by Undo and by trying again."""

from collections.abc import Sequence
from dataclasses import replace

from birdtable.core import Record


def common_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many items two lists have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((count for count, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def shared_moves(one: Record, other: Record) -> int:
    """How many moves two records have in common before they part."""
    return common_start(one.moves, other.moves) if one.setup == other.setup else 0


def begins_with(record: Record, start: Record) -> bool:
    """Whether a record has the deal and all the moves of `start`."""
    return record.setup == start.setup and record.moves[: len(start.moves)] == start.moves


def latest_through(lines: Sequence[Record], record: Record) -> Record | None:
    """The latest of the lines that begins with a record."""
    return next((line for line in reversed(lines) if begins_with(line, record)), None)


def holds_all_of(record: Record, line: Record) -> bool:
    """Whether a line would add no move and no caption to a record."""
    return begins_with(record, line) and line.captions.items() <= record.captions.items()


def without_repeats(lines: Sequence[Record], record: Record) -> list[Record]:
    """The lines, less those that the record or another line holds already. Nothing else ever drops a line."""
    kept: list[Record] = []
    for line in lines:
        if not any(holds_all_of(other, line) for other in (record, *kept)):
            kept = [*(other for other in kept if not holds_all_of(line, other)), line]
    return kept


def continued(record: Record, line: Record, length: int) -> Record:
    """A record played on along a line that begins with it, to so many moves, with the line's captions on those."""
    part = line.upto(length) if length < len(line.moves) else line
    added = {number: text for number, text in part.captions.items() if number > len(record.moves)}
    return replace(record, moves=part.moves, captions={**record.captions, **added})
