"""The kinds of generated puzzle, and the name by which a link gives one."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from birdtable.explorer.practice import castle, orders, wire
from birdtable.explorer.practice.choices import bots_mistake
from birdtable.explorer.practice.puzzle import LEVELS, Puzzle
from birdtable.explorer.ui.words import Words


def _ruling(rng: Random, level: int, words: Words) -> Puzzle | None:
    """Level 1 asks what a flip or a roll does. Level 2 asks it under other rules, or whether a card may be played.

    Level 3 asks whether a card may be played in the middle of a turn.
    """
    makers: dict[int, list[Callable[[], Puzzle | None]]] = {
        1: [lambda: wire.flip_ruling(rng, words), lambda: castle.roll_ruling(rng, "one", words)],
        2: [lambda: castle.roll_ruling(rng, "two", words), lambda: castle.card_ruling(rng, 0, words)],
        3: [lambda: castle.card_ruling(rng, rng.randint(1, 2), words)],
    }
    return rng.choice(makers[level])()


KINDS: dict[str, Callable[[Random, int, Words], Puzzle | None]] = {
    "flip": wire.likeliest_card,
    "power": partial(bots_mistake, "castle"),
    "ruling": _ruling,
    "sure": wire.sure_card,
    "order": orders.best_order,
    "best": partial(bots_mistake, "wire"),
}
"""Each makes one try at a puzzle of a level, and gives None if what it drew has no clear best answer."""
MOST_TRIES = 2000


class PuzzleId(NamedTuple):
    """The same id gives the same puzzle, in every language."""

    kind: str
    level: int
    seed: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.level}-{self.seed}"

    def generate(self, words: Words) -> Puzzle:
        rng = Random(str(self))
        tries = (KINDS[self.kind](rng, self.level, words) for _ in range(MOST_TRIES))
        return next(filter(None, tries))


def read_id(text: str) -> PuzzleId | None:
    """
    >>> read_id("Sure-2-417"), read_id("sure-9-417")
    (PuzzleId(kind='sure', level=2, seed=417), None)
    """
    found = re.fullmatch(r"([a-z]+)-([0-9])-([0-9]{1,21})", text.strip().lower())
    if found and found[1] in KINDS and int(found[2]) in LEVELS:
        return PuzzleId(found[1], int(found[2]), int(found[3]))
    return None
