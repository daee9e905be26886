"""Games a second: the numpy batch, with its frame built, beside the engine game by game."""

from functools import partial

from birdtable import core, explorer
from tests.benchmarks.measure import Figure, side_by_side

BATCH, ENGINE = 300_000, 400


def on_engine(game, bots):
    return list(core.simulate(game, bots, ENGINE, seed=1))


def run():
    for game, name, target in (("wire", "random", 60), ("wire", "memory-4", None), ("castle", "random", 80)):
        bots = [name, name]
        batch, engine = side_by_side(partial(explorer.simulate, game, bots, BATCH, 1), partial(on_engine, game, bots))
        yield Figure(f"{game} {name}, batch", BATCH / batch, "games/s")
        yield Figure(f"{game} {name}, engine", ENGINE / engine, "games/s")
        yield Figure(f"{game} {name}, batch to engine", BATCH / batch / (ENGINE / engine), "×", at_least=target)
