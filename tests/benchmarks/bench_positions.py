"""The odds of the costliest positions that can be found, beside those of a fresh deal. No answer is cached.

Wire's are sought by hill climbing on the time taken, and among the positions of real games.
Castle's share out the whole structure deck, from evenly to all in one castle, with and without skips owed.
"""

from functools import partial
from random import Random

from birdtable.core import BadInput, Record, as_position, deal, observe, odds, position
from birdtable.core.castle import odds as castle_odds
from birdtable.core.castle import race
from birdtable.core.castle.cards import STRUCTURES
from birdtable.core.castle.setup import MOST_SKIPS
from birdtable.core.wire import counting
from birdtable.core.wire.cards import BACKS
from tests.benchmarks.measure import Figure, side_by_side
from tests.support import NAMES, random_game

DEALS, CLIMBS, STEPS = 41, 4, 250
CACHES = (counting._count, castle_odds.steps_of, castle_odds._mean, race._still_playing)


def uncached(view):
    for cache in CACHES:
        cache.cache_clear()
    odds(view)


def cost(record, rounds=3):
    return side_by_side(partial(uncached, observe(position(record))), rounds=rounds)[0]


def climbed(seed):
    """A deal whose faces are changed one at a time, for as long as that makes its odds slower."""
    rng, record = Random(seed), deal("wire", NAMES[:2], seed=seed)
    faces, highest = [card[:2] for card in record.setup["table"]], 0
    for _ in range(STEPS):
        at = rng.randrange(len(faces))
        changed = [*faces[:at], rng.choice(BACKS[faces[at]]), *faces[at + 1 :]]
        try:
            seconds = cost(Record("wire", NAMES[:2], {"table": changed}))
        except BadInput:
            continue
        if seconds > highest:
            faces, highest = changed, seconds
    return Record("wire", NAMES[:2], {"table": faces})


def wire_positions():
    yield from map(climbed, range(CLIMBS))
    for seed in range(60):
        record = random_game("wire", seed)
        yield from (as_position(record.upto(count)) for count in range(0, len(record.moves), 3))


def castle_positions(players):
    cards = Random(1).sample(STRUCTURES * 6, 36)
    for first in range(36 // players, 37, 2):
        rest = cards[first:]
        castles = [cards[:first], *(rest[seat :: players - 1] for seat in range(players - 1))]
        for knock in ("one", "two"):
            for skips in (0, MOST_SKIPS):
                setup = {"castles": castles, "hands": [[]] * players, "skips": [0, *[skips] * (players - 1)]}
                yield Record("castle", NAMES[:players], setup, {"knock": knock})


def compared(what, game, players, positions):
    deals = [deal(game, NAMES[:players], seed=seed) for seed in range(DEALS)]
    typical = sorted(deals, key=cost)[DEALS // 2]
    suspects = sorted(positions, key=cost)[-5:]
    works = [partial(uncached, observe(position(record))) for record in (typical, *suspects)]
    fresh, *others = side_by_side(*works, rounds=25)
    yield Figure(f"{what}: the median fresh deal", 1000 * fresh, "ms")
    yield Figure("  the worst position found", 1000 * max(others), "ms")
    yield Figure("  the worst to the fresh deal", max(others) / fresh, "×", under=5)


def run():
    yield from compared("wire", "wire", 2, wire_positions())
    for players in (2, 5):
        yield from compared(f"castle, {players} players", "castle", players, castle_positions(players))
