"""The steps of a course, read from the `GAME.toml` beside this file."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from birdtable.core import Moment
from birdtable.explorer.learn.games import GAMES, played_on
from birdtable.explorer.learn.task import Step, Task

FOLDER = Path(__file__).parent
_POSITION = ("table", "flocks", "dry", "castles", "hands", "next", "options", "before")


def make_task(game: str, key: str, step: str, data: Mapping[str, Any]) -> Task:
    opening = played_on([Moment("", GAMES[game].position(data), ())], data.get("before", ()))
    return Task(key, step, opening, **{name: value for name, value in data.items() if name not in _POSITION})


@cache
def steps(game: str) -> dict[str, Step]:
    """By id, in the order in which they are taken."""
    course = {}
    for id, data in tomllib.loads((FOLDER / f"{game}.toml").read_text(encoding="utf-8")).items():
        tasks = [make_task(game, f"learn-{game}.{id}.{n}", id, task) for n, task in enumerate(data["task"], 1)]
        course[id] = Step(id, data["rules"], tasks)
    return course
