"""`json.loads` for a file that anyone may have written: no key twice, and nothing that could not be saved again."""

import json
import math
import re
from collections import Counter
from typing import Any

from birdtable.core.game import BadInput
from birdtable.core.reading import quote

MOST_DEPTH = 50
_LONGEST_INTEGER = 1000
_TEXT_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')


def read(data: bytes) -> object:
    """The value in some UTF-8, UTF-16 or UTF-32. It is still to be passed to `check`."""
    try:
        return json.loads(data, object_pairs_hook=_no_repeats, parse_int=_integer)
    except UnicodeDecodeError as error:
        raise BadInput("record.encoding", line=error.object.count(b"\n", 0, error.start) + 1) from None
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :].strip()
        if not error.doc.strip():
            raise BadInput("record.empty") from None
        if not rest or error.msg.startswith("Unterminated"):
            raise BadInput("record.cut-short", line=error.lineno, column=error.colno) from None
        raise BadInput("record.not-json", line=error.lineno, column=error.colno, value=quote(rest[:12])) from None
    except RecursionError:
        line, column = _too_deep_at(data.decode(json.detect_encoding(data), errors="replace"))
        raise BadInput("record.too-deep-at", line=line, column=column, most=MOST_DEPTH) from None


def check(value: object, where: str = "", depth: int = 1) -> None:
    """Refuse what could be read but not written again. The place given is the outermost key."""
    if isinstance(value, str):
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise BadInput("record.bad-text", where)
    elif isinstance(value, float) and not math.isfinite(value):
        raise BadInput("record.bad-number", where)
    elif depth > MOST_DEPTH and isinstance(value, dict | list):
        raise BadInput("record.too-deep", where, most=MOST_DEPTH)
    elif isinstance(value, dict):
        for key, item in value.items():
            check(key, where, depth)
            check(item, where or quote(key).strip('"'), depth + 1)
    elif isinstance(value, list):
        for item in value:
            check(item, where, depth + 1)


def _too_deep_at(text: str) -> tuple[int, int]:
    """The line and the column of the first bracket that is nested deeper than the limit."""
    depth = index = 0
    for token in _TEXT_OR_BRACKET.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > MOST_DEPTH:
            index = token.start()
            break
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def _integer(digits: str) -> float:
    """An integer; or infinity, which `check` then refuses, if it has more digits than Python will read."""
    return int(digits) if len(digits) <= _LONGEST_INTEGER else math.inf


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadInput("record.key-twice", value=quote(Counter(key for key, _ in pairs).most_common(1)[0][0]))
    return fields
