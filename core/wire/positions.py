"""Writing a position of What's Up down, and dealing the backs that a record leaves unknown."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from birdtable.core.game import Moment
from birdtable.core.wire.cards import COLOURS, UNSEEN
from birdtable.core.wire.notation import without_face
from birdtable.core.wire.rules import step
from birdtable.core.wire.state import State, observe
from birdtable.core.wire.unknown import with_backs_dealt


def setup_of(state: State, seat: int | None, reveal: bool = False) -> dict[str, Any]:
    """A position as a `setup`, the same for every seat. A card that waits for its `put` goes back in its place."""
    if state.lifted:
        state, _ = step(state, f"put {state.lifted}")
    table = state.table if reveal else observe(state, seat).table
    return {
        "table": {place: card.text for place, card in table.items()},
        "flocks": [{colour: n for colour, n in zip(COLOURS, held, strict=True) if n} for held in state.flocks],
        "seen": [place for place, card in table.items() if card.flipped],
        "next": state.next,
        "dry": state.dry,
    }


def deal_unknown(
    setup: Mapping[str, Any], moments: Sequence[Moment], rng: Random
) -> tuple[Mapping[str, Any], tuple[str, ...]]:
    """A back that a flip showed is that back. The others are dealt fairly from what is left."""
    first = moments[0].state
    moves = tuple(moment.move for moment in moments[1:])
    table = first.table
    if all(card.down != UNSEEN for card in table.values()):
        return setup, moves
    for _, _, _, facts in (moment.events[0] for moment in moments[1:]):
        place = facts["place"]  # a card is flipped before it can move, so the first event at its place shows its back
        if place in table and table[place].down == UNSEEN:
            table[place] = table[place]._replace(down=facts["face"])
    table = with_backs_dealt(table, first.taken, rng)
    return {**setup, "table": {place: card.text for place, card in table.items()}}, tuple(map(without_face, moves))
