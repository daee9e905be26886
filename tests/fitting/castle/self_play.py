"""`best` plays castle against itself, compiled, and each view gets the chances that the net should have found there."""

import numpy as np
import torch
from numba import njit

from tests.fitting.castle.engine import (
    DRAW,
    FLICK,
    LONGEST_CASTLE,
    OUTCOMES,
    PLUS,
    ROLL,
    SIZE,
    TABLE,
    WAIT,
    WAITED,
    WON,
    Rules,
    array_of,
    mover,
    odds,
    rules_of,
    step,
)
from tests.fitting.castle.evaluator import (
    ONLOOKER,
    SEAT_FEATURES,
    add_chances,
    after_choice,
    best,
    describe,
    played_out,
    prompt,
)
from tests.fitting.settings import first_position

SLIPS = (0.02, 0.05, 0.05, 0.1, 0.3)
"""A game's share of choices that are made at random, so that the net also meets positions that `best` avoids."""
LONGEST_GAME = 300


@njit
def _played(net, game, rules, slips):
    """Each position of a game, with the best choice there, whether that was made, and its outcome."""
    steps = []
    while not game[TABLE, WON] and len(steps) < LONGEST_GAME and game[:TABLE, SIZE].max() < LONGEST_CASTLE // 2:
        seat, choices = prompt(game, rules)
        chosen = best(net, game, rules, seat, choices)
        made = choices[np.random.randint(len(choices))] if np.random.random() < slips else chosen
        outcome, left = -1, np.random.random() * 0.999999
        while left >= 0:
            outcome += 1
            left -= odds(game, rules, made[0], outcome)
        steps.append((game, chosen, made == chosen, outcome))
        game = step(game, rules, made[0], made[1], outcome)
    return steps, game


@njit
def _game(net, game, rules, slips, trace, rows, targets, at):
    """Plays a game, and writes down how two seats and sometimes an onlooker saw it. Returns where to write next."""
    (steps, last), players = _played(net, game, rules, slips), len(game) - 1
    watchers = np.random.permutation(players + 1)[:3] - 1  # -1 is the onlooker
    for watcher in watchers[watchers >= (ONLOOKER if np.random.random() < 0.3 else 0)]:
        target = np.zeros(players)
        add_chances(target, 1.0, net, last, rules, watcher)
        for game, (kind, aim), was_made, outcome in steps[::-1]:
            if not was_made:
                target = after_choice(net, game, rules, watcher, kind, aim)[OUTCOMES]
            elif kind in (ROLL, FLICK, PLUS) or (kind == DRAW and watcher == mover(game)):
                chances = after_choice(net, game, rules, watcher, kind, aim)
                target = chances[OUTCOMES] + trace * (target - chances[outcome])
            waited = game[TABLE, WAITED]
            is_seen = not waited or (mover(game) + waited - 1) % players == watcher  # nobody sees another seat wait
            if is_seen and played_out(game, rules, watcher) == WAIT:
                describe(game, rules, watcher, rows[at])
                targets[at] = target
                at += 1
    return at


@njit
def _game_from(net, game, falls, for_seats, for_table, flick, options, slips, trace, rows, targets, at):
    rules = Rules(falls, for_seats, for_table, flick, options[0], options[1], options[2], options[3])
    return _game(net, game, rules, slips, trace, rows, targets, at)


def samples(net, count, trace, rng, usual=0.5):
    """A part for each number of seats: the rows of features, and their targets."""
    room, written = count + 3 * LONGEST_GAME, dict.fromkeys(range(2, 6), 0)
    rows = {players: np.zeros((room, players + 1, SEAT_FEATURES), np.float32) for players in written}
    targets = {players: np.zeros((room, players), np.float32) for players in written}
    while sum(written.values()) < count:
        state = first_position("castle", rng, usual)
        players = len(state.seats)
        rules = rules_of(state.rules, players)
        written[players] = _game_from(
            net, array_of(state), *rules[:4], rules[4:], rng.choice(SLIPS), trace,
            rows[players], targets[players], written[players],
        )  # fmt: skip
    return [
        (torch.from_numpy(rows[players][:end]).half(), torch.tensor(targets[players][:end]))
        for players, end in written.items()
    ]
