"""What a browser keeps of a course, in the format `birdtable-learn/1`. site.js keeps the same."""

import json
from collections.abc import Mapping
from typing import NamedTuple

FORMAT, KEY = "birdtable-learn/1", "progress"


class Progress(NamedTuple):
    step: str = ""
    marks: frozenset[str] = frozenset()  # done/STEP; and of the last check, missed/STEP and slip/QUESTION


def read(stored: Mapping[str, str]) -> Progress:
    """What cannot be read counts as a fresh start."""
    try:
        kept = json.loads(stored.get(KEY, ""))
    except (ValueError, RecursionError):
        return Progress()
    match kept:
        case {"format": str(name), "step": str(step), "marks": list(marks)} if name == FORMAT:
            return Progress(step, frozenset(mark for mark in marks if isinstance(mark, str)))
    return Progress()


def written(progress: Progress) -> dict[str, str]:
    return {KEY: json.dumps({"format": FORMAT, "step": progress.step, "marks": sorted(progress.marks)})}
