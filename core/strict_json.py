"""JSON from a stranger's file: only what can be written again, or else the place and the cause."""

import codecs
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
_HALF_A_VALUE = re.compile(r"|-|\.|[eE][-+]?|t(ru?)?|f(a(ls?)?)?|n(ul?)?|\\?u[0-9a-fA-F]{0,4}")


def read(data: bytes) -> object:
    """The value in some UTF-8, UTF-16 or UTF-32. It is still to be passed to `check`."""
    text = _decode(data)
    if not text.strip():
        raise BadInput("record.empty")
    try:
        return json.loads(text, object_pairs_hook=_no_repeats, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise BadInput(_reason(error), **_place(text, error.pos), value=quote(text[error.pos :][:12])) from None
    except RecursionError:
        raise BadInput("record.too-deep-at", **_place(text, _too_deep_at(text)), most=MOST_DEPTH) from None


def check(value: object, where: str = "", depth: int = 1) -> None:
    """Refuse what could be read but not written again. The place given is the outermost key."""
    if isinstance(value, dict | list) and depth > MOST_DEPTH:
        raise BadInput("record.too-deep", where, most=MOST_DEPTH)
    if isinstance(value, float) and not math.isfinite(value):
        raise BadInput("record.bad-number", where)
    if isinstance(value, str) and not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise BadInput("record.bad-text", where)
    if isinstance(value, dict):
        for key, item in value.items():
            check(key, where, depth)
            check(item, where or quote(key).strip('"'), depth + 1)
    elif isinstance(value, list):
        for item in value:
            check(item, where, depth + 1)


def _decode(data: bytes) -> str:
    """The text, less a last character that was cut in half: the JSON is then found to be cut short."""
    encoding = json.detect_encoding(data)
    try:
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError:
        before = data.decode(encoding, errors="replace").partition("\N{REPLACEMENT CHARACTER}")[0]
        raise BadInput("record.encoding", line=before.count("\n") + 1) from None


def _reason(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if error.msg.startswith("Unterminated") or (error.msg != "Extra data" and _HALF_A_VALUE.fullmatch(rest)):
        return "record.cut-short"
    # Python points at such a comma from 3.13 on, and until then at the bracket.
    return "record.last-comma" if re.match(r".?,\s*[]}]", before[-1:] + rest) else "record.not-json"


def _place(text: str, index: int) -> dict[str, Any]:
    return {"line": text.count("\n", 0, index) + 1, "column": index - text.rfind("\n", 0, index)}


def _too_deep_at(text: str) -> int:
    depth = 0
    for token in _TEXT_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MOST_DEPTH:
            return token.start()
    return 0


def _integer(digits: str) -> float:
    """Python refuses to read an integer of thousands of digits. As infinity, `check` finds where it stands."""
    return int(digits) if len(digits) <= _LONGEST_INTEGER else math.inf


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadInput("record.key-twice", value=quote(Counter(key for key, _ in pairs).most_common(1)[0][0]))
    return fields
