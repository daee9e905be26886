"""Checks on the parts of a record, shared by the record's reader and the games'."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from birdtable.core.game import BadInput

LONGEST_NAME = 60


def quote(value: object) -> str:
    """A value as a message shows it: on one line, and cut short.

    >>> quote("flip\\nC4")
    '"flip\\\\nC4"'
    """
    text = json.dumps(value, ensure_ascii=False, default=str)
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def as_text(value: object, where: str) -> str:
    if not isinstance(value, str):
        raise BadInput("record.not-text", where, value=quote(value))
    return value


def as_list(value: object, where: str, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise BadInput("record.not-list", where, value=quote(value))
    if length is not None and len(value) != length:
        raise BadInput("record.length", where, found=len(value), wanted=length)
    return value


def as_mapping(value: object, where: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise BadInput("record.not-object", where, value=quote(value))
    return value


def as_count(value: Any, where: str, least: int, most: int) -> int:
    if isinstance(value, bool) or value not in range(least, most + 1):
        raise BadInput("record.not-count", where, value=quote(value), least=least, most=most)
    return int(value)


def as_house_number(value: object, where: str, allowed: range) -> int:
    """The number of a house rule. A command line, a form and an address give it as text."""
    if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", word(value)):
        value = int(word(value))
    return as_count(value, where, allowed[0], allowed[-1])


def as_names(value: object) -> tuple[str, ...]:
    names = tuple(as_list(value, "players"))
    for index, name in enumerate(names):
        if not as_text(name, f"players[{index}]").strip() or len(name) > LONGEST_NAME:
            raise BadInput("record.name", f"players[{index}]", most=LONGEST_NAME)
    return names


def required(mapping: Mapping[str, Any], key: str, where: str = "") -> Any:
    if key not in mapping:
        raise BadInput("record.missing", where, key=key)
    return mapping[key]


def word(text: str) -> str:
    """A card or an option, less its capitals and spaces."""
    return "".join(text.split()).lower()


def one_of(value: object, allowed: Collection[str], where: str) -> str:
    """The allowed word that `value` spells, whatever its letter case and spaces."""
    if isinstance(value, str) and (spelt := word(value)) in allowed:
        return spelt
    raise BadInput("record.not-one-of", where, value=quote(value), allowed=", ".join(allowed))


def read_options(
    given: Mapping[str, Any], options: Mapping[str, tuple[str, ...]], others: tuple[str, ...] = ()
) -> dict[str, Any]:
    """The value of each option that is given. Keys among `others` are the caller's to read."""
    for key in given:
        if key not in options and key not in others:
            raise BadInput("record.unknown-rule", "rules", value=quote(key), allowed=", ".join((*options, *others)))
    return {key: one_of(given[key], values, f"rules.{key}") for key, values in options.items() if key in given}
