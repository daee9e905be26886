"""The plain bots of What's Up. Where a card is put changes nothing for a bot, so they all put it anywhere."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from birdtable.core.game import Bot
from birdtable.core.wire.cards import BACKS
from birdtable.core.wire.rules import needs
from birdtable.core.wire.state import Flocks, View

SURE = 5
"""A score is a chance in fifths, since a face has five possible backs."""


def random(view: View, choices: Sequence[str], rng: Random) -> str:
    return rng.choice(choices)


def remembered(view: View, k: int | None) -> list[str]:
    """The places of the cards turned in the last `k` flips; with None, in any flip.

    A card seen before the record begins counts as turned just before its first flip.
    """
    turned = {place: max(card.flipped, 0) for place, card in view.table.items() if card.flipped}
    return [place for place, flip in turned.items() if k is None or flip > view.turns - k]


@cache  # there are 256 collections
def fitting_backs(flocks: Flocks) -> dict[str, int]:
    """Face → how many of its five backs fit a collection."""
    return {face: sum(back in backs for back in needs(flocks)) for face, backs in BACKS.items()}


@dataclass(frozen=True)
class Memory:
    """`memory-K`, and with no limit `perfect`: it remembers cards and deduces nothing."""

    k: int | None

    def scores(self, view: View) -> dict[str, int]:
        """Place → the chance of a take that it sees there, in fifths."""
        mine = view.flocks[(view.next or 1) - 1]
        guesses, needed = fitting_backs(mine), needs(mine)
        known = {place: SURE if view.table[place].down in needed else 0 for place in remembered(view, self.k)}
        return {place: guesses[card.up] for place, card in view.table.items()} | known

    def __call__(self, view: View, choices: Sequence[str], rng: Random) -> str:
        if view.lifted:
            return rng.choice(choices)
        scores = self.scores(view)
        top = max(scores.values())
        return "flip " + rng.choice([place for place, score in scores.items() if score == top])


@dataclass(frozen=True)
class Clever:
    """The rung between `perfect` and `best`: on each turn it plays as one of the two, at random."""

    best: Bot

    def __call__(self, view: View, choices: Sequence[str], rng: Random) -> str:
        return (self.best if rng.random() < 0.5 else Memory(None))(view, choices, rng)


BOT_NAMES = ("clever", "perfect", "random", "memory-0, memory-1, …")


def find_bot(name: str, best: Bot) -> Bot | None:
    if memory := re.fullmatch("memory-([0-9]{1,9})", name):
        return Memory(int(memory[1]))
    named: dict[str, Bot] = {"random": random, "perfect": Memory(None), "clever": Clever(best)}
    return named.get(name)
