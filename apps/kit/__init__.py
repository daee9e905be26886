"""What a notebook is built from. Its public names are below: see docs/lessons.md and docs/library.md.

Each is imported when it is first used, so that a page with no lesson loads nothing of the lessons.
"""

from pkgutil import resolve_name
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
    from birdtable.apps.kit.lesson import Lesson
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.lessons.live.cases import choose, drawn_for, when
    from birdtable.explorer.lessons.live.rows import Rows
    from birdtable.explorer.lessons.pictures import charts, dice, paper, show, wire
    from birdtable.explorer.lessons.sampling import draw, with_intervals
    from birdtable.explorer.lessons.script import Stage
    from birdtable.explorer.referee.page import edge_cases

_HOMES = {
    "TeachersPage": "apps.kit.classroom:TeachersPage",
    "class_memory": "apps.kit.classroom:class_memory",
    "memory_experiment": "apps.kit.boards:memory_experiment",
    "Lesson": "apps.kit.lesson:Lesson",
    "Page": "apps.kit.page:Page",
    "Stage": "explorer.lessons.script:Stage",
    "charts": "explorer.lessons.pictures.charts",
    "Rows": "explorer.lessons.live.rows:Rows",
    "choose": "explorer.lessons.live.cases:choose",
    "drawn_for": "explorer.lessons.live.cases:drawn_for",
    "when": "explorer.lessons.live.cases:when",
    "course": "apps.kit.boards:course",
    "dice": "explorer.lessons.pictures.dice",
    "draw": "explorer.lessons.sampling:draw",
    "edge_cases": "explorer.referee.page:edge_cases",
    "my_games": "apps.kit.boards:my_games",
    "paper": "explorer.lessons.pictures.paper",
    "play_board": "apps.kit.boards:play_board",
    "position_editor": "apps.kit.boards:position_editor",
    "real_table": "apps.kit.boards:real_table",
    "practice": "apps.kit.boards:practice",
    "referee": "apps.kit.boards:referee",
    "wire": "explorer.lessons.pictures.wire",
    "show": "explorer.lessons.pictures.show",
    "with_intervals": "explorer.lessons.sampling:with_intervals",
}
"""Name → its module, and after a colon its name there, unless it is the module itself."""
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"birdtable.{_HOMES[name]}")


def __dir__() -> list[str]:
    return __all__
