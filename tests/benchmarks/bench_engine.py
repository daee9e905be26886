"""Moves a second in random playouts: the wire engine beside OpenSpiel's games. Needs the `bench` extra.

Both sides do the same work for a move: list the legal ones, pick one at random, apply it. Dealing is timed too:
OpenSpiel's chance moves, drawn by their weights, count as moves, and wire's shuffle counts as none.
"""

from functools import partial
from random import Random

import open_spiel.python.games  # noqa: F401  (registers them)
import pyspiel

from birdtable.core import wire
from birdtable.core.wire import choices, step
from birdtable.core.wire.state import shuffled
from tests.benchmarks.measure import Figure, side_by_side

MOVES = 10_000
PEERS = (
    "python_tic_tac_toe",
    "python_kuhn_poker",
    "python_liars_poker",
    "python_block_dominoes",
    "python_team_dominoes",
    "python_hangman",
    "python_ant_foraging",
    "python_iterated_prisoners_dilemma",
)


def ours():
    rng, rules, state = Random(1), wire.Rules(), None
    for _ in range(MOVES):
        if state is None or state.end:
            state = shuffled(rules, 2, rng)
        legal = choices(state, state.next)
        state, _ = step(state, legal[int(rng.random() * len(legal))])


def theirs(game):
    rng, state = Random(1), game.new_initial_state()
    at_once = game.get_type().dynamics == pyspiel.GameType.Dynamics.SIMULTANEOUS
    for _ in range(MOVES):
        if state.is_terminal():
            state = game.new_initial_state()
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        elif at_once and state.is_simultaneous_node():
            state.apply_actions([rng.choice(state.legal_actions(player)) for player in range(game.num_players())])
        else:
            legal = state.legal_actions()
            state.apply_action(legal[int(rng.random() * len(legal))])


def run():
    names = (*PEERS, "pig")
    mine, *times = side_by_side(ours, *(partial(theirs, pyspiel.load_game(name)) for name in names), rounds=40)
    yield Figure("wire", MOVES / mine, "moves/s")
    for name, seconds in zip(names, times, strict=True):
        yield Figure(f"OpenSpiel {name}" + " (C++)" * (name == "pig"), MOVES / seconds, "moves/s")
    yield Figure("wire to the fastest in Python", min(times[:-1]) / mine, "×", at_least=3)
