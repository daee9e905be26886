"""The exact facts of each roll, flick and power card, for the review."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from birdtable.core.castle.cards import POWERS
from birdtable.core.castle.notation import read
from birdtable.core.castle.odds import knock_chance
from birdtable.core.castle.state import State
from birdtable.core.game import WAIT, Chances, Moment


class Play(NamedTuple):
    number: int  # of the move in the record
    turn: int
    seat: int
    move: str
    kind: str  # `roll`, `flick` or a power card
    chance: Fraction | None  # that this roll or flick would hit
    hit: bool | None


def turn_of(after: State) -> int:
    """The turn that a roll, a flick or a power card belongs to. A Skip between two turns belongs to the next."""
    return after.turns if after.turn.begun else after.turns + 1


def review_moves(moments: Sequence[Moment]) -> list[Play]:
    """One for each roll, flick and power card."""
    plays = []
    for number, (move, state, events) in enumerate(moments[1:], 1):
        kind, seat, chance, hit = read(move).kind, events[0].seat, None, None
        if kind == "roll":
            castle = moments[number - 1].state.castles[seat - 1]
            chance, hit = knock_chance(castle, state.rules.die), events[0].kind == "hit"
        elif kind == "flick":
            chance, hit = state.rules.flick_chance, state.end is not None
        elif kind not in POWERS:
            continue
        plays.append(Play(number, turn_of(state), seat, move, kind, chance, hit))
    return plays


def review_summary(move: Any, moves: Sequence[str], wins: Sequence[Chances]) -> dict[str, object]:
    """A card held back is the move `wait`, which changes nothing that an onlooker sees."""
    waited, play, before = move.choice == WAIT, move.facts, wins[move.number - 1]
    after = before if waited else wins[move.number]
    return {
        "number": move.number, "seat": move.seat, "move": WAIT if waited else moves[move.number - 1],
        "chance": play and play.chance, "hit": play and play.hit,
        "before": before, "after": after, "change": after[move.seat - 1] - before[move.seat - 1],
    }  # fmt: skip
