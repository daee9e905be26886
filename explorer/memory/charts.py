"""Cards held, and recall by position. Both take scores, so they serve one person or a class."""

from collections.abc import Mapping, Sequence
from typing import Any

from birdtable.explorer.memory.design import describe
from birdtable.explorer.memory.trial import CHUNKS, GUESS, VALUES, Condition, Held, held
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.figure import Figure, drawing, records
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.theme import ACCENT, INK, LINE, SOFT
from birdtable.explorer.ui.words import Words

Scores = Sequence[Sequence[bool]]
"""Trials of one size: for each, which answers were right."""

_MOST_ROWS = 4


def held_in(scores: Scores) -> Held:
    """The cards held in memory, judged from all these trials together."""
    return held(sum(map(sum, scores)), sum(map(len, scores)), len(scores[0]))


def held_figure(groups: Mapping[Condition, Scores], words: Words) -> Figure:
    """A row for each condition. The sentence speaks of the last; the chart shows the last few, and the table all."""
    estimates = {condition: held_in(scores) for condition, scores in groups.items()}
    rows = [{"condition": describe(condition, words)} | estimate._asdict() for condition, estimate in estimates.items()]
    table = Table(
        [words(f"memory.column.{name}") for name in (*Condition._fields, "trials", "held", "low", "high")],
        [(*condition, len(groups[condition]), *estimate) for condition, estimate in estimates.items()],
    )
    last = [*groups][-1]
    _, low, high = (words.number(end, 1) for end in estimates[last])
    sentence = words("memory.held.range", n=len(groups[last]), low=low, high=high)
    data = {"held": rows[::-1][:_MOST_ROWS]}
    return Figure("held", words("memory.held.title"), sentence, _held_drawing(words), data, table)


@drawing("held")
def _held_drawing(words: Words) -> Any:
    import altair as alt

    scale = alt.Scale(domain=[0, VALUES["cards"][-1]], nice=False)
    x = alt.X("cards:Q", scale=scale, title=words("memory.column.held"), axis=alt.Axis(tickMinStep=1, format="d"))
    rows = alt.Chart(alt.NamedData("held")).encode(y=alt.Y("condition:N", sort=None, axis=None))
    usual = alt.Chart(alt.InlineData(values=[dict(zip(("cards", "high"), CHUNKS, strict=True))]))
    return alt.layer(
        usual.mark_rect(color=LINE, opacity=0.5).encode(x=x, x2="high:Q"),
        usual.mark_text(text=words("memory.held.usual"), align="left", dy=-9, color=SOFT).encode(x=x, y=alt.value(0)),
        rows.mark_rule(color=ACCENT, strokeWidth=6, strokeCap="round", yOffset=9).encode(x="low:Q", x2="high:Q"),
        rows.mark_circle(color=INK, size=300, opacity=1, yOffset=9).encode(x=x),
        rows.mark_text(align="left", dy=-10).encode(x=alt.value(0), text="condition:N"),
    )


def position_figure(scores: Scores, words: Words) -> Figure:
    """The share of trials that had the first card right, the second, and so on."""
    trials, rights = len(scores), [sum(marks) for marks in zip(*scores, strict=True)]
    rows = [(position, right, right / trials, *wilson(right, trials)) for position, right in enumerate(rights, 1)]
    columns = ("position", "right", "share", "low", "high")
    ends, middle = (rights[0] + rights[-1]) / (2 * trials), rights[1:-1]
    sentence = words("memory.position.ends", ends=words.percent(ends))
    if middle:
        sentence += " " + words("memory.position.middle", middle=words.percent(sum(middle) / (len(middle) * trials)))
    table = Table([words(f"memory.column.{name}") for name in columns], rows)
    title = words("memory.position.title")
    return Figure("position", title, sentence, _position_drawing(words), {"position": records(columns, rows)}, table)


@drawing("position")
def _position_drawing(words: Words) -> Any:
    import altair as alt

    axis = alt.Axis(format="%", values=[0, GUESS, 0.6, 1])
    y = alt.Y("share:Q", scale=alt.Scale(domain=[0, 1]), title=None, axis=axis)
    rows = alt.Chart(alt.NamedData("position")).encode(x=alt.X("position:O", title=words("memory.column.position")))
    return alt.layer(
        rows.mark_rule(color=ACCENT, opacity=0.3, strokeWidth=10).encode(y="low:Q", y2="high:Q"),
        *guessing_line(y, words),
        rows.mark_line(point=alt.OverlayMarkDef(size=130, color=INK, opacity=1)).encode(y=y),
    )


def guessing_line(y: Any, words: Words, **font: Any) -> list[Any]:
    """The layers of a labelled line, on the axis `y`, at the share that guessing alone gets right."""
    import altair as alt

    guess = alt.Chart(alt.InlineData(values=[{"share": GUESS}])).encode(y=y)
    label = guess.mark_text(text=words("memory.position.guess"), align="left", dx=4, dy=12, color=SOFT, **font)
    return [guess.mark_rule(color=SOFT, strokeDash=[2, 5], strokeWidth=1.5), label.encode(x=alt.value(0))]
