"""Pieces for charts of a figure against a number of trials."""

from typing import Any

import altair as alt

from birdtable.explorer.lessons.charts import source
from birdtable.explorer.ui.theme import INK, PAPER, WARM


def log_axis(field: str, title: str) -> Any:
    """Each tenfold takes the same room, so the first trials are seen as well as the last."""
    axis = alt.Axis(values=[10**power for power in range(7)], format=",d")
    return alt.X(f"{field}:Q", scale=alt.Scale(type="log", nice=False), title=title, axis=axis)


def level(name: str, below: str = "false") -> Any:
    """`charts.flag` on its side. The one named "guess" is warm, dashed, and labelled at the left.

    Its label goes `below` the line where that Vega expression holds.
    """
    colour, dash, align = (WARM, [7, 4], "left") if name == "guess" else (INK, [1, 0], "right")
    at = source(name).encode(y="x:Q")
    label = at.encode(x=alt.value(6 if align == "left" else "width"), text="label:N")
    text = {"fontWeight": 700, "align": align, "dx": -18 * (align == "right"), "dy": alt.expr(f"{below} ? 17 : -15")}
    halo = label.mark_text(stroke=PAPER, strokeWidth=9, strokeJoin="round", **text)
    return at.mark_rule(color=colour, strokeWidth=3, strokeDash=dash) + halo + label.mark_text(color=colour, **text)
