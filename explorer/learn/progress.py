"""What a browser keeps of a course: its progress, and an unfinished check. site.js keeps the same."""

import json
from collections.abc import Mapping
from typing import NamedTuple

FORMAT, KEY = "birdtable-learn/1", "progress"
CHECK_FORMAT, CHECK_KEY = "birdtable-check/1", "check"


class Progress(NamedTuple):
    step: str = ""
    marks: frozenset[str] = frozenset()  # done/STEP; and of the last check, missed/STEP and slip/QUESTION


class KeptCheck(NamedTuple):
    """A check that was begun: its deal, and the presses made in it so far, each as "ACT VALUE"."""

    deal: int
    presses: tuple[str, ...] = ()


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def read(stored: Mapping[str, str]) -> Progress:
    """What cannot be read counts as a fresh start."""
    match _parsed(stored.get(KEY, "")):
        case {"format": str(name), "step": str(step), "marks": list(marks)} if name == FORMAT:
            return Progress(step, frozenset(mark for mark in marks if isinstance(mark, str)))
    return Progress()


def written(progress: Progress) -> dict[str, str]:
    return {KEY: json.dumps({"format": FORMAT, "step": progress.step, "marks": sorted(progress.marks)})}


def read_check(stored: Mapping[str, str]) -> KeptCheck | None:
    match _parsed(stored.get(CHECK_KEY, "")):
        case {"format": str(name), "deal": int(deal), "presses": list(presses)} if name == CHECK_FORMAT:
            return KeptCheck(deal, tuple(map(str, presses)))
    return None


def written_check(check: KeptCheck | None) -> dict[str, str | None]:
    """With no check, the browser forgets the one that it had."""
    return {CHECK_KEY: json.dumps({"format": CHECK_FORMAT, **check._asdict()}) if check else None}
