"""The classroom lessons. Lesson N is the module `lesson_N`, whose `LESSON` is a subclass of `frame.Lesson`."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from birdtable.explorer.lessons.frame import Lesson

_MODULES = (module.name for module in pkgutil.iter_modules(__path__))
NUMBERS = tuple(sorted(int(name.removeprefix("lesson_")) for name in _MODULES if name.startswith("lesson_")))
STAGES = ("question", "predict", "experiment", "exact", "why", "exit")
SEEDS = range(10**9)


def find(number: int) -> "type[Lesson]":
    lesson: type[Lesson] = import_module(f"{__name__}.lesson_{number}").LESSON
    return lesson


def route(number: int) -> str:
    return f"/{'memory' if number == 7 else 'probability'}/{number}"
