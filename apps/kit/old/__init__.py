"""The kit of the lessons that are still functions of `now`. It goes when the last of them is written again."""

from birdtable.apps.kit.old.lesson import Lesson
from birdtable.explorer.exhibits import castle, charts, contest, dice, paper, runs, wire
from birdtable.explorer.exhibits import text as show
from birdtable.explorer.lessons.sampling import draw, with_intervals
from birdtable.explorer.old_lessons.script import Stage
from birdtable.explorer.old_lessons.sharing import Shared as shared

__all__ = [
    "Lesson", "Stage", "castle", "charts", "contest", "dice", "draw", "paper", "runs", "shared", "show", "wire",
    "with_intervals",
]  # fmt: skip
