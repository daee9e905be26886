"""What an exploration is built from: a notebook that shows its code, live or as one file. See docs/explorations.md."""

from birdtable.apps.kit.explore.cells import live_only, selectable, show
from birdtable.apps.kit.explore.exercise import Exercise
from birdtable.apps.kit.explore.page import Exploration

__all__ = ["Exercise", "Exploration", "live_only", "selectable", "show"]
