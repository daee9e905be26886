"""How moves and cards of What's Up are written."""

import re

from birdtable.core.game import BadInput
from birdtable.core.reading import quote
from birdtable.core.wire.cards import FACES, PLACES, Card

MOVES = {f"{kind} {place}": (kind, place) for kind in ("flip", "put") for place in PLACES}
FLIPS = tuple(f"flip {place}" for place in PLACES)


def parse(text: str) -> str:
    """
    >>> parse("  Flip c4 ")
    'flip C4'
    """
    match = re.fullmatch(r"(flip|put) ([a-z]) ?([0-9])", " ".join(text.lower().split()))
    move = match and f"{match[1]} {match[2].upper()}{match[3]}"
    if not move or move not in MOVES:
        raise BadInput("record.wire-move", value=quote(text))
    return move


def parse_card(text: str, where: str) -> Card:
    """
    >>> parse_card("r1 / p1", "")
    Card(up='R1', down='P1', flipped=0)
    """
    up, _, down = "".join(text.upper().split()).partition("/")
    if up not in FACES or down not in FACES:
        raise BadInput("record.wire-card", where, value=quote(text))
    return Card(up, down)
