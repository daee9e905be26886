"""A lesson's worksheet, and its key."""

from birdtable.explorer.lessons import pictures
from birdtable.explorer.lessons.canvas import Canvas
from birdtable.explorer.lessons.pictures.paper import Task, blank, task
from birdtable.explorer.lessons.script import Script


def worksheet(script: Script, seed: int | None = None, key: bool = False) -> str:
    """The student's sheet; or with `key`, the same sheet filled in and followed by the teacher's plan.

    It is a whole HTML file that needs no other. The same arguments give the same bytes, and another seed other numbers.
    With no seed it has the notebook's own, or else 1.
    """
    seed = int(str(script.start.get("seed", 1))) if seed is None else seed
    tasks = script.worksheet(seed) if script.worksheet else _prediction_alone(script)
    if not all(isinstance(task, Task) for task in tasks):
        raise TypeError("The function of the worksheet must return a list of paper.task().")
    canvas = Canvas(script.say.words, script.canvas.folder, key, script.canvas.plain_html)
    values = {"script": script, "seed": seed, "tasks": tasks, "picture_styles": pictures.STYLES}
    return str(canvas.still(canvas.formula(lambda: canvas.render("lessons/worksheet", **values)), {"seed": seed}))


def _prediction_alone(script: Script) -> list[Task]:
    """The tasks of a lesson that has written none."""
    if not (asked := script.prediction):
        return []
    choices = "" if isinstance(asked.guesses, range) else f"({' / '.join(asked.guesses.values())})"
    return [task([asked.told, asked.text, choices, blank()], stage="predict")]
