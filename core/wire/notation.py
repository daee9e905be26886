"""How moves and cards of What's Up are written."""

import re

from birdtable.core.game import BadInput
from birdtable.core.reading import quote
from birdtable.core.wire.cards import FACES, PLACES, UNSEEN, Card, unflipped

FLIP_AT, PUT_AT = ({place: f"{kind} {place}" for place in PLACES} for kind in ("flip", "put"))
MOVES = {move: (move.split()[0], place) for moves in (FLIP_AT, PUT_AT) for place, move in moves.items()}
NAMED_FLIPS = {f"flip {place} {face}": (place, face) for place in PLACES for face in FACES}
"""Each flip that names the face that showed."""
_CARDS = {f"{up}/{down}": unflipped(up, down) for up in FACES for down in (*FACES, UNSEEN)}
_CARDS |= {up: unflipped(up) for up in FACES}


def parse(text: str, version: int = 2) -> str:
    """
    >>> parse("  Flip c4 "), parse("flip c4 p 1")
    ('flip C4', 'flip C4 P1')
    """
    if text in MOVES:
        return text
    match = re.fullmatch(r"(flip|put) ([a-z] ?[0-9])(?: ([a-z] ?[0-9]))?", " ".join(text.lower().split()))
    if match:
        move = " ".join([match[1], *(part.replace(" ", "").upper() for part in match.groups()[1:] if part)])
        if move in MOVES or (move in NAMED_FLIPS and version > 1):
            return move
    raise BadInput("record.wire-move", value=quote(text))


def without_face(move: str) -> str:
    """
    >>> without_face("flip C4 P1"), without_face("put G1")
    ('flip C4', 'put G1')
    """
    return f"flip {NAMED_FLIPS[move][0]}" if move in NAMED_FLIPS else move


def parse_card(text: str, where: str) -> Card:
    """
    >>> parse_card("r1 / p1", ""), parse_card("R1", "")
    (Card(up='R1', down='P1', flipped=0), Card(up='R1', down='?', flipped=0))
    """
    if card := _CARDS.get(text) or _CARDS.get("".join(text.upper().split())):
        return card
    raise BadInput("record.wire-card", where, value=quote(text))
