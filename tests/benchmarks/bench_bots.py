"""How often `best` wins, from each seat in turn, and how long it thinks."""

import time

from birdtable.core import bot, simulate
from birdtable.explorer import wilson
from tests.benchmarks.measure import Figure

MATCHES = (
    ("wire", "perfect", 2, 2000, 93),
    ("wire", "perfect", 3, 600, None),
    ("wire", "perfect", 4, 600, None),
    ("castle", "random", 2, 20_000, 60),
    ("castle", "random", 5, 3000, None),
)


def match(game, other, seats, games):
    best, thinking = bot(game, "best"), []

    def timed(*given):
        started = time.process_time()
        choice = best(*given)
        thinking.append(time.process_time() - started)
        return choice

    wins = 0
    for mine in range(1, seats + 1):
        bots = [timed if seat == mine else other for seat in range(1, seats + 1)]
        wins += sum((mine in end.winners) / len(end.winners) for end in simulate(game, bots, games // seats, seed=mine))
    return wins, sorted(thinking)


def run():
    for game, other, seats, games, target in MATCHES:
        wins, thinking = match(game, other, seats, games)
        low, high = wilson(wins, games)
        what = f"{game}, {seats} seats, against {other}, {games:,} games ({low:.1%} to {high:.1%})"
        yield Figure(what, 100 * wins / games, "%", at_least=target)
        if game == "wire":
            yield Figure("  a move, on average", 1000 * sum(thinking) / len(thinking), "ms", under=10)
            yield Figure("  99 moves in 100, at most", 1000 * thinking[len(thinking) * 99 // 100], "ms")
