"""How moves of the Angry Birds Card Game are written."""

import re
from functools import lru_cache
from typing import NamedTuple

from birdtable.core.castle.cards import DIE, POWERS, STRUCTURES, UNKNOWN
from birdtable.core.game import BadInput
from birdtable.core.reading import quote

_DIGITS = "0|[1-9][0-9]{0,3}"
_NUMBER = f"(?P<target>{_DIGITS})"
_SEAT = f"(?P<seat>{_DIGITS}): "
_DIE, _STRUCTURE, _POWER = ("(?:" + "|".join(names) + ")" for names in (DIE, STRUCTURES, POWERS))
_FORMS = [
    re.compile(form)
    for form in (
        f"(?P<kind>roll) (?P<chance>{_DIE} {_DIE})",
        "(?P<kind>end)",
        f"(?P<kind>drop|draw) (?P<chance>{_POWER}|[{UNKNOWN}])",
        f"(?P<kind>boom|pig) {_NUMBER}",
        f"(?P<kind>plus) {_NUMBER} (?P<chance>{_STRUCTURE})",
        f"{_SEAT}(?P<kind>reroll)",
        f"{_SEAT}(?P<kind>skip) {_NUMBER}",
        "(?P<kind>flick) (?P<chance>hit|miss)",
    )
]


class Move(NamedTuple):
    text: str
    kind: str
    seat: int | None  # written for `reroll` and `skip` alone
    target: int  # a seat, or for `boom` a position
    names: tuple[str, ...]  # the dice, the card, or how the flick went


@lru_cache(maxsize=1024)
def read(text: str) -> Move:
    """
    >>> read(" 2 :Skip  1")
    Move(text='2: skip 1', kind='skip', seat=2, target=1, names=())
    """
    tidy = " ".join(text.lower().replace(":", ": ").split()).replace(" :", ":")
    for form in _FORMS:
        if match := form.fullmatch(tidy):
            parts = match.groupdict()
            seat = int(parts["seat"]) if "seat" in parts else None
            return Move(tidy, parts["kind"], seat, int(parts.get("target", 0)), tuple(parts.get("chance", "").split()))
    raise BadInput("record.castle-move", value=quote(text))


def parse(text: str, version: int = 2) -> str:
    move = read(text)
    if UNKNOWN in move.names and version == 1:
        raise BadInput("record.castle-move", value=quote(text))
    return move.text
