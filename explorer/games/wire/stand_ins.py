"""Stand-in cards for a game of What's Up in which only the score is kept, so that the engine can make its rulings."""

from dataclasses import replace
from random import Random

from birdtable.core import BadInput, Moment, Record, position, step
from birdtable.core.engine import rules_for
from birdtable.core.wire import State
from birdtable.core.wire.cards import BACKS, DEALT, FACES, Card
from birdtable.core.wire.setup import start_without_table
from birdtable.core.wire.unknown import spare_pairs


def with_stand_ins(start: Record) -> Record:
    """A position with any cards on the table that its flocks leave over. Raises `BadInput` if there can be none."""
    players = len(start.players)
    held = start_without_table(rules_for("wire", players, start.rules), players, start.setup).taken
    spare = spare_pairs(held, Random(0))
    if spare is None:
        raise BadInput("table.wire.cannot-fill")
    table = {place: face for place, (face, _) in zip(DEALT, spare, strict=False)}
    record = replace(start, setup={**start.setup, "table": table, "seen": []})
    position(record)
    return record


def flip_showing(state: State, face: str) -> Moment:
    """A turn in which some card turns up this face. Raises `BadInput` if it is no face, or if the game is over."""
    if face not in FACES:
        raise BadInput("page.nonsense")
    place = next(iter(state.table))
    rigged = state.with_table(state.table | {place: Card(BACKS[face][0], face)})
    rigged = rigged._replace(rules=state.rules._replace(placement="fixed"))
    return Moment(face, *step(rigged, f"flip {place}"))
