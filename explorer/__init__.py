"""The teaching: words, views and charts over the engine. The names below are its public interface: see docs/library.md.

Each is imported when it is first used, so that a command that draws no chart loads no library for charts.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from birdtable.explorer.export.walkthrough import walkthrough
    from birdtable.explorer.pictures import board, figures
    from birdtable.explorer.review import turning_points, verdicts
    from birdtable.explorer.simulation import simulate, simulate_in_chunks
    from birdtable.explorer.stats import wilson
    from birdtable.explorer.words import Words

_HOMES = {
    "Words": ".words",
    "board": ".pictures",
    "figures": ".pictures",
    "simulate": ".simulation",
    "simulate_in_chunks": ".simulation",
    "turning_points": ".review",
    "verdicts": ".review",
    "walkthrough": ".export.walkthrough",
    "wilson": ".stats",
}
__all__ = [
    "Words", "board", "figures", "simulate", "simulate_in_chunks",
    "turning_points", "verdicts", "walkthrough", "wilson",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
