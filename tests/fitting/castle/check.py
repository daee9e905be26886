"""Holds the compiled engine and evaluator to those of `core/`, whose weights must be the same."""

import numpy as np

from birdtable.core import WAIT, castle
from birdtable.core.castle.cards import POWERS, STRUCTURES
from birdtable.core.castle.notation import read
from birdtable.core.engine import play_out
from birdtable.core.evaluation import win_chances
from tests.fitting.castle import engine
from tests.fitting.castle.evaluator import ONLOOKER, add_chances
from tests.fitting.settings import first_position

KINDS = (*POWERS, "roll", "flick", "end", "drop", "draw", WAIT)


def as_numbers(text, after):
    move = read(text)
    target = move.seat - 1 if move.kind in ("reroll", "skip") else move.target - 1
    match move.kind:
        case "roll":
            return engine.ROLL, 0, len(after.turn.knocked)
        case "flick":
            return engine.FLICK, 0, int(move.names[0] == "hit")
        case "plus":
            return engine.PLUS, target, STRUCTURES.index(move.names[0])
        case "drop":
            return engine.DROP, POWERS.index(move.names[0]), 0
        case "draw":
            return engine.DRAW, 0, POWERS.index(move.names[0])
    return KINDS.index(move.kind), target, 0


def check(net, rng):
    for _ in range(100):
        first = first_position("castle", rng, usual=0.2)
        game, rules = engine.array_of(first), engine.rules_of(first.rules, len(first.seats))
        for move, state in play_out(first, [castle.find_bot("random", None)] * len(first.seats), rng):
            game, seat = engine.step(game, rules, *as_numbers(move, state)), rng.choice((None, *state.seats))
            view, found = castle.observe(state, seat), np.zeros(len(state.seats))
            if not castle.evaluator.is_exact(castle.evaluator.position(view)):
                add_chances(found, 1.0, net, game, rules, seat - 1 if seat else ONLOOKER)
                assert np.allclose(found, win_chances(view), atol=0.02), (move, view, found, win_chances(view))
