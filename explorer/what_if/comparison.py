"""The usual rules beside the changed ones, for one table of players: what is measured, and how surely.

A *round* is as many games as there are players, each of whom starts one. Rounds are independent and alike, so the
intervals come from how much they vary. A difference is taken round by round, since the two sides share their seeds.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, sqrt
from operator import sub
from statistics import fmean
from typing import NamedTuple

from birdtable.explorer.simulation.intervals import Z
from birdtable.explorer.what_if.games import COMPARED, SLOW_BOTS
from birdtable.explorer.what_if.plan import Plan
from birdtable.explorer.what_if.series import Outcome, series_of

GAMES, SLOW_GAMES = 20_000, 600
"""Under each set of rules. The first number puts any difference between two shares within a point."""


class Estimate(NamedTuple):
    value: float
    margin: float  # half of its 95% interval; 0 if the value is exact

    @classmethod
    def of(cls, totals: Counter[float], games: int) -> "Estimate":
        """The mean for a game, from how many rounds of so many games had each total.

        What has not happened in n games may still have a chance of 3/n, so no margin is less than that.

        >>> Estimate.of(Counter({0: 150}), games=2)
        Estimate(value=0.0, margin=0.01)
        """
        rounds = totals.total()
        mean = sum(total * count for total, count in totals.items()) / rounds
        variance = sum((total - mean) ** 2 * count for total, count in totals.items()) / max(1, rounds - 1)
        return cls(mean / games, sqrt(Z**2 * variance / rounds + (3 / rounds) ** 2) / games)

    @property
    def sign(self) -> int:
        """1 or -1 if its interval lies above or below zero, else 0."""
        return (self.value > self.margin) - (self.value < -self.margin)


class Contrast(NamedTuple):
    usual: Estimate
    changed: Estimate
    difference: Estimate
    rounds: int


def _measures(plan: Plan, starter: int) -> dict[str, Callable[[Outcome], float]]:
    """What is counted in a game that this player starts. Each but `turns` is a share."""
    stronger = [seat for seat, player in enumerate(plan.seating(starter)) if player in plan.stronger]

    def won_by(*seats: int) -> Callable[[Outcome], float]:
        return lambda outcome: sum([outcome.wins[seat] for seat in seats])

    def ends_by(ending: str) -> Callable[[Outcome], float]:
        return lambda outcome: outcome.ending == ending

    return {
        "turns": lambda outcome: outcome.turns,
        "skill": won_by(*stronger),
        **{f"seat-{seat + 1}": won_by(seat) for seat in range(len(plan.bots))},
        **{ending: ends_by(ending) for ending in COMPARED[plan.game].endings},
    }


class Comparison:
    def __init__(self, plan: Plan) -> None:
        starters = range(len(plan.bots))
        self.plan, self.rounds = plan, 0  # those counted so far
        self.all_rounds = ceil((SLOW_GAMES if set(plan.bots) & set(SLOW_BOTS) else GAMES) / len(starters))
        self.sides = [[series_of(side, starter) for starter in starters] for side in (plan.as_usual(), plan)]
        self.lengths = (Counter[int](), Counter[int]())  # for each side, turns → games
        self.contrasts: dict[str, Contrast] = {}
        self._measures = [_measures(plan, starter) for starter in starters]
        self._totals = {name: [Counter[float]() for _ in range(3)] for name in self._measures[0]}
        self._exact = self._exact_values()

    def _exact_values(self) -> dict[str, float]:
        """The measures of the changed rules that are known without playing. None of the usual rules' is."""
        exact, none = COMPARED[self.plan.game].exact, (0,) * len(self.plan.bots)
        races = [race for each in self.sides[1] if (race := exact(each.match.rules, each.match.head_starts or none))]
        if not races:
            return {}
        means = list(zip(self._measures, (Outcome(race.turns, "", race.wins) for race in races), strict=True))
        names = self._totals.keys() - COMPARED[self.plan.game].endings
        return {name: fmean(measures[name](mean) for measures, mean in means) for name in names}

    def play_toward(self, rounds: int, has_time: Callable[[], bool]) -> None:
        """Play until there are so many rounds or the time is up, and count those that are whole."""
        series = [each for side in self.sides for each in side]
        while len((shortest := min(series, key=lambda each: len(each.outcomes))).outcomes) < rounds and has_time():
            shortest.play_more()
        if (whole := min(rounds, len(shortest.outcomes))) > self.rounds:
            self._count([[each.outcomes[self.rounds : whole] for each in side] for side in self.sides])
            self.rounds = whole
            self.contrasts = {name: self._contrast(name) for name in self._totals}

    def _count(self, sides: Sequence[Sequence[Sequence[Outcome]]]) -> None:
        for lengths, side in zip(self.lengths, sides, strict=True):
            lengths.update(int(outcome.turns) for outcomes in side for outcome in outcomes)
        for name, counters in self._totals.items():
            measures = [each[name] for each in self._measures]
            usual, changed = (list(map(sum, zip(*map(map, measures, side), strict=True))) for side in sides)
            for counter, totals in zip(counters, (usual, changed, map(sub, changed, usual)), strict=True):
                counter.update(totals)

    def _contrast(self, name: str) -> Contrast:
        usual, changed, difference = (Estimate.of(totals, len(self.plan.bots)) for totals in self._totals[name])
        if name in self._exact:
            changed, difference = (
                Estimate(self._exact[name], 0),
                Estimate(self._exact[name] - usual.value, usual.margin),
            )
        return Contrast(usual, changed, difference, self.rounds)
