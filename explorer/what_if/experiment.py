"""A plan being played out, a short slice of work at a time. This runs where `runners.py` says."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from time import perf_counter

from birdtable.explorer.ui.table import Table, to_csv
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.comparison import Comparison, Contrast
from birdtable.explorer.what_if.games import COMPARED
from birdtable.explorer.what_if.plan import Plan
from birdtable.explorer.what_if.series import TRIED_FIRST

SLICE_SECONDS = 0.1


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
        self.comparisons = list(map(Comparison, dict.fromkeys([plan, plan.with_unequal_players()])))

    @property
    def games(self) -> int:
        return 2 * len(self.plan.bots) * sum(each.rounds for each in self.comparisons)

    def play_slice(self) -> Iterator[Findings]:
        """Play for one slice of time, or until there is a first picture. Raises `BadInput` if a game is too long."""
        deadline, is_new = perf_counter() + SLICE_SECONDS, not self._has_findings
        while unfinished := [each for each in self.comparisons if each.rounds < each.all_rounds]:
            least_sure = max(unfinished, key=self._margin)
            rounds = min(least_sure.all_rounds, max(TRIED_FIRST, 2 * least_sure.rounds))
            least_sure.play_toward(rounds, lambda: perf_counter() < deadline)
            if self._has_findings:
                yield self._findings()
            if perf_counter() >= deadline or (is_new and self._has_findings):
                return
        yield self._findings()

    @property
    def _has_findings(self) -> bool:
        return all(each.rounds for each in self.comparisons)

    def _margin(self, comparison: Comparison) -> float:
        """The widest margin of a share that the page takes from it."""
        names = comparison.contrasts.keys() - {"turns"} if comparison.plan == self.plan else {"skill"}
        found = [contrast for name, contrast in comparison.contrasts.items() if name in names]
        return max((max(each.usual.margin, each.changed.margin) for each in found), default=inf)

    def _findings(self) -> Findings:
        main, unequal = self.comparisons[0], self.comparisons[-1]
        return Findings(
            self.plan,
            main.contrasts | {"skill": unequal.contrasts["skill"]},
            tuple(lengths.copy() for lengths in main.lengths),
            self.games,
            sum(each.rounds for each in self.comparisons) / sum(each.all_rounds for each in self.comparisons),
        )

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


def play_slice(plan: Plan) -> list[Findings]:
    return list(experiment_of(plan).play_slice())


@lru_cache(maxsize=4)
def games_csv(plan: Plan, least: int, lang: str) -> bytes:
    """The games so far, which are at least so many. Those of an experiment long forgotten are played again."""
    while experiment_of(plan).games < least:
        play_slice(plan)
    return to_csv(experiment_of(plan).games_table(), Words(lang))
