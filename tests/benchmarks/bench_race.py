"""The exact race of two castles, beside icepool."""

from birdtable.core.castle import Rules
from birdtable.core.castle.race import race
from tests.benchmarks.measure import Figure, side_by_side
from tests.peers import icepool_race

CASTLE = ("red", "blue", "yellow", "black", "2x", "2x")


def run():
    assert race(CASTLE, CASTLE, Rules()) == icepool_race(CASTLE, CASTLE, Rules())
    ours, theirs = side_by_side(
        lambda: race(CASTLE, CASTLE, Rules()), lambda: icepool_race(CASTLE, CASTLE, Rules()), rounds=9
    )
    yield Figure("two castles of four birds and two 2x", 1000 * ours, "ms")
    yield Figure("the same by icepool", 1000 * theirs, "ms")
    yield Figure("icepool to ours", theirs / ours, "×", at_least=50)
