"""Chances to win, and what each choice is worth. Every chance, hint, verdict and `best` move comes from here.

A choice's worth is the mean, over what chance can make of it, of the chance to win that then follows.
"""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any

from birdtable.core.engine import GAMES, assuming
from birdtable.core.game import Chances, mean_chances

EQUAL = 1e-9
"""Worths that differ by less than this differ only by rounding."""
_LATER_DISCOUNT = 1e-4
"""The share by which a choice that could as well come later is kept below the one to make first."""


class Outlook:
    """The chances from one view. It reckons each outcome once, however many choices can lead to it."""

    def __init__(self, view: Any) -> None:
        self._evaluator, self.seat = GAMES[view.game].evaluator, view.seat or view.next
        self.position = self._evaluator.position(view)
        self._after: dict[str, Chances] = {}

    def now(self) -> Chances:
        return self._evaluator.chances(self.position)

    def after_outcome(self, outcome: str) -> Chances:
        if outcome not in self._after:
            self._after[outcome] = self._evaluator.chances(self._evaluator.after(self.position, self.seat, outcome))
        return self._after[outcome]

    def after_choice(self, choice: str) -> Chances:
        outcomes = self._evaluator.outcomes(self.position, choice)
        return mean_chances([(weight, self.after_outcome(outcome)) for outcome, weight in outcomes.items()])

    def worths(self, choices: Sequence[str]) -> dict[str, float]:
        """Choice → the chance to win that it gives the viewer.

        A choice that could as well come later is never worth more than the one to make first, whatever the estimates.
        """
        worths = {choice: self.after_choice(choice)[self.seat - 1] for choice in choices}
        for choice in choices:
            if first := self._evaluator.comes_first(self.position, choice):
                worths[choice] = min(worths[choice], self.after_choice(first)[self.seat - 1] * (1 - _LATER_DISCOUNT))
        return worths

    def best_choices(self, choices: Sequence[str]) -> list[str]:
        """The choices of the highest worth, found without weighing those that could as well come later."""
        now = [choice for choice in choices if self._evaluator.comes_first(self.position, choice) not in choices]
        return now if len(now) == 1 else best_choices(self.worths(now))


def win_chances(view: Any) -> Chances:
    """Each seat's chance to win, from what a view shows, if all play on as `best` does."""
    return Outlook(view).now()


def is_exact(view: Any) -> bool:
    """Whether `win_chances` is exact here, and no estimate."""
    evaluator = GAMES[view.game].evaluator
    return evaluator.is_exact(evaluator.position(view))


def evaluate(
    view: Any, choices: Sequence[str] = (), flick_chance: Fraction | float | str | None = None
) -> dict[str, Any]:
    """`win`: each seat's chance to win. `choices`: the chance of the view's seat after each of those given."""
    outlook = Outlook(assuming(view, flick_chance))
    return {"win": list(outlook.now()), "choices": outlook.worths(choices)}


def best_choices(worths: dict[str, float]) -> list[str]:
    """The choices of the highest worth."""
    top = max(worths.values())
    return [choice for choice, worth in worths.items() if worth > top - EQUAL]


def best(view: Any, choices: Sequence[str], rng: Random) -> str:
    """The bot that makes the choice of the highest worth. Among equals it has no favourite."""
    return rng.choice(Outlook(view).best_choices(choices))
