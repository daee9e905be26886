"""Games under one set of rules with one seating, played a few at a time and kept for whoever asks next."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from random import Random
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.core.engine import GAMES, play_out
from birdtable.core.simulation import first_position
from birdtable.explorer.what_if.games import COMPARED
from birdtable.explorer.what_if.plan import Plan

HAS_NUMPY = find_spec("numpy") is not None
"""A browser has none, and so no batch engine."""
TRIED_FIRST, BATCH = 32, 2500
LONGEST_FOR_A_BATCH, MOST_TURNS = 250, 1000
"""A batch cannot be interrupted, so the first games are played one by one to see that they are short."""


class Outcome(NamedTuple):
    turns: float
    ending: str
    wins: tuple[float, ...]  # by seat, with a tie split


@cache  # equal outcomes are then one object, and a game takes 8 bytes to keep
def _outcome(turns: int, ending: str, won: tuple[bool, ...]) -> Outcome:
    return Outcome(turns, ending, tuple(has_won / sum(won) for has_won in won))


class Series:
    """Its nth game has the same seed under any rules, so that two series differ by the rules more than by luck."""

    def __init__(self, plan: Plan, starter: int) -> None:
        self.plan, self.starter, self.match = plan, starter, plan.match(starter)
        self.outcomes: list[Outcome] = []
        self._ending, self._in_batches = COMPARED[plan.game].ending, False

    def play_more(self) -> None:
        """One more game, or one more batch. Raises `BadInput` if a game goes on for too long."""
        rng = Random(f"{self.plan.seed} {self.starter} {len(self.outcomes)}")
        self.outcomes += list(self._batch(rng)) if self._in_batches else [self._game(rng)]
        if HAS_NUMPY and len(self.outcomes) == TRIED_FIRST:
            from birdtable.explorer.simulation.engines import has_batch_engine

            is_short = max(outcome.turns for outcome in self.outcomes) <= LONGEST_FOR_A_BATCH
            self._in_batches = is_short and has_batch_engine(self.match)

    def _game(self, rng: Random) -> Outcome:
        for _, state in play_out(first_position(self.match, rng), self.match.bots, rng):
            if state.turns > MOST_TURNS:
                raise BadInput("whatif.too-long", most=MOST_TURNS)
        ending = self._ending(state.end, GAMES[state.game].tally(state))
        return _outcome(state.turns, ending, tuple(seat in state.winners for seat in state.seats))

    def _batch(self, rng: Random) -> Iterator[Outcome]:
        from birdtable.explorer.simulation.engines import play_batch

        ends = list(GAMES[self.plan.game].ENDINGS)
        results = play_batch(self.match._replace(games=BATCH), rng)
        for end, turns, won, tally in zip(*(column.T.tolist() for column in results), strict=True):
            yield _outcome(turns, self._ending(ends[end], tally), tuple(won))


series_of = lru_cache(maxsize=256)(Series)
"""The games under the usual rules serve every question about the same players."""
