"""Castle games of any length, for the tests and the benchmark of walkthroughs."""

from random import Random

from birdtable.core import bot, deal, play, position, step
from birdtable.core.engine import play_out


def long_castle_game(moves, seed=1):
    """Random play in which every roll misses until so many moves are made, and which is then played out."""
    record, bots, rng = deal("castle", ["Ada", "Bo"], seed=seed), [bot("castle", "random")] * 2, Random(seed)
    state, made = position(record), []
    while len(made) < moves:
        move = next(play_out(state, bots, rng))[0]
        after, events = step(state, move)
        if events[0].kind != "hit" and not after.end:
            state, made = after, [*made, move]
    return play(record.then(*made), bots, seed)
