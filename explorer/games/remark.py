"""What is said of a move: the coach's remark on it, and a reason for it."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Remark(NamedTuple):
    text: str
    rule: str | None = None
    case: str | None = None  # the edge case that has come up
    routine: bool = False  # only the turn passed on


class Reason(NamedTuple):
    """A fact of a position that speaks for one choice or against another. Its message is `advice.GAME.KEY`.

    Facts whose names start with `chance` are written as percentages, and those that start with `rolls` to a tenth.
    """

    key: str
    facts: Mapping[str, Any]
