"""The bots of the Angry Birds Card Game."""

from collections.abc import Sequence
from random import Random

from birdtable.core.castle.state import View
from birdtable.core.game import WAIT

CUTS_IN = 1 / 4
"""How often `random` plays a Reroll or a Skip when it is asked."""


def random(view: View, choices: Sequence[str], rng: Random) -> str:
    """A kind of move at random, then a target at random."""
    if WAIT in choices:
        return choices[0] if rng.random() < CUTS_IN else WAIT
    if choices[0].startswith("drop"):
        return f"drop {rng.choice(view.hand)}"
    kind = rng.choice(list(dict.fromkeys(choice.split()[0] for choice in choices)))
    return rng.choice([choice for choice in choices if choice.startswith(kind)])


def best(view: View, choices: Sequence[str], rng: Random) -> str:
    if choices[0].endswith("reroll"):
        return choices[0] if (view.seat == view.next) != bool(view.turn.knocked) else WAIT
    return choices[0] if WAIT in choices else choices[-1]
