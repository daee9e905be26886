"""What a notebook is built from. Its public names are below: see docs/lessons.md and docs/library.md.

Each is imported when it is first used, so that a page with no lesson loads nothing of the lessons.
"""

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

_NAMES = {
    "apps.kit.boards": (
        "course", "memory_experiment", "my_games", "play_board", "position_editor", "practice", "real_table", "referee",
    ),
    "apps.kit.classroom": ("TeachersPage", "class_memory"),
    "apps.kit.lesson": ("Lesson",),
    "apps.kit.page": ("Page",),
    "explorer.lessons.live.cases": ("choose", "drawn_for", "when"),
    "explorer.lessons.live.rows": ("Rows",),
    "explorer.lessons.pictures": ("charts", "dice", "paper", "show", "wire"),
    "explorer.lessons.sampling": ("draw", "with_intervals"),
    "explorer.lessons.script": ("Stage",),
    "explorer.referee.page": ("edge_cases",),
}  # fmt: skip
"""The imports above, module by module."""
_HOMES = {name: f"birdtable.{module}" for module, names in _NAMES.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(__import__(_HOMES[name], fromlist=[name]), name)


def __dir__() -> list[str]:
    return __all__
