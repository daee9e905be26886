"""What the bot `careful` chooses in many two-player games at once. `core/castle/bots.py` has its reasons."""

import numpy as np

from birdtable.explorer.simulation.batch import Array
from birdtable.explorer.simulation.castle_tables import (
    BOOM,
    DOUBLE_CODE,
    HANDS,
    IS_FULL,
    PIG,
    PLUS,
    REROLL,
    SKIP,
    Tables,
)

DROPS = np.array([min(hand, key=(PIG, REROLL, SKIP, PLUS, BOOM).index, default=0) for hand in HANDS], np.int16)
"""By a hand's number, the card that it drops."""


def wants_to_reroll(tables: Tables, seat: int, roller: int, fallen: Array) -> Array:
    """`fallen` is how many cards the roll would knock out."""
    size = tables.sizes[roller]
    can_boom = tables.holds(seat, BOOM) & ~tables.played
    wants: Array = (fallen == 0) & (size == 1) & ~can_boom if seat == roller else fallen == size
    return wants


def before_roll(tables: Tables, seat: int, playable: dict[int, Array]) -> dict[int, Array]:
    """Card → the games in which it is played, of those in which it is `playable`."""
    return {PIG: playable[PIG] & (tables.castles[seat] & 7 == DOUBLE_CODE)}


def before_end(tables: Tables, seat: int, playable: dict[int, Array]) -> dict[int, Array]:
    """The same, when nothing is left of the turn but its end."""
    rules, birds = tables.rules, tables.birds(tables.castles[seat])
    threat = tables.sizes[1 - seat] <= (2 if rules.flick == "same-turn" else 0)
    must_drop = IS_FULL.take(tables.hands[seat]) & tables.missed & (rules.draw == "miss")
    can_boom_a_bird = (birds if rules.boom == "any" else birds & 1) != 0
    preferences = (
        (PIG, threat | (birds == 0)),
        (PLUS, threat),
        (BOOM, can_boom_a_bird | ~tables.holds(seat, PIG)),
        *((card, must_drop) for card in (PLUS, PIG, BOOM)),
    )
    plays, undecided = {card: np.zeros(len(tables), bool) for card in playable}, np.ones(len(tables), bool)
    for card, wanted in preferences:
        plays[card] |= undecided & wanted & playable[card]
        undecided &= ~plays[card]
    return plays


def boom_position(tables: Tables, seat: int, games: Array) -> Array:
    """That of the rearmost bird that a Boom may take, or else the front."""
    birds, position = tables.birds(tables.castles[seat].take(games)), np.zeros(len(games), np.int16)
    while tables.rules.boom == "any" and (birds := birds >> 3).any():
        position += birds != 0
    return position
