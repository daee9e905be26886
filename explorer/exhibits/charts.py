"""What the lessons' altair charts share: colours, a box that scales, and lines for the prediction and the answer."""

from fractions import Fraction
from typing import Any

import altair as alt

from birdtable.explorer.ui.figure import Drawing, Row
from birdtable.explorer.ui.theme import ACCENT, CARD, GLOW, INK, LINE, PAPER, SOFT, WARM
from birdtable.explorer.ui.words import Words

__all__ = [
    "ACCENT", "CARD", "GLOW", "INK", "LINE", "PALE", "SOFT", "WARM", "at", "flag", "level", "log_axis", "rows",
]  # fmt: skip

WIDTH, FONT_SIZE = 644, 19
"""A chart is drawn this wide with type this large, and is then scaled: on a projector, up."""
PALE = "#8cc7c2"


def in_box(chart: Any, words: Words, height: int, **padding: int) -> Drawing:
    """A chart in a box that keeps its size whatever the rows. `padding` is the room for axes and labels."""
    room = {"left": 30, "right": 34, "top": 30, "bottom": 32} | padding
    boxed = chart.properties(width=WIDTH - room["left"] - room["right"], height=height, padding=room, autosize="none")
    return Drawing(lambda: boxed, words, FONT_SIZE)


def rows(name: str) -> Any:
    """An `alt.Chart` of the rows that a stage passes under this name."""
    return alt.Chart(alt.NamedData(name))


def at(x: float | Fraction | None, label: str = "") -> list[Row]:
    """The rows of a `flag` or a `level` at this value. With None there is no line."""
    return [] if x is None else [{"x": float(x), "label": label}]


def _stroke(name: str) -> dict[str, Any]:
    return {"color": WARM, "strokeDash": [7, 4]} if name == "guess" else {"color": INK}


def flag(name: str, rise: int = 16) -> Any:
    """An upright line with its label `rise` above the chart, from rows made by `at`. One named "guess" is dashed."""
    place = rows(name).encode(x="x:Q")
    align = alt.expr("scale('x', datum.x) < 110 ? 'left' : scale('x', datum.x) > width - 110 ? 'right' : 'center'")
    line = place.mark_rule(strokeWidth=4, **_stroke(name)).encode(y=alt.value(-6), y2=alt.value("height"))
    label = place.mark_text(color=_stroke(name)["color"], fontWeight=700, align=align)
    return line + label.encode(y=alt.value(-rise), text="label:N")


def level(name: str, below: str = "false") -> Any:
    """A `flag` on its side. Its label goes `below` the line where that Vega expression holds."""
    is_left = name == "guess"
    place = rows(name).encode(y="x:Q")
    label = place.encode(x=alt.value(6 if is_left else "width"), text="label:N")
    text = {"align": "left", "dx": 0} if is_left else {"align": "right", "dx": -18}
    text |= {"fontWeight": 700, "dy": alt.expr(f"{below} ? 17 : -15")}
    halo = label.mark_text(stroke=PAPER, strokeWidth=9, strokeJoin="round", **text)
    return (
        place.mark_rule(strokeWidth=3, **_stroke(name)) + halo + label.mark_text(color=_stroke(name)["color"], **text)
    )


def log_axis(field: str, title: str) -> Any:
    """An x axis on which each tenfold takes the same room, so the first runs are seen as well as the last."""
    axis = alt.Axis(values=[10**power for power in range(7)], format=",d")
    return alt.X(f"{field}:Q", scale=alt.Scale(type="log", nice=False), title=title, axis=axis)
