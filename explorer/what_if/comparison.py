"""The usual rules beside the changed ones, for one table of players: what is measured, and how surely.

A *round* is as many games as there are players, each of whom starts one. Rounds are independent and alike, so the
intervals come from how much they vary. A difference is taken round by round, since the two sides share their seeds.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import ceil, sqrt
from operator import sub
from typing import NamedTuple

from birdtable.explorer.simulation.intervals import Z
from birdtable.explorer.what_if.games import COMPARED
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


def _measures(plan: Plan, starter: int, outcomes: Sequence[Outcome]) -> dict[str, Iterable[float]]:
    """What is counted in each of some games that this player starts. Each measure but `turns` is a share."""
    turns, endings, wins = zip(*outcomes, strict=True)
    by_seat = list(zip(*wins, strict=True))
    stronger = [won for won, player in zip(by_seat, plan.seating(starter), strict=True) if player in plan.stronger]
    return {
        "turns": turns,
        "skill": _added(stronger),
        **{f"seat-{seat}": won for seat, won in enumerate(by_seat, 1)},
        **{ending: map(ending.__eq__, endings) for ending in COMPARED[plan.game].endings},
    }


def _added(columns: Iterable[Iterable[float]]) -> list[float]:
    """
    >>> _added([(1, 2), (10, 20)])
    [11, 22]
    """
    return list(map(sum, zip(*columns, strict=True)))


def _by_round(plan: Plan, by_starter: Sequence[Sequence[Outcome]]) -> dict[str, list[float]]:
    """Each measure's total in each round."""
    measured = [_measures(plan, starter, outcomes) for starter, outcomes in enumerate(by_starter)]
    return {name: _added(each[name] for each in measured) for name in measured[0]}


class Comparison:
    def __init__(self, plan: Plan) -> None:
        starters = range(len(plan.bots))
        self.plan, self.rounds = plan, 0  # those counted so far
        self.all_rounds = ceil((SLOW_GAMES if plan.is_slow else GAMES) / len(starters))
        self.sides = [[series_of(side, starter) for starter in starters] for side in (plan.as_usual(), plan)]
        self.lengths = (Counter[int](), Counter[int]())  # for each side, turns → games
        self.contrasts: dict[str, Contrast] = {}
        self._totals: dict[str, list[Counter[float]]] = defaultdict(lambda: [Counter(), Counter(), Counter()])
        self._exact = self._exact_values()

    def _exact_values(self) -> dict[str, float]:
        """The measures of the changed rules that are known without playing. None of the usual rules' is."""
        exact, none = COMPARED[self.plan.game].exact, (0,) * len(self.plan.bots)
        matches = [each.match for each in self.sides[1]]
        races = [exact(match.rules, match.arranged.head_starts if match.arranged else none) for match in matches]
        known = [race for race in races if race]
        if not known:
            return {}
        totals = _by_round(self.plan, [[Outcome(race.turns, "", race.wins)] for race in known])
        return {name: totals[name][0] / len(known) for name in totals.keys() - COMPARED[self.plan.game].endings}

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
        usual, changed = (_by_round(self.plan, side) for side in sides)
        for lengths, side in zip(self.lengths, sides, strict=True):
            lengths.update([int(outcome.turns) for outcomes in side for outcome in outcomes])
        for name in usual:
            columns = usual[name], changed[name], map(sub, changed[name], usual[name])
            for counter, totals in zip(self._totals[name], columns, strict=True):
                counter.update(totals)

    def _contrast(self, name: str) -> Contrast:
        usual, changed, difference = (Estimate.of(totals, len(self.plan.bots)) for totals in self._totals[name])
        if name in self._exact:
            changed = Estimate(self._exact[name], 0)
            difference = Estimate(changed.value - usual.value, usual.margin)
        return Contrast(usual, changed, difference, self.rounds)
