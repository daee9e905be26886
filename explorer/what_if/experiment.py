"""A plan being played out, a short slice of work at a time. Everyone who asks the same question shares one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from threading import Lock
from time import perf_counter

from birdtable.core import BadInput
from birdtable.explorer.ui.table import Table
from birdtable.explorer.what_if.comparison import Comparison, Contrast
from birdtable.explorer.what_if.games import COMPARED
from birdtable.explorer.what_if.plan import Plan

SLICE_SECONDS, PATIENCE_SECONDS = 0.1, 0.25
FIRST_ROUNDS = 16
_PLAYING = Lock()
"""One slice runs at a time in a process. More would be no faster, and would keep every other page waiting."""


@dataclass(frozen=True, eq=False)
class Findings:
    """What an experiment had found at one moment."""

    plan: Plan
    contrasts: Mapping[str, Contrast]  # by measure
    lengths: tuple[Counter[int], ...]  # for the usual rules and the changed ones, turns → games
    games: int  # in all
    progress: float  # from 0 to 1

    def contrast(self, asked: str) -> Contrast:
        """That of `turns`, `ending`, `first` or `skill`."""
        return self.contrasts[{"ending": COMPARED[self.plan.game].endings[0], "first": "seat-1"}.get(asked, asked)]


class Experiment:
    """One set of games serves every measure, unless all play alike: then skill takes a second set."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.comparisons: list[Comparison] = []
        self.history: list[Findings] = []  # the latest, and before it one for each doubling of the games
        self.problem: BadInput | None = None

    @property
    def is_over(self) -> bool:
        return self.problem is not None or (bool(self.history) and self.history[-1].progress == 1)

    def work(self) -> None:
        """Play for one slice of time, unless others keep the process busy for too long."""
        if self.is_over or not _PLAYING.acquire(timeout=PATIENCE_SECONDS):
            return
        try:
            self._play_until(perf_counter() + SLICE_SECONDS)
        except BadInput as error:
            self.problem = error
        finally:
            _PLAYING.release()

    def _play_until(self, deadline: float) -> None:
        if not self.comparisons:
            self.comparisons = list(map(Comparison, dict.fromkeys([self.plan, self.plan.with_unequal_players()])))
        while not self.is_over and perf_counter() < deadline:
            least_sure = max((each for each in self.comparisons if each.rounds < each.all_rounds), key=self._margin)
            rounds = min(least_sure.all_rounds, max(FIRST_ROUNDS, 2 * least_sure.rounds))
            least_sure.play_toward(rounds, lambda: perf_counter() < deadline)
            if all(each.rounds for each in self.comparisons):
                self._note_findings()

    def _margin(self, comparison: Comparison) -> float:
        """The widest margin of a share that the page takes from it."""
        names = comparison.contrasts.keys() - {"turns"} if comparison.plan == self.plan else {"skill"}
        found = [contrast for name, contrast in comparison.contrasts.items() if name in names]
        return max((max(each.usual.margin, each.changed.margin) for each in found), default=inf)

    def _note_findings(self) -> None:
        main, unequal = self.comparisons[0], self.comparisons[-1]
        rounds = sum(each.rounds for each in self.comparisons)
        latest = Findings(
            self.plan,
            main.contrasts | {"skill": unequal.contrasts["skill"]},
            tuple(lengths.copy() for lengths in main.lengths),
            2 * rounds * len(self.plan.bots),
            rounds / sum(each.all_rounds for each in self.comparisons),
        )
        has_doubled = len(self.history) < 2 or self.history[-1].games >= 2 * self.history[-2].games
        self.history = [*(self.history if has_doubled else self.history[:-1]), latest]

    def games_table(self) -> Table:
        """A row for each game counted so far."""
        seats = range(1, len(self.plan.bots) + 1)
        columns = ["rules", "round", *(f"bot_{n}" for n in seats), "turns", "end", *(f"win_{n}" for n in seats)]
        return Table(columns, [row for comparison in self.comparisons for row in _rows(comparison)])


def _rows(comparison: Comparison) -> Iterator[tuple[object, ...]]:
    plan, rounds = comparison.plan, comparison.rounds
    for rules, side in zip(("usual", "changed"), comparison.sides, strict=True):
        for series in side:
            bots = [plan.bots[player] for player in plan.seating(series.starter)]
            for number, (turns, ending, wins) in enumerate(series.outcomes[:rounds], 1):
                yield rules, number, *bots, turns, ending, *wins


experiment_of = lru_cache(maxsize=64)(Experiment)
