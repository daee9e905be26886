"""Deals for a simulation that leave less to chance: given castles, and head starts."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from birdtable.core.castle.setup import check_deal, deal, start, tidy
from birdtable.core.castle.state import Rules, State


class Arranged(NamedTuple):
    castles: Sequence[Sequence[str]] | None = None  # if given, they stand in every game for the dealt ones
    head_starts: tuple[int, ...] = ()  # if any: by seat, how many cards fewer its castle is dealt

    def shuffled(self, rules: Rules, players: int, rng: Random) -> State:
        """The position of a fresh deal."""
        setup = deal(rules, players, rng)
        castles = zip(self.castles or setup["castles"], self.head_starts or [0] * players, strict=True)
        return start(rules, players, setup | {"castles": [castle[fewer:] for castle, fewer in castles]})


def arrange(rules: Rules, players: int, castles: Sequence[Sequence[str]]) -> Arranged:
    check_deal(rules, players, deal(rules, players, Random(0)) | {"castles": castles})
    return Arranged(tidy({"castles": castles})["castles"])
