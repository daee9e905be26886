"""Completing an example of What's Up, for which only the cards that matter were written down."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from birdtable.core.wire.cards import COLOURS, DEALT, UNSEEN, Card
from birdtable.core.wire.notation import parse_card
from birdtable.core.wire.setup import held_faces
from birdtable.core.wire.unknown import spare_pairs


def complete_setup(setup: Mapping[str, Any], keep_empty: Collection[str] = ()) -> dict[str, Any]:
    """A `setup` of `birdtable/2` with the rest of the deck laid out around its cards, the same way each time.

    >>> len(complete_setup({"table": {"A1": "R2/Y2"}, "flocks": [{"Y": 1}, {"G": 3}]})["table"])
    26
    """
    rng, cards = Random(0), [parse_card(card, place) for place, card in setup["table"].items()]
    flocks = [tuple(held.get(colour, 0) for colour in COLOURS) for held in setup.get("flocks", ())]
    spare = spare_pairs([*cards, *(Card(face, UNSEEN) for face in held_faces(flocks))], rng) or []
    places = [place for place in DEALT if place not in setup["table"] and place not in keep_empty]
    rng.shuffle(places)
    laid_out = {place: "/".join(rng.sample(pair, 2)) for place, pair in zip(places, spare, strict=False)}
    return {**setup, "table": {**setup["table"], **laid_out}}
