"""What a course needs of either game, and the moments that a task's moves lead through."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from birdtable.core import Event, Moment
from birdtable.explorer.learn import castle, wire
from birdtable.explorer.learn.task import Attempt, Task
from birdtable.explorer.ui.presses import Press
from birdtable.explorer.ui.words import Words


class Game(Protocol):
    @property
    def ACTS(self) -> Sequence[str]:
        """The acts that its board sends."""

    @property
    def STEP_BIRDS(self) -> Sequence[str]:
        """The birds that mark finished steps, by the names of their pictures."""

    def whole_setup(self, setup: Mapping[str, Any]) -> dict[str, Any]:
        """A task's `setup`, with the cards that it did not write down kept out of sight."""

    def step(self, state: Any, move: str) -> tuple[Any, tuple[Event, ...]]:
        """The engine's step, with any further moves and facts that goals need."""

    def choices(self, task: Task, state: Any) -> Sequence[str]:
        """All that the learner may set out to do."""

    def intent(self, task: Task, state: Any, held: str, press: Press) -> tuple[str, str]:
        """The choice that a press makes, or "" for none yet, and the card that it leaves picked."""

    def presses(self, choice: str) -> Sequence[Press]:
        """The presses that make a choice."""

    def parts(
        self, task: Task, attempt: Attempt, moments: Sequence[Moment], words: Words, live: bool
    ) -> dict[str, Any]:
        """What the game's template, `learn/GAME.html`, shows."""


GAMES: dict[str, Game] = {"wire": wire, "castle": castle}


def played_on(moments: Sequence[Moment], moves: Sequence[str]) -> Sequence[Moment]:
    """These moments, followed by one for each further move."""
    for move in moves:
        state = moments[-1].state
        moments = (*moments, Moment(move, *GAMES[state.game].step(state, move)))
    return moments


@lru_cache(maxsize=4096)
def moments_of(task: Task, moves: tuple[str, ...]) -> Sequence[Moment]:
    """A task's opening, followed by the learner's moves."""
    return played_on(task.opening, moves)
