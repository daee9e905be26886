"""What the pages know of a question so far. Everyone who asks the same question shares one study."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from birdtable.core import BadInput
from birdtable.explorer.what_if.experiment import Findings, play_slice
from birdtable.explorer.what_if.plan import Plan

LEAST_GROWTH = 1.1
"""Findings are kept only for so many times the games of the last: drawing them takes time."""


class Study:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.slices = plan, 0  # the slices of work that it has had
        self.history: list[Findings] = []  # oldest first
        self.problem: BadInput | None = None

    @property
    def is_over(self) -> bool:
        return self.problem is not None or (bool(self.history) and self.history[-1].progress == 1)

    def advance(self, call: Callable[..., Any]) -> None:
        """Have one slice of its games played, by `call(function, *arguments)`."""
        self.slices += 1
        try:
            for found in call(play_slice, self.plan):
                least = LEAST_GROWTH * self.history[-1].games if self.history else 0
                if not self.is_over and (found.games >= least or found.progress == 1):
                    self.history.append(found)
        except BadInput as error:
            self.problem = error


study_of = lru_cache(maxsize=64)(Study)
