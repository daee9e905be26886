"""What a browser keeps of a course: its progress, and an unfinished check. guide.js keeps the same."""

from typing import NamedTuple

from birdtable.explorer.ui.stored import Format, Stored

FORMAT, KEY = Format("birdtable-learn/1"), "progress"
CHECK_FORMAT, CHECK_KEY = Format("birdtable-check/1"), "check"


class Progress(NamedTuple):
    step: str = ""
    marks: frozenset[str] = frozenset()  # done/STEP; and of the last check, missed/STEP and slip/QUESTION


class KeptCheck(NamedTuple):
    """A check that was begun: its deal, and the presses made in it so far, each as "ACT VALUE"."""

    deal: int
    presses: tuple[str, ...] = ()


def read(stored: Stored) -> Progress:
    """What cannot be read counts as a fresh start."""
    match stored.read(KEY, FORMAT):
        case {"step": str(step), "marks": list(marks)}:
            return Progress(step, frozenset(mark for mark in marks if isinstance(mark, str)))
    return Progress()


def write(stored: Stored, progress: Progress) -> None:
    stored.write(KEY, FORMAT, {"step": progress.step, "marks": sorted(progress.marks)})


def read_check(stored: Stored) -> KeptCheck | None:
    match stored.read(CHECK_KEY, CHECK_FORMAT):
        case {"deal": int(deal), "presses": list(presses)}:
            return KeptCheck(deal, tuple(map(str, presses)))
    return None


def add_to_check(stored: Stored, deal: int, press: str) -> None:
    earlier = read_check(stored) or KeptCheck(deal)
    stored.write(CHECK_KEY, CHECK_FORMAT, {"deal": deal, "presses": [*earlier.presses, press]})
