"""What a notebook is built from. The names below are its public interface: see docs/lessons.md.

Each is imported when it is first used, so that a page with no lesson loads nothing of the lessons.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from birdtable.apps.kit.boards import (
        course,
        memory_experiment,
        my_games,
        play_board,
        position_editor,
        practice,
        real_table,
        referee,
    )
    from birdtable.apps.kit.classroom import TeachersPage, class_memory
    from birdtable.apps.kit.old.lesson import Lesson
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.exhibits import castle, charts, contest, dice, paper, runs, wire
    from birdtable.explorer.exhibits import text as show
    from birdtable.explorer.lessons.sampling import draw, with_intervals
    from birdtable.explorer.old_lessons.script import Stage
    from birdtable.explorer.old_lessons.sharing import Shared as shared
    from birdtable.explorer.referee.page import edge_cases

_HOMES = {
    "TeachersPage": "apps.kit.classroom:TeachersPage",
    "class_memory": "apps.kit.classroom:class_memory",
    "memory_experiment": "apps.kit.boards:memory_experiment",
    "Lesson": "apps.kit.old.lesson:Lesson",
    "Page": "apps.kit.page:Page",
    "Stage": "explorer.old_lessons.script:Stage",
    "castle": "explorer.exhibits.castle",
    "contest": "explorer.exhibits.contest",
    "runs": "explorer.exhibits.runs",
    "wire": "explorer.exhibits.wire",
    "charts": "explorer.exhibits.charts",
    "course": "apps.kit.boards:course",
    "dice": "explorer.exhibits.dice",
    "draw": "explorer.lessons.sampling:draw",
    "edge_cases": "explorer.referee.page:edge_cases",
    "my_games": "apps.kit.boards:my_games",
    "paper": "explorer.exhibits.paper",
    "play_board": "apps.kit.boards:play_board",
    "position_editor": "apps.kit.boards:position_editor",
    "real_table": "apps.kit.boards:real_table",
    "practice": "apps.kit.boards:practice",
    "referee": "apps.kit.boards:referee",
    "shared": "explorer.old_lessons.sharing:Shared",
    "show": "explorer.exhibits.text",
    "with_intervals": "explorer.lessons.sampling:with_intervals",
}
"""Name → its module, and after a colon its name there, unless it is the module itself."""
__all__ = [
    "Lesson",
    "Page",
    "Stage",
    "TeachersPage",
    "castle",
    "charts",
    "class_memory",
    "contest",
    "course",
    "dice",
    "draw",
    "edge_cases",
    "memory_experiment",
    "my_games",
    "paper",
    "play_board",
    "position_editor",
    "practice",
    "real_table",
    "referee",
    "runs",
    "shared",
    "show",
    "wire",
    "with_intervals",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home, _, attribute = _HOMES[name].partition(":")
    module = import_module(f"birdtable.{home}")
    return getattr(module, attribute) if attribute else module


def __dir__() -> list[str]:
    return __all__
