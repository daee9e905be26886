"""Each group's result beside the class's: as columns for the back row, and as a heap for a phone."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from birdtable.explorer.classroom.activities.base import PhoneView, class_table
from birdtable.explorer.ui.figure import Figure, Row, drawing
from birdtable.explorer.ui.theme import ACCENT, INK, PAPER, WARM
from birdtable.explorer.ui.words import Words

COLOURS = {"group": "#86bdb8", "class": ACCENT, "theory": "#f3b47c"}
HEAPS = 21
_FEWEST_PLACES = 8
_SUMMARY_WIDTH = 0.135
"""The share of the chart's width that the class's column takes, and theory's."""


class Bar(NamedTuple):
    kind: str  # group, class or theory
    name: str
    value: float
    text: str
    low: float
    high: float
    part: int | None = None
    whole: int | None = None
    group_id: int | None = None


class Outcome(NamedTuple):
    """The results of a round, ready to be drawn."""

    title: str
    sentence: str
    bars: list[Bar]  # the groups', then the class's, then any of theory's
    top: int = 1  # of the scale; 1 for shares
    unit: str = "{}"  # how a bar's text reads away from the chart's axis


def heap_view(outcome: Outcome | None, **values: object) -> PhoneView:
    """What phone/results.html draws: the groups in heaps along a scale. `values` are for the rest of the page."""
    if not outcome:
        return PhoneView({**values, "bars": []}, {})
    bars = [bar._replace(text=outcome.unit.format(bar.text)) for bar in outcome.bars]
    places = {bar.group_id: (bar.value / outcome.top, bar.text) for bar in bars if bar.group_id}
    heaps = Counter(round(place * (HEAPS - 1)) for place, _ in places.values())
    heights = [heaps[index] / max(heaps.values()) for index in range(HEAPS)]
    summaries = [bar for bar in bars if bar.kind != "group"]
    return PhoneView({**values, "bars": summaries, "heaps": heights, "top": outcome.top}, places)


def _places(bars: Sequence[Bar]) -> list[tuple[float, float]]:
    """The middle and the width of each bar's place, out of 1. With few groups, there is room left for more."""
    groups = sum(bar.kind == "group" for bar in bars)
    start = 1 - _SUMMARY_WIDTH * (len(bars) - groups)
    width = (start - 0.02) / max(groups, _FEWEST_PLACES)
    summaries = [(start + (index + 0.5) * _SUMMARY_WIDTH, _SUMMARY_WIDTH) for index in range(len(bars) - groups)]
    return [((index + 0.5) * width, width) for index in range(groups)] + summaries


def bars_figure(outcome: Outcome, words: Words) -> Figure:
    """The class's bar has its interval, and theory's height is drawn across all the others."""
    rows: list[Row] = [
        {"x": x, "left": x - 0.41 * room, "right": x + 0.41 * room, "room": room, "kind": bar.kind, "name": bar.name}
        | {"text": bar.text, "value": bar.value, "whole": bar.whole or 0, "low": bar.low, "high": bar.high}
        | {"peak": bar.value if bar.kind == "group" else bar.high}
        for bar, (x, room) in zip(outcome.bars, _places(outcome.bars), strict=True)
    ]
    data = {
        "bars": rows,
        "theory": [row for row in rows if row["kind"] == "theory"],
        "ranges": [row for row in rows if row["kind"] == "class"],
        "named": [row for row in rows if row["room"] > 0.01],  # thinner bars have no room for text on any screen
    }
    headings = ("name", "part", "whole", "share" if outcome.top == 1 else "held", "low", "high")
    cells = [(bar.name, bar.part, bar.whole, bar.value, bar.low, bar.high) for bar in outcome.bars]
    table = class_table(headings, cells, words)
    return Figure("class", outcome.title, outcome.sentence, _drawing(words, outcome.top), data, table)


@drawing("class", font_size=18)
def _drawing(words: Words, top: int) -> Any:
    import altair as alt

    axis = (
        alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1])
        if top == 1
        else alt.Axis(values=[*range(top + 1)], format="d")
    )
    title = None if top == 1 else words("class.column.held")
    y = alt.Y("value:Q", scale=alt.Scale(domain=[0, top], nice=False), axis=axis, title=title)
    x = alt.X("x:Q", scale=alt.Scale(domain=[0, 1]), axis=None)
    colour = alt.Color("kind:N", scale=alt.Scale(domain=[*COLOURS], range=[*COLOURS.values()]), legend=None)
    bars, theory, ranges, named = (alt.Chart(alt.NamedData(name)) for name in ("bars", "theory", "ranges", "named"))
    room = "datum.room * width"
    size = alt.ExprRef(f"clamp({room} / 3.7, 13, datum.kind == 'group' ? 22 : 30)")
    shown = alt.ExprRef(f"{room} > 7.5 * length(datum.text) ? 1 : 0")
    name_size = alt.ExprRef(f"clamp({room} / (0.62 * clamp(length(datum.name), 2.4, 70 * datum.room)), 12, 21)")
    labels = named.encode(x=x, y="peak:Q", text="text:N")
    return alt.layer(
        bars.mark_rect(
            stroke=INK, strokeWidth=alt.ExprRef(f"{room} > 12 ? 1.5 : 0"), cornerRadiusTopLeft=4, cornerRadiusTopRight=4
        ).encode(x=alt.X("left:Q", axis=None), x2="right:Q", y=y, y2=alt.datum(0), color=colour),
        theory.mark_rule(color=WARM, strokeWidth=3, strokeDash=[10, 6]).encode(y=y),
        ranges.mark_rule(color=PAPER, strokeWidth=9).encode(x=x, y="low:Q", y2="high:Q"),
        ranges.mark_rule(strokeWidth=4).encode(x=x, y="low:Q", y2="high:Q"),
        labels.mark_text(
            baseline="bottom", dy=-4, fontWeight=700, fontSize=size, opacity=shown, stroke=PAPER, strokeWidth=6
        ),
        labels.mark_text(baseline="bottom", dy=-4, fontWeight=700, fontSize=size, opacity=shown),
        named.mark_text(
            baseline="top",
            dy=8,
            lineBreak="\n",
            fontSize=name_size,
            limit=alt.ExprRef(room),
            opacity=alt.ExprRef(f"{room} > 15 ? 1 : 0"),
        ).encode(x=x, y=alt.datum(0), text="name:N"),
    )
