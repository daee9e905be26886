"""The bots, by name."""

from collections.abc import Sequence

from birdtable.core.engine import GAMES, game_name
from birdtable.core.evaluation import best
from birdtable.core.game import BadInput, Bot
from birdtable.core.reading import as_list, quote


def bot(game: str, name: str) -> Bot:
    """`random` or `best`; in castle also `careful`; in wire `memory-K` for any whole number K, `perfect` and `clever`.

    >>> bot("wire", "memory-4")
    Memory(k=4)
    """
    module = GAMES[game_name(game)]
    wanted = str(name).strip().lower()
    if found := best if wanted == "best" else module.find_bot(wanted, best):
        return found
    raise BadInput("record.not-one-of", "bots", value=quote(name), allowed=", ".join(("best", *module.BOT_NAMES)))


def bots_by_seat(game: str, bots: Sequence[str | Bot]) -> tuple[Bot, ...]:
    """A bot for each seat, from names and functions."""
    return tuple(given if callable(given) else bot(game, given) for given in as_list(bots, "bots"))
