"""Games under one set of rules with one seating, played a few at a time and kept for whoever asks next."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from birdtable.core import BadInput
from birdtable.core.engine import GAMES, play_out
from birdtable.core.simulation import first_position
from birdtable.explorer.what_if.games import COMPARED
from birdtable.explorer.what_if.plan import Plan

TRIED_FIRST, SHORT, MOST_TURNS = 16, 250, 1000
"""A batch cannot be interrupted, so the first games are played move by move, to see that their turns are few."""
BATCH = 10_000
"""The games of one batch from each starter, added up."""


@cache
def has_numpy() -> bool:
    """A browser has it only if it could fetch it."""
    return find_spec("numpy") is not None


def load_batch_engines() -> None:
    """This takes a moment, which is better spent before a question is asked."""
    if has_numpy():
        import birdtable.explorer.simulation.engines  # noqa: F401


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
        self._ending = COMPARED[plan.game].ending
        self._moves: Iterator[tuple[str, Any]] | None = None  # of a game that is under way
        self.play_more = self._play_moves
        """Adds a few moves, a game or a batch. Raises `BadInput` if a game goes on for too long."""

    def _rng(self) -> Random:
        return Random(f"{self.plan.seed} {self.starter} {len(self.outcomes)}")

    def _add(self, end: Any) -> None:
        ending = self._ending(end.end, GAMES[end.game].tally(end))
        self.outcomes.append(_outcome(end.turns, ending, tuple(seat in end.winners for seat in end.seats)))

    def _play_moves(self) -> None:
        """A slow bot's game is played in parts, so that no press waits for the whole of it."""
        moves, self._moves = self._moves, None
        if moves is None:
            rng = self._rng()
            moves = play_out(first_position(self.match, rng), self.match.bots, rng)
        for _, state in islice(moves, 4 if self.plan.is_slow else None):
            if state.turns > MOST_TURNS:
                raise BadInput("whatif.too-long", most=MOST_TURNS)
        if not state.end:
            self._moves = moves
            return
        self._add(state)
        is_short = len(self.outcomes) == TRIED_FIRST and max(each.turns for each in self.outcomes) <= SHORT
        if is_short and not self.plan.is_slow:
            self.play_more = self._play_batch if self._has_batch_engine() else self._play_game

    def _play_game(self) -> None:
        rng = self._rng()
        self._add(GAMES[self.plan.game].finish(first_position(self.match, rng), self.match.bots, rng))

    def _has_batch_engine(self) -> bool:
        if not has_numpy():
            return False
        from birdtable.explorer.simulation.engines import has_batch_engine

        return has_batch_engine(self.match)

    def _play_batch(self) -> None:
        from birdtable.explorer.simulation.engines import play_batch

        ends = list(GAMES[self.plan.game].ENDINGS)
        results = play_batch(self.match._replace(games=BATCH // len(self.plan.bots)), self._rng())
        self.outcomes += [
            _outcome(turns, self._ending(ends[end], tally), tuple(won))
            for end, turns, won, tally in zip(*(column.T.tolist() for column in results), strict=True)
        ]


series_of = lru_cache(maxsize=256)(Series)
"""The games under the usual rules serve every question about the same players."""
