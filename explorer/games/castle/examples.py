"""Completing an example of the Angry Birds Card Game, for which only the cards that matter were written down."""

from collections.abc import Mapping
from typing import Any


def complete_setup(setup: Mapping[str, Any]) -> dict[str, Any]:
    """A `setup` of `birdtable/2`, with empty hands if it gave none. The engine makes the piles from the rest."""
    return {"hands": [[] for _ in setup["castles"]], **setup}
