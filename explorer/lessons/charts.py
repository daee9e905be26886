"""What the lessons' charts share: a size that scales with the page, and flags for the prediction and the answer."""

from fractions import Fraction
from functools import cache
from typing import Any

import altair as alt
import polars as pl

from birdtable.explorer.lessons.frame import Lesson
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, INK, LINE, WARM
from birdtable.explorer.ui.words import Words

WIDTH, TYPE = 580, 19
"""A chart is drawn this wide with type this large, and is then scaled: on a projector, up."""
PALE = "#8cc7c2"


def source(name: str) -> Any:
    return alt.Chart(alt.NamedData(name))


def drawing(words: Words, *layers: Any, height: int, **padding: int) -> Drawing:
    """Layers in a box that never changes its size, whatever their rows. `padding` is the room for axes and labels."""
    room = {"left": 30, "right": 34, "top": 30, "bottom": 32} | padding
    width = WIDTH + 64 - room["left"] - room["right"]
    chart = alt.layer(*layers).properties(width=width, height=height, padding=room, autosize="none")
    return Drawing(lambda: chart, words, TYPE)


def flag(name: str, label_y: int, top: int = -6) -> Any:
    """An upright line at each `x` of the rows `name`, with its `label`. The one named "guess" is warm and dashed."""
    colour, dash = (WARM, [7, 4]) if name == "guess" else (INK, [1, 0])
    at = source(name).encode(x="x:Q")
    align = alt.expr("scale('x', datum.x) < 110 ? 'left' : scale('x', datum.x) > width - 110 ? 'right' : 'center'")
    line = at.mark_rule(color=colour, strokeWidth=4, strokeDash=dash).encode(y=alt.value(top), y2=alt.value("height"))
    label = at.mark_text(color=colour, fontWeight=700, align=align).encode(y=alt.value(label_y), text="label:N")
    return line + label


def flag_rows(x: float | Fraction | None, label: str = "") -> pl.DataFrame:
    """The rows of a flag: none, while there is nothing to show."""
    return pl.DataFrame([] if x is None else [(float(x), label)], {"x": pl.Float64, "label": pl.String}, orient="row")


def guessed_share(lesson: Lesson) -> pl.DataFrame:
    """The flag of a prediction that was made in per cent."""
    if lesson.guess is None:
        return flag_rows(None)
    share = lesson.guess / 100
    return flag_rows(share, lesson.words("lesson.guessed", guess=lesson.words.percent(share)))


@cache
def _gauge(words: Words) -> Drawing:
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], title=None)
    x = alt.X("share:Q", scale=alt.Scale(domain=[0, 1]), axis=axis)
    track = alt.Chart(alt.InlineData([{"share": 1}])).mark_bar(color=LINE, opacity=0.5, size=34).encode(x)
    bar = source("share").mark_bar(color=PALE, size=34).encode(x)
    interval = source("share").mark_rule(color=ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q")
    dot = source("share").mark_circle(color=ACCENT, size=330, opacity=1).encode(x)
    return drawing(words, track, bar, interval, dot, flag("guess", -16), flag("exact", -38), height=34, top=50)


def gauge(lesson: Lesson, title: str, sentence: str, successes: float, trials: int, exact: Fraction) -> Figure:
    """A simulated share and its interval on a line from 0 to 100%, under the prediction and, in time, the answer."""
    words = lesson.words
    shares = [(successes / trials, *wilson(successes, trials))] if trials else []
    share = pl.DataFrame(shares, dict.fromkeys(("share", "low", "high"), pl.Float64), orient="row")
    guess = guessed_share(lesson)
    answer = flag_rows(exact if lesson.is_answered else None, words("lesson.exactly", chance=lesson.exactly(exact)))
    rows: list[tuple[object, ...]] = [(words("lesson.simulated"), trials, *row) for row in shares]
    rows += [(words(f"lesson.stage.{stage}"), None, x, None, None)
             for stage, frame in (("predict", guess), ("exact", answer)) for x in frame["x"]]  # fmt: skip
    columns = [words(f"lesson.column.{name}") for name in ("what", "trials", "share", "low", "high")]
    table = pl.DataFrame(rows, columns, orient="row")
    return Figure.of_frames(
        "gauge", title, sentence, _gauge(words), {"share": share, "guess": guess, "exact": answer}, table
    )
