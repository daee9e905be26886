"""Whole games a second between bots written in Python, beside the release's engine with the same bots."""

from birdtable import core
from tests.benchmarks.measure import Figure, side_by_side
from tests.benchmarks.release import released_core


def anything(view, choices, rng):
    return rng.choice(choices)


MATCHES = (
    ("wire", [anything] * 2, {}, 300, 3),
    ("wire", [anything] * 4, {"placement": "free"}, 150, None),
    ("wire", ["perfect"] * 3, {}, 60, None),
    ("castle", ["random"] * 2, {}, 80, 3),
    ("castle", [anything] * 3, {"knock": "two", "flick": "same-turn"}, 50, None),
    ("castle", ["random"] * 5, {}, 30, None),
)
HOUSE_RULES = (
    ("wire", [anything] * 3, {"stall": 20, "flocks": 2}, 150),
    ("castle", ["careful"] * 4, {"size": 9, "die": "red,red,blue,wild,wild,white"}, 30),
)


def playing(engine, game, bots, rules, games):
    return lambda: sum(end.turns for end in engine.simulate(game, bots, games, seed=1, rules=rules))


def run():
    for game, bots, rules, games, target in MATCHES:
        now, then = side_by_side(*(playing(engine, game, bots, rules, games) for engine in (core, released_core())))
        yield Figure(
            f"{game}, {len(bots)} × {getattr(bots[0], '__name__', bots[0])} {rules or ''}", games / now, "games/s"
        )
        yield Figure("  to the release", then / now, "×", at_least=target)
    for game, bots, rules, games in HOUSE_RULES:
        (now,) = side_by_side(playing(core, game, bots, rules, games))
        yield Figure(f"{game}, {len(bots)} seats, {', '.join(rules)}", games / now, "games/s")
