"""What a course needs of either game, and the moments that a task's moves lead through."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from birdtable.core import Event, Moment
from birdtable.explorer.learn import castle, wire
from birdtable.explorer.learn.task import Attempt, Press, Task
from birdtable.explorer.ui.words import Words


class Game(Protocol):
    @property
    def ACTS(self) -> Sequence[str]:
        """The acts that its board sends."""

    def position(self, at: Mapping[str, Any]) -> Any: ...

    def step(self, state: Any, move: str) -> tuple[Any, tuple[Event, ...]]: ...

    def choices(self, task: Task, state: Any) -> Sequence[str]:
        """All that the learner may set out to do."""

    def intent(self, task: Task, state: Any, held: str, press: Press) -> tuple[str, str]: ...

    def presses(self, choice: str) -> Sequence[Press]:
        """The presses that make a choice."""

    def parts(
        self, task: Task, attempt: Attempt, moments: Sequence[Moment], words: Words, live: bool
    ) -> dict[str, Any]: ...


GAMES: dict[str, Game] = {"wire": wire, "castle": castle}


def played_on(moments: Sequence[Moment], moves: Sequence[str]) -> Sequence[Moment]:
    for move in moves:
        state = moments[-1].state
        moments = (*moments, Moment(move, *GAMES[state.game].step(state, move)))
    return moments


@lru_cache(maxsize=4096)
def moments_of(task: Task, moves: tuple[str, ...]) -> Sequence[Moment]:
    return played_on(task.opening, moves)
