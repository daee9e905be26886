"""The bots, by name."""

from birdtable.core.engine import GAMES, game_name
from birdtable.core.game import BadInput, Bot
from birdtable.core.reading import quote


def bot(game: str, name: str) -> Bot:
    """`random` or `best`; in wire also `memory-K`, for any whole number K, and `perfect`.

    >>> bot("wire", "memory-4")
    Memory(k=4)
    """
    module = GAMES[game_name(game)]
    if found := module.find_bot(str(name).strip().lower()):
        return found
    raise BadInput("record.not-one-of", "bots", value=quote(name), allowed=", ".join(module.BOT_NAMES))
