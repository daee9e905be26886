"""The votes for each answer to a question, as bars under their labels."""

from collections.abc import Sequence
from functools import cache
from textwrap import fill
from typing import Any, NamedTuple

from birdtable.explorer.ui.figure import Figure, Row, drawing
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.theme import INK
from birdtable.explorer.ui.words import Words

_BAR, _RIGHT_BAR = "#86bdb8", "#f3b47c"
_NARROW_LINE = 40
"""The letters in a line of a label that is too long for the chart's width."""
_SHORT_LABEL = 9
"""Labels no longer than this stand beside their bars."""


class Line(NamedTuple):
    label: str
    votes: int
    is_right: bool  # and shown to be so


def ballot_places(labels: Sequence[str]) -> list[Row]:
    """Where each answer's label and bar go. The chart needs three more columns: `is_right`, `length` and `text`."""
    is_beside = all(len(label) <= _SHORT_LABEL for label in labels)
    return [
        {
            "label": label,
            "wrapped": fill(label, _NARROW_LINE, max_lines=3, placeholder="…"),
            "is_beside": is_beside,
            "top": (index + (0.12 if is_beside else 0.6)) / len(labels),
            "bottom": (index + 0.92) / len(labels),
        }
        for index, label in enumerate(labels)
    ]


def ballot_figure(name: str, title: str, sentence: str, lines: Sequence[Line], longest: float, words: Words) -> Figure:
    """Of one vote or more. `longest` is the share of the votes whose bar would fill the chart's width."""
    total, rows = sum(line.votes for line in lines), ballot_places([line.label for line in lines])
    for row, (_, votes, is_right) in zip(rows, lines, strict=True):
        row.update(is_right=is_right, length=votes / total / longest, text=f"{votes} ✓" if is_right else str(votes))
    columns = [words(f"class.column.{column}") for column in ("option", "votes", "whole", "share")]
    table = Table(columns, [(line.label, line.votes, total, line.votes / total) for line in lines])
    return Figure(name, title, sentence, _drawing(words), {"lines": rows}, table)


@drawing("ballot")
def _drawing(words: Words) -> Any:
    import altair as alt

    return ballot_chart(alt.NamedData("lines"))


def ballot_chart(data: Any) -> Any:
    """The altair chart of a vote, from the `alt.NamedData` of its rows."""
    return _chart_without_data().properties(data=data)


@cache
def _chart_without_data() -> Any:
    """It has no axes, so its marks are placed in pixels."""
    import altair as alt

    size = "clamp(width / 27, 16, 24)"
    lines = alt.Chart().transform_calculate(
        start=f"datum.is_beside ? 5.6 * {size} : 0",
        end=f"datum.start + max(2, datum.length * (width - 9.2 * {size}))",
        top="datum.top * height",
        bottom="datum.bottom * height",
        middle="(datum.top + datum.bottom) / 2",
        shown=f"length(datum.label) * 0.6 * {size} > width ? datum.wrapped : datum.label",
    )
    x, y = (channel(field, scale=None, axis=None) for channel, field in ((alt.X, "start:Q"), (alt.Y, "middle:Q")))
    colour = alt.condition("datum.is_right", alt.value(_RIGHT_BAR), alt.value(_BAR))
    top, label_size = alt.Y("top:Q", scale=None, axis=None), alt.ExprRef(size)
    label_height = f"(length(split(datum.shown, '\\n')) - 1) * 1.1 * {size}"
    bars = lines.mark_rect(stroke=INK, strokeWidth=1.5, cornerRadius=4)
    chart = alt.layer(
        bars.encode(x, top, x2="end", y2="bottom", color=colour),
        lines.mark_text(align="left", dx=8, fontWeight=700, fontSize=alt.ExprRef(f"1.15 * {size}")).encode(
            alt.X("end:Q", scale=None, axis=None), y, text="text:N"
        ),
        lines.transform_filter("datum.is_beside")
        .mark_text(align="right", dx=-10, fontWeight=600, fontSize=label_size)
        .encode(x, y, text="label:N"),
        lines.transform_filter("!datum.is_beside")
        .mark_text(
            align="left",
            baseline="bottom",
            lineBreak="\n",
            lineHeight=alt.ExprRef(f"1.1 * {size}"),
            dy=alt.ExprRef(f"-4 - {label_height}"),
            fontSize=label_size,
            limit=alt.ExprRef("width"),
        )
        .encode(x, top, text="shown:N"),
    )
    return chart.properties(width="container", height="container", autosize={"type": "none"}, padding=1)
