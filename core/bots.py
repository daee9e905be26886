"""The bots, by name."""

import re

from birdtable.core.castle import bots as castle
from birdtable.core.engine import Bot, game_name
from birdtable.core.game import BadInput
from birdtable.core.reading import quote
from birdtable.core.wire import bots as wire
from birdtable.core.wire import search

BOTS: dict[str, dict[str, Bot]] = {
    "wire": {"random": wire.random, "perfect": wire.Memory(None), "best": search.best},
    "castle": {"random": castle.random, "best": castle.best},
}


def bot(game: str, name: str) -> Bot:
    """`random` or `best`; in wire also `memory-K`, for any whole number K, and `perfect`.

    >>> bot("wire", "memory-4")
    Memory(k=4)
    """
    game, tidy = game_name(game), str(name).strip().lower()
    if game == "wire" and (memory := re.fullmatch("memory-([0-9]{1,9})", tidy)):
        return wire.Memory(int(memory[1]))
    if tidy not in BOTS[game]:
        names = [*BOTS[game], "memory-0, memory-1, …"] if game == "wire" else BOTS[game]
        raise BadInput("record.not-one-of", "bots", value=quote(name), allowed=", ".join(names))
    return BOTS[game][tidy]
