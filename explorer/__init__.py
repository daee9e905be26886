"""The teaching: words, views and charts over the engine. The names below are its public interface: see docs/library.md.

Each is imported when it is first used, so that a command that draws no chart loads no library for charts.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from birdtable.explorer.games.pictures import board, figures
    from birdtable.explorer.games.review import turning_points, verdicts
    from birdtable.explorer.simulation.frames import simulate, simulate_in_chunks
    from birdtable.explorer.simulation.intervals import wilson
    from birdtable.explorer.simulation.tidy import deck_frame, rolls_frame
    from birdtable.explorer.ui.words import Words
    from birdtable.explorer.walkthroughs.puzzle import puzzle
    from birdtable.explorer.walkthroughs.walkthrough import walkthrough

_HOMES = {
    "Words": ".ui.words",
    "board": ".games.pictures",
    "deck_frame": ".simulation.tidy",
    "figures": ".games.pictures",
    "rolls_frame": ".simulation.tidy",
    "puzzle": ".walkthroughs.puzzle",
    "simulate": ".simulation.frames",
    "simulate_in_chunks": ".simulation.frames",
    "turning_points": ".games.review",
    "verdicts": ".games.review",
    "walkthrough": ".walkthroughs.walkthrough",
    "wilson": ".simulation.intervals",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
