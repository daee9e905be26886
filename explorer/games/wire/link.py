"""A position of What's Up in a link. This module meets `registry.Linked`."""

import re
from collections.abc import Mapping
from typing import Any

from birdtable.core.wire import State
from birdtable.core.wire.cards import COLOURS, UNSEEN
from birdtable.core.wire.setup import places_of, read_rules

_PLACE = re.compile(r"x|([RGYP][123])(?:([rgyp][123])(s?))?")


def write(state: State) -> list[str]:
    table, cards = state.table, []
    for place in places_of(state.rules):
        card = table.get(place)
        if card is None:
            cards.append("x")
        else:
            cards.append(card.up + ("" if card.down == UNSEEN else card.down.lower()) + ("s" if card.flipped else ""))
    return ["".join(cards), "-".join("".join(map(str, held)) for held in state.flocks), str(state.dry)]


def read(cards: str, flocks: str, dry: str, /, rules: Mapping[str, Any]) -> tuple[dict[str, Any], int]:
    if _PLACE.sub("", cards):
        raise ValueError(cards)
    held = [dict(zip(COLOURS, map(int, counts), strict=True)) for counts in flocks.split("-")]
    places = places_of(read_rules(rules, len(held)))
    at_place = dict(zip(places, _PLACE.findall(cards), strict=True))
    table = {place: f"{up}/{down.upper() or UNSEEN}" for place, (up, down, _) in at_place.items() if up}
    seen = [place for place, (_, _, is_seen) in at_place.items() if is_seen]
    return {"table": table, "flocks": held, "seen": seen, "dry": int(dry)}, len(held)
