"""Counts as a teacher types them: "12 9/15", "12,9,14", or a row pasted from a spreadsheet."""

import re
from collections.abc import Collection

from birdtable.core import BadInput
from birdtable.core.reading import quote

MOST_TYPED = 100_000
MOST_GROUPS = 300


def split(text: str) -> list[str]:
    """The items of a line. A comma with no space after it separates only if nothing else does: it may be a decimal.

    >>> split("12,9,14"), split("12, 9 / 15;3"), split("12,5 9")
    (['12', '9', '14'], ['12', '9/15', '3'], ['12,5', '9'])
    """
    items = re.sub(r",(\s|$)|;", " ", re.sub(r"\s*([/:])\s*", r"\1", text)).split()
    if len(items) == 1:
        items = items[0].split(",")
    if len(items) > MOST_GROUPS:
        raise BadInput("class.typed.too-long", most=MOST_GROUPS)
    return items


def fraction(item: str, usual: int) -> str:
    """A count with what it is out of, which is `usual` unless it says so itself.

    >>> fraction("12", 20), fraction("9/15", 20)
    ('12/20', '9/15')
    """
    if not (found := re.fullmatch(r"([0-9]{1,9})(?:/([0-9]{1,9}))?", item)):
        raise BadInput("class.typed.no-number", value=quote(item), usual=usual)
    part, whole = int(found[1]), int(found[2] or usual)
    if not 0 < whole <= MOST_TYPED:
        raise BadInput("class.typed.whole", value=quote(item), most=MOST_TYPED)
    if part > whole:
        raise BadInput("class.typed.too-many", part=part, whole=whole)
    return f"{part}/{whole}"


def pooled(fractions: Collection[tuple[int, int]]) -> tuple[int, int]:
    """
    >>> pooled([(12, 20), (9, 15)])
    (21, 35)
    """
    return sum(part for part, _ in fractions), sum(whole for _, whole in fractions)


def is_fraction(item: str) -> bool:
    """Whether an item is one that `fraction` could have given."""
    try:
        return fraction(item, 1) == item
    except BadInput:
        return False
