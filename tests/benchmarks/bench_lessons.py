"""What the slowest press of lessons 1 to 4 costs the server: the largest batch, with the most trials already run."""

import json
from itertools import count

from birdtable.explorer.lessons.worksheet import find
from birdtable.explorer.ui.words import Words
from tests.benchmarks.measure import Figure, side_by_side


def run():
    seeds = count()  # a new one each time, so that no trials come from a cache
    for kind in map(find, (1, 2, 3, 4)):

        def press(kind=kind):
            batch = kind.batches[-1]
            lesson = kind(Words(), stage="experiment", guess=20, seed=next(seeds), trials=kind.most_trials - batch)
            lesson.act("run", str(batch))
            scene = lesson.scene()
            json.dumps([scene.html, [figure.rows for figure in scene.figures]])
            return scene

        def redraw():
            for figure in press().figures:
                figure.chart().to_json()

        pushed, redrawn = side_by_side(press, redraw, rounds=3)
        yield Figure(f"lesson {kind.number}, at {kind.most_trials:,} trials", 1000 * pushed, "ms", under=500)
        yield Figure(f"lesson {kind.number}, against making the altair chart anew", redrawn / pushed, "×", at_least=1)
