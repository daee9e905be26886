"""The steps of a course, read from the `GAME.toml` beside this file."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from birdtable.core import Moment, engine
from birdtable.explorer.learn.games import GAMES, played_on
from birdtable.explorer.learn.task import Step, Task

FOLDER = Path(__file__).parent
_RECORD_KEYS = ("players", "rules", "moves")


def make_task(game: str, key: str, step: str, data: Mapping[str, Any]) -> Task:
    """A task from its data, whose `rules`, `setup` and `moves` are those of a record in `birdtable/2`."""
    players = data.get("players", 2)
    rules = engine.rules_for(game, players, data.get("rules", {}))
    start = engine.GAMES[game].start(rules, players, GAMES[game].whole_setup(data["setup"]))
    opening = played_on([Moment("", start, ())], data.get("moves", ()))
    return Task(key, step, opening, **{name: value for name, value in data.items() if name not in _RECORD_KEYS})


@cache
def steps(game: str) -> dict[str, Step]:
    """By id, in the order in which they are taken."""
    course = {}
    for id, data in tomllib.loads((FOLDER / f"{game}.toml").read_text(encoding="utf-8")).items():
        tasks = [make_task(game, f"learn-{game}.{id}.{n}", id, task) for n, task in enumerate(data["task"], 1)]
        course[id] = Step(id, data["rules"], tasks)
    return course
