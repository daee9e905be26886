"""How often `best` wins, from each seat in turn, and how long the evaluator takes."""

import time
from statistics import fmean

from birdtable.core import bot, deal, evaluate, observe, play, replay, review, simulate
from birdtable.explorer import wilson
from tests.benchmarks.measure import Figure, cpu_seconds
from tests.benchmarks.release import RELEASE, released_core

MATCHES = (
    ("wire", RELEASE, 2, 1200, 55),
    ("wire", RELEASE, 4, 200, None),
    ("wire", "perfect", 2, 100, 93),
    ("castle", RELEASE, 2, 6000, 55),
    ("castle", RELEASE, 5, 500, None),
    ("castle", "random", 2, 1000, 60),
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
    return wins, fmean(thinking)


def speeds(game, seats):
    records = [play(deal(game, ["Ada"] * seats, seed=seed), ["best"] * seats, seed) for seed in range(10)]
    views = [observe(moment.state, 1) for record in records for moment in replay(record)]
    chance = cpu_seconds(lambda: [evaluate(view) for view in views]) / len(views)
    yield Figure(f"{game}, {seats} seats: a chance", 1000 * chance, "ms", under=1)
    yield Figure("  the slowest of 10 reviews", max(cpu_seconds(lambda r=r: review(r)) for r in records), "s", under=1)


def run():
    for game, name, seats, games, target in MATCHES:
        other = released_core().bot(game, "best") if name == RELEASE else name
        wins, thinking = match(game, other, seats, games)
        low, high = wilson(wins, games)
        what = f"{game}, {seats} seats, against {name}, {games:,} games ({low:.1%} to {high:.1%})"
        yield Figure(what, 100 * wins / games, "%", at_least=target)
        yield Figure("  a decision, on average", 1000 * thinking, "ms", under=2)
    for game, seats in (("wire", 2), ("wire", 4), ("castle", 2), ("castle", 5)):
        yield from speeds(game, seats)
