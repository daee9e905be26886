"""Castle on an array of bytes, compiled, since fitting takes tens of millions of moves. `check.py` holds it to `core/`.

The array has a row for each seat and one for the table. A card is its index in `STRUCTURES` or `POWERS`. A castle lies
back to front, so what a roll knocks out is still there for a Reroll. Seats count from 0. A move is three numbers: its
kind, its seat or target, and what chance made of it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numba import njit

from birdtable.core.castle.cards import HAND_LIMIT, POWERS, STRUCTURES
from birdtable.core.castle.features import setting
from birdtable.core.castle.odds import knock_counts

LONGEST_CASTLE = 88
SIZE, SKIPS, HAND = LONGEST_CASTLE, LONGEST_CASTLE + 1, LONGEST_CASTLE + 2
"""The columns of a seat's row, after its castle."""
TABLE, PILE, DISCARDS, STRUCTURE_PILE = -1, 0, 5, 10
MOVER, WON, AT_KING, BEGUN, PLAYED, ROLLED, KNOCKED, STANDS, FLICKED, CLOSED, WAITED = range(16, 27)
"""The columns of the table's row. `WAITED` counts the seats, from the mover, that have let a cut-in go by."""
PLUS, PIG, REROLL, BOOM, SKIP, ROLL, FLICK, END, DROP, DRAW, WAIT = range(11)
DOUBLE, NO_CARD = 5, 6


class Rules(NamedTuple):
    falls: np.ndarray  # by a castle's first card and second, the chances that 0, 1 and 2 fall
    for_seats: np.ndarray
    for_table: np.ndarray
    flick: float
    pig_one: bool
    boom_front: bool
    draws: bool
    same_turn: bool


@lru_cache(maxsize=64)
def rules_of(rules, players):
    fronts = [[(first, second) for second in STRUCTURES] + [(first,)] for first in STRUCTURES]
    falls = np.array([[knock_counts(front, rules.knock, rules.die) for front in row] for row in fronts]) / 36
    _, for_seats, for_table = setting(rules, players)
    options = rules.pig == "one", rules.boom == "front", rules.draw == "miss", rules.flick == "same-turn"
    return Rules(falls, np.array(for_seats), np.array(for_table), float(rules.flick_chance), *options)


def array_of(state):
    """A `State` at the start of a turn."""
    game = np.zeros((len(state.seats) + 1, HAND + 6), np.uint8)
    for row, castle, skips, hand in zip(game, state.castles, state.skips, state.hands, strict=False):
        row[: len(castle)] = [STRUCTURES.index(card) for card in reversed(castle)]
        row[SIZE:-1] = len(castle), skips, *map(hand.count, POWERS)
    piles = *map(state.power_pile.count, POWERS), *map(state.discards.count, POWERS)
    game[TABLE, :MOVER] = *piles, *map(state.structure_pile.count, STRUCTURES)
    game[TABLE, MOVER], game[TABLE, AT_KING] = state.next - 1, state.turn.at_king
    return game


@njit
def total(game, row, first, count=5):
    found = 0
    for column in range(first, first + count):
        found += np.int64(game[row, column])
    return found


@njit
def size(game, seat):
    return np.int64(game[seat, SIZE])


@njit
def mover(game):
    return np.int64(game[TABLE, MOVER])


@njit
def front(game, seat, cards):
    """The first two cards of a castle of which so many `cards` stand."""
    return np.int64(game[seat, cards - 1]), np.int64(game[seat, cards - 2]) if cards > 1 else NO_CARD


@njit
def owed(game, rules):
    seat = mover(game)
    if game[TABLE, CLOSED]:
        return DROP if total(game, seat, HAND) == HAND_LIMIT else DRAW
    if game[seat, SIZE]:
        return END if game[TABLE, ROLLED] else ROLL
    return FLICK if not game[TABLE, FLICKED] and (game[TABLE, AT_KING] or rules.same_turn) else END


