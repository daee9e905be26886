"""A round: one activity put to a class, with its own entries and its own state."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from birdtable.explorer.classroom.activities.answers import Collecting
from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.activities.vote import Vote

ACTIVITIES: dict[str, type[Activity]] = {kind.name: kind for kind in (Rolling, Vote, Recall, Collecting)}


class Round(NamedTuple):
    id: int
    class_id: int
    activity: Activity
    state: State
    is_damaged: bool = False  # some of its stored settings made no sense, and have their defaults

    def after(self, press: str) -> State:
        return self.activity.steps.get((self.state, press), self.state)

    def allows(self, press: str) -> bool:
        return self.after(press) != self.state


@lru_cache(maxsize=256)
def read_round(round_id: int, class_id: int, name: str, settings: str, state: str) -> Round:
    """A round from its row in the store, whatever has been done to that row."""
    stored = {}
    with suppress(ValueError, TypeError, RecursionError):
        stored = dict(json.loads(settings))
    activity = ACTIVITIES.get(name, Rolling).read(stored)
    is_known_state = any(state == known for known, _ in activity.steps)
    is_damaged = not is_known_state or (activity.name, activity.stored()) != (name, stored)
    return Round(round_id, class_id, activity, State(state) if is_known_state else State.OPEN, is_damaged)
