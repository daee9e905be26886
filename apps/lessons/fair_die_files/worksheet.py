"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

import polars as pl

from birdtable.apps.kit import draw, paper


def tasks(seed, say, ROLLS, question):
    is_six = draw(pl.DataFrame({"face": range(1, 7)}), ROLLS, seed)["face"] == 6
    example = paper.note(say("An example: each student's rolls will differ."))
    return [
        paper.task([*question, paper.blank()], stage="predict"),
        paper.task(
            say("Roll a die {rolls} times. Mark each six ✓ and each other roll ✕."),
            paper.boxes(is_six),
            [say("Sixes") + ":", paper.blank(is_six.sum()), example],
            stage="experiment",
        ),
        paper.task(
            say("Someone rolls {seen} sixes or more with a fair die. Why is that no surprise in a class?"),
            paper.lines(say("Each has a chance of {chance:.1%}, and a class has many tries.")),
        ),
    ]