@njit
def _give_turn(game, seat):
    while game[seat, SKIPS] and game[seat, SIZE]:
        game[seat, SKIPS] -= 1
        seat = (seat + 1) % (len(game) - 1)
    game[seat, SKIPS], game[TABLE, AT_KING:WAITED] = 0, 0
    game[TABLE, MOVER], game[TABLE, AT_KING] = seat, not game[seat, SIZE]


@njit
def _add(game, seat, card):
    game[seat, game[seat, SIZE]] = card
    game[seat, SIZE] += 1


@njit
def _remove(game, seat, at):
    game[seat, SIZE] -= 1
    for index in range(at, size(game, seat)):
        game[seat, index] = game[seat, index + 1]


@njit
def step(before, rules, kind, target, outcome):
    game, seat, players = before.copy(), mover(before), len(before) - 1
    game[TABLE, WAITED] = (target - seat) % players + 1 if kind == WAIT else 0
    if kind <= SKIP or kind == DROP:
        card = target if kind == DROP else kind
        game[target if kind in (REROLL, SKIP) else seat, HAND + card] -= 1
        game[TABLE, DISCARDS + card] += 1
    if kind in (PLUS, PIG, BOOM):
        game[TABLE, BEGUN], game[TABLE, PLAYED], game[TABLE, STANDS] = 1, 1, 0
    if kind == PLUS:
        _add(game, target, outcome)
        game[TABLE, STRUCTURE_PILE + outcome] -= 1
    elif kind == PIG:
        for at in range(size(game, seat) - 1, -1, -1):
            if game[seat, at] == DOUBLE:
                _remove(game, seat, at)
                _add(game, target, DOUBLE)
                if rules.pig_one:
                    break
    elif kind == BOOM:
        _remove(game, seat, size(game, seat) - 1 - target)
    elif kind == REROLL:
        game[seat, SIZE] += game[TABLE, KNOCKED]
        game[TABLE, AT_KING], game[TABLE, ROLLED:WAITED] = 0, 0
    elif kind == SKIP:
        game[seat, SKIPS] += 1
        _give_turn(game, seat)
    elif kind == ROLL:
        game[seat, SIZE] -= outcome
        game[TABLE, BEGUN], game[TABLE, ROLLED], game[TABLE, KNOCKED], game[TABLE, STANDS] = 1, 1, outcome, 1
    elif kind == FLICK:
        game[TABLE, BEGUN], game[TABLE, STANDS], game[TABLE, FLICKED], game[TABLE, WON] = 1, 0, 1, outcome
    elif kind == END and game[TABLE, ROLLED] and not game[TABLE, KNOCKED] and rules.draws:
        game[TABLE, STANDS], game[TABLE, CLOSED] = 0, 1
    elif kind in (END, DRAW):
        if kind == DRAW:
            if not total(game, TABLE, PILE):
                game[TABLE, PILE:DISCARDS] = before[TABLE, DISCARDS:STRUCTURE_PILE]
                game[TABLE, DISCARDS:STRUCTURE_PILE] = 0
            game[TABLE, PILE + outcome] -= 1
            game[seat, HAND + outcome] += 1
        _give_turn(game, (seat + 1) % players)
    return game


@njit
def odds(game, rules, kind, outcome):
    """The chance of one of the `OUTCOMES` of a kind of move: the cards that fall, a hit, or the card that comes."""
    if kind == ROLL:
        first, second = front(game, mover(game), size(game, mover(game)))
        return rules.falls[first, second, outcome] if outcome < 3 else 0.0
    if kind == FLICK:
        return (1 - rules.flick) * (outcome == 0) + rules.flick * (outcome == 1)
    if kind == PLUS:
        return game[TABLE, STRUCTURE_PILE + outcome] / total(game, TABLE, STRUCTURE_PILE, 6)
    if kind == DRAW:
        pile = PILE if total(game, TABLE, PILE) else DISCARDS
        return game[TABLE, pile + outcome] / total(game, TABLE, pile) if outcome < 5 else 0.0
    return 1.0 * (outcome == 0)


OUTCOMES = 6
