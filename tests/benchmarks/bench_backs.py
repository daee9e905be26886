"""All backs of a fresh deal, beside a plain count by a dictionary of tuples. No deal's answer is cached."""

from functools import partial

from birdtable.core import deal, observe, position
from birdtable.core.wire import counting
from birdtable.core.wire.odds import backs
from tests.benchmarks.measure import Figure, side_by_side
from tests.peers import plain_backs

DEALS, MORE_DEALS = 100, 5000


def fresh(seed):
    return observe(position(deal("wire", ["A", "B"], seed=seed)))


def uncached(view):
    counting._count.cache_clear()
    return backs(view)


def run():
    views = [fresh(seed) for seed in range(DEALS)]
    assert all(uncached(view) == plain_backs(view) for view in views)
    times = side_by_side(lambda: list(map(uncached, views)), lambda: list(map(plain_backs, views)), rounds=9)
    ours, plain = (seconds / DEALS for seconds in times)
    worst = max(side_by_side(partial(uncached, fresh(seed)), rounds=3)[0] for seed in range(MORE_DEALS))
    yield Figure(f"mean of {DEALS} deals", 1000 * ours, "ms")
    yield Figure("the same by a dictionary of tuples", 1000 * plain, "ms")
    yield Figure("the dictionary to ours", plain / ours, "×", at_least=15)
    yield Figure(f"worst of {MORE_DEALS:,} deals", 1000 * worst, "ms", under=2)
