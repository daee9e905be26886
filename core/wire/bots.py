"""The plain bots of What's Up. Where a card is put changes nothing for a bot, so they all put it anywhere."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from birdtable.core.game import Bot
from birdtable.core.wire.cards import BACKS
from birdtable.core.wire.notation import FLIP_AT
from birdtable.core.wire.rules import fitting_backs, needs
from birdtable.core.wire.state import Flocks, View

SURE = 5
"""A score is a chance in fifths, since a face has five possible backs."""


def random(view: View, choices: Sequence[str], rng: Random) -> str:
    return rng.choice(choices)


def _last_forgotten(view: View, k: int | None) -> int:
    """The number of the latest flip that a memory of `k` flips has lost. Those before the record count as number 0."""
    return -1 if k is None else view.turns - k


def remembered(view: View, k: int | None) -> list[str]:
    """The places of the cards turned in the last `k` flips; with None, in any flip."""
    forgotten = _last_forgotten(view, k)
    return [place for place, card in view.table.items() if card.flipped and max(card.flipped, 0) > forgotten]


@cache
def _scores_by_back(flocks: Flocks) -> dict[str, int]:
    return {back: SURE if back in needs(flocks) else 0 for back in BACKS}


@dataclass(frozen=True)
class Memory:
    """`memory-K`, and with no limit `perfect`: it remembers cards and deduces nothing."""

    k: int | None

    def favourites(self, view: View) -> list[str]:
        """The places where it sees the highest chance of a take."""
        mine, forgotten = view.flocks[(view.next or 1) - 1], _last_forgotten(view, self.k)
        guesses, certainties = fitting_backs(mine), _scores_by_back(mine)
        top, places = 0, list[str]()
        for place, card in view.table.items():
            if card.flipped and (forgotten < 0 or card.flipped > forgotten):
                score = certainties[card.down]
            else:
                score = guesses[card.up]
            if score < top:
                continue
            if score > top:
                top, places = score, []
            places.append(place)
        return places

    def __call__(self, view: View, choices: Sequence[str], rng: Random) -> str:
        return rng.choice(choices) if view.lifted else FLIP_AT[rng.choice(self.favourites(view))]


@dataclass(frozen=True)
class Clever:
    """The rung between `perfect` and `best`: on each turn it plays as one of the two, at random."""

    best: Bot

    def __call__(self, view: View, choices: Sequence[str], rng: Random) -> str:
        return (self.best if rng.random() < 0.5 else Memory(None))(view, choices, rng)


BOT_NAMES: tuple[str, ...] = ("clever", "perfect", "random", "memory-0, memory-1, …")


def find_bot(name: str, best: Bot) -> Bot | None:
    if memory := re.fullmatch("memory-([0-9]{1,9})", name):
        return Memory(int(memory[1]))
    named: dict[str, Bot] = {"random": random, "perfect": Memory(None), "clever": Clever(best)}
    return named.get(name)
