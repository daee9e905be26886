"""A lesson's worksheet, and its key."""

from birdtable.explorer import exhibits
from birdtable.explorer.exhibits.paper import Task
from birdtable.explorer.exhibits.piece import Canvas
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene


def paper(script: Script, seed: int = 1, key: bool = False) -> str:
    """The student's sheet; or with `key`, the same sheet filled in and followed by the teacher's plan.

    It is a whole HTML file that needs no other. The same arguments give the same bytes, and another seed other numbers.
    """
    tasks = list(script.worksheet(seed)) if script.worksheet else []
    if not all(isinstance(task, Task) for task in tasks):
        raise TypeError("The function of the worksheet must return a list of kit.paper.task().")
    canvas = Canvas(script.words, is_key=key, is_live=False)
    values = {"script": script, "seed": seed, "tasks": tasks, "canvas": canvas, "exhibit_styles": exhibits.STYLES}
    return str(Scene(render("old_lessons/paper", script.words, **values), canvas.figures).still())
