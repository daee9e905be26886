"""Completing an example of What's Up, for which only the cards that matter were written down."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from birdtable.core.wire.cards import DEALT, DECK
from birdtable.core.wire.counting import Pair
from birdtable.core.wire.notation import parse_card


def complete_setup(setup: Mapping[str, Any], keep_empty: Collection[str] = ()) -> dict[str, Any]:
    """A `setup` of `birdtable/2` with the rest of the deck laid out around its cards, the same way each time.

    >>> len(complete_setup({"table": {"A1": "R2/Y2"}, "flocks": [{"Y": 1}, {"G": 3}]})["table"])
    26
    """
    written = {parse_card(card, place).pair for place, card in setup["table"].items()}
    unwritten = [pair for pair in DECK if pair not in written]
    flocks = [flock for collection in setup.get("flocks", ()) for flock in collection.items()]
    in_flocks = _a_pair_for_each([f"{colour}{n}" for colour, held in flocks for n in range(1, held + 1)], unwritten)
    rest = [pair for pair in unwritten if pair not in in_flocks]

    rng = Random(0)
    places = [place for place in DEALT if place not in setup["table"] and place not in keep_empty]
    rng.shuffle(places)
    laid_out = {place: "/".join(rng.sample(pair, 2)) for place, pair in zip(places, rest, strict=False)}
    return {**setup, "table": {**setup["table"], **laid_out}}


def _a_pair_for_each(faces: Sequence[str], pairs: Sequence[Pair]) -> Collection[Pair]:
    """Different pairs, one with each of the faces, found by augmenting paths. Too few if the deck has no such set."""
    face_of: dict[Pair, str] = {}

    def assign(face: str, tried: set[Pair]) -> bool:
        for pair in pairs:
            if face in pair and pair not in tried:
                tried.add(pair)
                if pair not in face_of or assign(face_of[pair], tried):
                    face_of[pair] = face
                    return True
        return False

    for face in faces:
        assign(face, set())
    return face_of
