"""An outcome as columns, large enough for the back row."""

from functools import cache
from textwrap import wrap

import altair as alt
import polars as pl

from birdtable.explorer.classroom.pool import Bar, Outcome
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import ACCENT, INK, PAPER, WARM
from birdtable.explorer.ui.words import Words

COLOURS = {"group": "#86bdb8", "class": ACCENT, "theory": "#f3b47c"}
_FEWEST_PLACES = 8
_SUMMARY = 0.27
"""The part of the width that the class and theory take when groups stand beside them."""


def _places(bars: list[Bar]) -> list[tuple[float, float]]:
    """The middle and the width of each bar's place, out of 1. With few groups, there is room left for more."""
    groups = sum(bar.kind == "group" for bar in bars)
    if [bar.kind for bar in bars[groups:]] != ["class", "theory"] or not groups:
        return [((index + 0.5) / len(bars), 1 / len(bars)) for index in range(len(bars))]
    width, wide = (0.98 - _SUMMARY) / max(groups, _FEWEST_PLACES), _SUMMARY / 2
    return [*(((index + 0.5) * width, width) for index in range(groups)), (1 - 1.5 * wide, wide), (1 - wide / 2, wide)]


def _wrapped(name: str, room: float) -> str:
    """A wide bar's name takes up to three lines."""
    return (
        "\n".join(wrap(name, round(70 * room), max_lines=3, placeholder="…", break_long_words=False))
        if room > 0.14
        else name
    )


def figure(name: str, outcome: Outcome, words: Words, has_theory: bool = True) -> Figure:
    """With `has_theory`, the last bar's height is drawn across the others."""
    rows = [
        {"x": x, "left": x - 0.41 * room, "right": x + 0.41 * room, "room": room, "peak": float(bar.value)}
        | {
            "kind": bar.kind,
            "name": _wrapped(bar.name, room),
            "text": bar.text,
            "value": float(bar.value),
            "whole": bar.whole or 0,
        }
        | {"low": float(bar.low), "high": float(bar.high)}
        | ({} if bar.kind == "group" else {"peak": float(bar.high)})
        for bar, (x, room) in zip(outcome.bars, _places(outcome.bars), strict=True)
    ]
    frame = pl.DataFrame(rows)
    data = {"bars": frame, "theory": frame.tail(int(has_theory)), "ranges": frame.filter(pl.col("kind") == "class")}
    data["named"] = frame.filter(pl.col("room") > 0.01)  # thinner bars have no room for text on any screen
    headings = ("name", "part", "whole", "share" if outcome.top == 1 else "held", "low", "high")
    table = pl.DataFrame(
        [(bar.name, bar.part, bar.whole, float(bar.value), float(bar.low), float(bar.high)) for bar in outcome.bars],
        schema=[words(f"class.column.{heading}") for heading in headings],
        orient="row",
        infer_schema_length=None,
    )
    return Figure.of_frames(name, outcome.title, outcome.sentence, _drawing(words, outcome.top), data, table)


@cache
def _drawing(words: Words, top: int) -> Drawing:
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1]) if top == 1 else alt.Axis(tickMinStep=1, format="d")
    y = alt.Y("value:Q", scale=alt.Scale(domain=[0, top], nice=False), axis=axis, title=None)
    x = alt.X("x:Q", scale=alt.Scale(domain=[0, 1]), axis=None)
    colour = alt.Color("kind:N", scale=alt.Scale(domain=[*COLOURS], range=[*COLOURS.values()]), legend=None)
    bars, theory, ranges, named = (alt.Chart(alt.NamedData(name)) for name in ("bars", "theory", "ranges", "named"))
    room = "datum.room * width"
    size = alt.ExprRef(f"clamp({room} / 3.7, 13, datum.kind == 'group' ? 22 : 30)")
    shown = alt.ExprRef(f"{room} > 7.5 * length(datum.text) ? 1 : 0")
    name_size = alt.ExprRef(f"clamp({room} / (0.62 * clamp(length(datum.name), 2.4, 70 * datum.room)), 12, 21)")
    labels = named.encode(x=x, y="peak:Q", text="text:N")
    chart = alt.layer(
        theory.mark_rect(color=WARM, opacity=0.15).encode(y="low:Q", y2="high:Q"),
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
    return Drawing(lambda: chart.properties(width="container", height="container"), words, font_size=18)
