"""The bots of What's Up, by name."""

import re

from birdtable.core.game import Bot
from birdtable.core.wire import bots, search

_BOTS: dict[str, Bot] = {"random": bots.random, "perfect": bots.Memory(None), "best": search.best}
BOT_NAMES = (*_BOTS, "memory-0, memory-1, …")


def find_bot(name: str) -> Bot | None:
    memory = re.fullmatch("memory-([0-9]{1,9})", name)
    return bots.Memory(int(memory[1])) if memory else _BOTS.get(name)
