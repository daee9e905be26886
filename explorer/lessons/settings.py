"""What a lesson remembers, each as text that the address bar can hold and that anyone may have garbled."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Setting(NamedTuple):
    default: str
    allows: Callable[[str], object]


def one_of(values: Sequence[object], default: object = None) -> Setting:
    """One of these values: the first, unless another is the default.

    >>> [bool(one_of(range(10**9)).allows(text)) for text in ("7", "-7", "07", "٧", "")]
    [True, False, False, False, False]
    """

    def allows(text: str) -> bool:
        if isinstance(values, range):
            return bool(re.fullmatch("0|-?[1-9][0-9]{0,17}", text)) and int(text) in values
        return text in map(str, values)

    return Setting(str(values[0] if default is None else default), allows)
