"""Writing a position of the Angry Birds Card Game down."""

from typing import Any

from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import UNKNOWN
from birdtable.core.castle.rules import pass_turn, step
from birdtable.core.castle.state import State


def setup_of(state: State, seat: int | None, reveal: bool = False) -> dict[str, Any]:
    """A position as a `setup`, which stands at the start of a turn.

    A turn whose roll or flick is still to come begins again. Any other is finished first, with an unknown draw.
    """
    if owed(state) == "end":
        state, _ = step(state, "end")
    if owed(state) == "draw":
        state, _ = step(state, f"draw {UNKNOWN}")
    if owed(state) == "drop":  # nobody can say which card would go, so the hand stays as it is
        state, _ = pass_turn(state, (state.next or 0) % len(state.castles) + 1)
    return {
        "castles": [list(castle) for castle in state.castles],
        "hands": [
            list(hand) if reveal or holder == seat else [UNKNOWN] * len(hand)
            for holder, hand in enumerate(state.hands, 1)
        ],
        "next": state.next,
        "skips": list(state.skips),
    }
