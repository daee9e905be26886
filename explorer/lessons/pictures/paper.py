"""The parts of a worksheet. Each leaves room to write, and shows its answer only in the key."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from birdtable.explorer.lessons.canvas import Picture, Piece


class Task(NamedTuple):
    pieces: Sequence[Piece]
    stage: str


def task(*pieces: Piece, stage: str = "") -> Task:
    """A numbered task: its pieces one under another. With a `stage`, it begins with that stage's name."""
    return Task(pieces, stage)


def blank(answer: Piece = None) -> Picture:
    """A short gap in a line. With no answer, the key says that any guess will do."""
    return Picture("paper", "blank", answer=answer)


def lines(answer: Piece, count: int = 2) -> Picture:
    """One or two ruled lines."""
    return Picture("paper", "lines", answer=answer, count=count)


def boxes(hits: Iterable[bool]) -> Picture:
    """A box for each roll, to mark ✓ or ✕. The key shows these hits."""
    return Picture("paper", "boxes", hits=list(hits))


def printed_rolls(hits: Iterable[bool], ringed: Iterable[bool]) -> Picture:
    """Rolls that are printed on the sheet as ✓ and ✕. The key rings some."""
    return Picture("paper", "printed_rolls", rolls=list(zip(hits, ringed, strict=True)))


def answer(piece: Piece, otherwise: Piece = None) -> Picture:
    """What only the key shows, such as a table's cell. The student's sheet has `otherwise` in its place."""
    return Picture("paper", "answer", piece=piece, otherwise=otherwise)


def note(text: str) -> Picture:
    """A remark to the teacher, in the key only."""
    return Picture("paper", "note", text=text)


def table(head: Sequence[Piece], *rows: Sequence[Piece]) -> Picture:
    """A ruled table. Wrap in `answer` the cells that students fill in."""
    return Picture("paper", "table", head=head, rows=rows)


def columns(*pieces: Piece) -> Picture:
    """Pieces side by side, across the sheet."""
    return Picture("paper", "columns", pieces=pieces)


def beside(picture: Piece, *lines: Piece) -> Picture:
    """A picture or a chart with a few short lines at its right."""
    return Picture("paper", "beside", picture=picture, lines=lines)
