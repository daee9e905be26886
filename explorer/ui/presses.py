"""Reading the value of a press, which comes from outside and may be anything."""

import re
from collections.abc import Callable, Collection, Mapping

from birdtable.core import BadInput

Press = tuple[str, str]
"""An act and its value."""

Acts = Mapping[str, Callable[[str], object]]
"""Each act that a screen knows → the function that answers it, given the press's value."""


def number(value: str, allowed: Collection[int]) -> int:
    if not re.fullmatch("[0-9]{1,6}", value) or int(value) not in allowed:
        raise BadInput("page.nonsense")
    return int(value)


def choice(value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise BadInput("page.nonsense")
    return value
