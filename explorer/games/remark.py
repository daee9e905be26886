"""What the coach says of one move."""

from typing import NamedTuple


class Remark(NamedTuple):
    text: str
    rule: str | None = None
    case: str | None = None  # the edge case that has come up
    routine: bool = False  # only the turn passed on
