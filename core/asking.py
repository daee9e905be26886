"""Asking a bot for its choice, and chance for its outcome."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from birdtable.core.game import Bot, BotFailed
from birdtable.core.reading import quote


def ask(bot: Bot, view: Any, offered: Sequence[str], rng: Random, move_number: int) -> str:
    """A bot's choice. Raises `BotFailed` if it has none, or one that it was not offered."""
    try:
        choice = bot(view, offered, rng)
    except Exception as error:
        raise BotFailed("raised", move_number, view, value=f"{type(error).__name__}: {error}") from error
    if choice not in offered:
        raise BotFailed("choice", move_number, view, value=quote(choice), allowed=", ".join(offered))
    return choice


def pick_by_weight(weights: Mapping[str, int], rng: Random) -> str:
    """A move picked at random by its weight. If there is only one, `rng` is not used."""
    lot = rng.random() * sum(weights.values()) if len(weights) > 1 else 0
    for move, weight in weights.items():
        lot -= weight
        if lot < 0:
            return move
    return max(weights, key=weights.__getitem__)  # the lot was rounded up to the very end
