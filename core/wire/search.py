"""`best` in What's Up."""

from collections.abc import Sequence
from random import Random

from birdtable.core.wire.odds import take
from birdtable.core.wire.state import View


def best(view: View, choices: Sequence[str], rng: Random) -> str:
    if view.lifted:
        return rng.choice(choices)
    chances = take(view)
    return "flip " + max(chances, key=chances.__getitem__)
