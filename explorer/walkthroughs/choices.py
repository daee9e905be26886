"""What an author chooses for a walkthrough, checked against the record."""

import re
from collections.abc import Collection
from typing import NamedTuple

from birdtable.core import BadInput, Record
from birdtable.core.reading import quote
from birdtable.explorer.ui.words import Words

ALL, TURNING_POINTS = "all", "turning-points"
MOST_LISTED = 12
Numbers = str | Collection[int]
"""Numbers as they are typed, such as "3, 7-9", or as they are."""


class Choices(NamedTuple):
    moves: range  # the deal is no move, so this starts at 1 or later
    show: frozenset[int]  # the seats whose hidden cards show
    show_all: bool
    ask: frozenset[int] | str  # move numbers, ALL or TURNING_POINTS
    odds: bool


def choose(
    record: Record, moves: str | range = "", show: Numbers = "", ask: Numbers = "", odds: bool = True
) -> Choices:
    told, seats = _moves(moves, len(record.moves)), range(1, len(record.players) + 1)
    show_all = _word(show) == ALL
    return Choices(
        told,
        frozenset(seats) if show_all else _numbers(show, seats, "export.bad-show"),
        show_all,
        _word(ask) if _word(ask) in (ALL, TURNING_POINTS) else _numbers(ask, told, "export.bad-ask"),
        odds,
    )


def captions_notice(record: Record, choices: Choices, words: Words) -> str:
    """A sentence that names the captions outside the chosen moves, or an empty string if there are none."""
    shown = range(choices.moves.start - 1, choices.moves.stop)
    outside = sorted(number for number, text in record.captions.items() if text.strip() and number not in shown)
    if not outside:
        return ""
    listed = ", ".join(map(str, outside[:MOST_LISTED])) + ("…" if len(outside) > MOST_LISTED else "")
    return words("export.captions-outside", moves=listed)


def _word(given: Numbers) -> str:
    return given.strip().lower() if isinstance(given, str) else ""


def _span(text: str, allowed: range) -> range | None:
    """The numbers that some text names, if it names any and all are allowed.

    >>> _span("5–8", range(1, 11)), _span("9-", range(1, 11)), _span("9-12", range(1, 11))
    (range(5, 9), range(9, 11), None)
    """
    if found := re.fullmatch(r"([0-9]{0,6})(?:(-|–|—|\.\.)([0-9]{0,6}))?", text):
        first = int(found[1] or allowed.start)
        last = int(found[3] or allowed.stop - 1) if found[2] else first
        if allowed.start <= first <= last < allowed.stop:
            return range(first, last + 1)
    return None


def _moves(given: str | range, count: int) -> range:
    text = given if isinstance(given, str) else f"{given.start}-{given.stop - 1}"
    span = _span("".join(text.split()) or "-", range(count + 1))
    if span is None:
        raise BadInput("export.bad-moves", value=quote(text), last=count)
    return range(max(span.start, 1), span.stop)


def _numbers(given: Numbers, allowed: range, reason: str) -> frozenset[int]:
    text = given if isinstance(given, str) else ",".join(map(str, given))
    numbers: set[int] = set()
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*([-–—])\s*", r"\1", text)):
        span = _span(part, allowed) if part[0].isdigit() else None
        if span is None:
            raise BadInput(reason, value=quote(part), first=min(allowed, default=0), last=allowed.stop - 1)
        numbers.update(span)
    return frozenset(numbers)
