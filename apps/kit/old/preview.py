"""In the editor, each stage shows under the cell that writes it."""

import marimo as mo
from markupsafe import Markup

from birdtable.apps.kit.board import Board
from birdtable.explorer.old_lessons.screen import LessonScreen, draw, try_stage
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.scene import Scene


class _Preview(LessonScreen):
    """One stage with its own controls, and no frame or address."""

    scripts = ()

    def scene(self, redraw: bool = True) -> Scene:
        drawn = draw(self.now)
        html = Markup('<div class="lesson preview">{}</div>').format(drawn.html)
        return Scene(html, drawn.figures, wait=1 if drawn.is_working else None)


def show_preview(script: Script, stage: str, seed: int) -> None:
    """Makes the stage the output of the running cell. All of it is tried, so that an error shows in that cell."""
    trials = 0 if stage in ("question", "predict") else script.batches[min(1, len(script.batches) - 1)]
    preview = _Preview(script, start={"stage": stage, "seed": seed, "trials": trials})
    try_stage(script, stage, seed)
    preview.scene()
    mo.output.replace(Board(preview))
