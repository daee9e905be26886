"""What the presses of a lesson cost the server, with no chart or result left over from an earlier round.

A press calls the notebook's function for the stage on show, and reruns no cell. Opening a page runs every cell.
"""

import json
from itertools import count

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.explorer.lessons import NUMBERS
from tests.benchmarks.measure import Figure, cpu_seconds, side_by_side
from tests.lessons import at_address
from tests.lessons import run as run_notebook

STUDENTS = 30


def press(screen, batch):
    screen.act("run", str(batch))
    scene = screen.scene()
    json.dumps([scene.html, [figure.rows for figure in scene.figures]])
    return scene


def slowest_press(number, seeds):
    """The largest batch, with the most trials already run, on a seed that nothing has been cached for."""
    script = run_notebook(LESSONS[number]).lesson.script
    batch, most = script.batches[-1], script.most_trials

    def pushed():
        return press(at_address(script, stage="experiment", guess=20, seed=next(seeds), trials=most - batch), batch)

    def redrawn():
        for figure in pushed().figures:
            figure.chart().to_json()

    pushing, redrawing = side_by_side(pushed, redrawn, rounds=3)
    yield Figure(f"lesson {number}, at {most:,} trials", 1000 * pushing, "ms", under=500)
    yield Figure(f"lesson {number}, against making the altair chart anew", redrawing / pushing, "×", at_least=1)


def later_presses(number, seeds):
    """Each student has a notebook and a seed of their own, and has pressed once."""
    scripts = [run_notebook(LESSONS[number]).lesson.script for _ in range(STUDENTS)]
    screens = [at_address(script, stage="experiment", seed=next(seeds)) for script in scripts]
    first = cpu_seconds(lambda: [press(screen, 100) for screen in screens]) / STUDENTS
    together, alone = side_by_side(
        lambda: [press(screen, 1) for screen in screens], lambda: [press(screens[0], 1) for _ in screens], rounds=3
    )
    yield Figure(f"lesson {number}, a student's first press, which plays the games", 1000 * first, "ms")
    yield Figure(f"lesson {number}, a later press among {STUDENTS} students", 1000 * together / STUDENTS, "ms")
    yield Figure(f"lesson {number}, that against a student alone", together / alone, "×", under=1.5)


def run():
    seeds = count(1)
    for number in NUMBERS[:6]:
        yield from slowest_press(number, seeds)
    for number in NUMBERS[6:]:
        yield from later_presses(number, seeds)
    opening = side_by_side(*(lambda path=path: run_notebook(path) for path in LESSONS.values()), rounds=2)
    yield Figure("compiling and running a whole notebook, the slowest", 1000 * max(opening), "ms")
