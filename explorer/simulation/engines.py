"""Which batch engine plays a match. This needs numpy, and not polars."""

from random import Random

from numpy.random import default_rng

from birdtable.core.simulation import Match
from birdtable.explorer.simulation import castle_batch, wire_batch
from birdtable.explorer.simulation.batch import BatchEngine, Results

BATCH_ENGINES: dict[str, BatchEngine] = {"wire": wire_batch, "castle": castle_batch}
"""A game without one is played on the core engine, as are the bots and rules that its batch engine does not know."""


def has_batch_engine(match: Match) -> bool:
    engine, rules = BATCH_ENGINES.get(match.game), match.rules
    changed = {name for name, usual in rules._field_defaults.items() if getattr(rules, name) != usual}
    return engine is not None and engine.covers(match.bots) and changed <= set(engine.KNOWN_RULES)


def play_batch(match: Match, seeds: Random) -> Results:
    """All of a match's games at once."""
    return BATCH_ENGINES[match.game].play_match(match, default_rng(seeds.getrandbits(128)))
