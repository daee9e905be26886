"""What the lessons' altair charts share: colours, lines for the prediction and the answer, and a gauge of a share."""

from typing import Any

import altair as alt

from birdtable.explorer.lessons.figures import LiveFigure
from birdtable.explorer.lessons.live.rows import Rows
from birdtable.explorer.lessons.sampling import with_intervals
from birdtable.explorer.lessons.voice import Voice
from birdtable.explorer.ui.theme import ACCENT, CARD, GLOW, INK, LINE, PAPER, SOFT, WARM

__all__ = [
    "ACCENT", "CARD", "GLOW", "INK", "LINE", "PALE", "SOFT", "WARM", "at", "flag", "gauge", "level", "log_axis",
]  # fmt: skip

PALE = "#8cc7c2"


def at(x: Any, label: Any = "") -> Rows:
    """The place and the label of a `flag` or a `level`. While `x` is null there is no line."""
    line = Rows.of(x=x, label=label)
    return line.filter(~line["x"].is_null())


def _stroke(line: Rows) -> dict[str, Any]:
    return {"color": WARM, "strokeDash": [7, 4]} if "guess" in line.columns else {"color": INK}


def flag(line: Rows, rise: int = 16) -> Any:
    """An upright line with its label `rise` above the chart, made by `at`. `lesson.predicted` is dashed."""
    place = line.chart().encode(x="x:Q")
    align = alt.expr("scale('x', datum.x) < 110 ? 'left' : scale('x', datum.x) > width - 110 ? 'right' : 'center'")
    rule = place.mark_rule(strokeWidth=4, **_stroke(line)).encode(y=alt.value(-6), y2=alt.value("height"))
    label = place.mark_text(color=_stroke(line)["color"], fontWeight=700, align=align)
    return rule + label.encode(y=alt.value(-rise), text="label:N")


def level(line: Rows, below: str = "false") -> Any:
    """A `flag` on its side. Its label goes `below` the line where that Vega expression holds."""
    is_left = "guess" in line.columns
    place = line.chart().encode(y="x:Q")
    label = place.encode(x=alt.value(6 if is_left else "width"), text="label:N")
    text: dict[str, Any] = {"align": "left", "dx": 0} if is_left else {"align": "right", "dx": -18}
    text |= {"fontWeight": 700, "dy": alt.expr(f"{below} ? 17 : -15")}
    halo = label.mark_text(stroke=PAPER, strokeWidth=9, strokeJoin="round", **text)
    return (
        place.mark_rule(strokeWidth=3, **_stroke(line)) + halo + label.mark_text(color=_stroke(line)["color"], **text)
    )


def log_axis(field: str, title: str) -> Any:
    """An x axis on which each tenfold takes the same room, so the first runs are seen as well as the last."""
    axis = alt.Axis(values=[10**power for power in range(7)], format=",d")
    return alt.X(f"{field}:Q", scale=alt.Scale(type="log", nice=False), title=title, axis=axis)


def gauge(say: Voice, title: str, successes: Any, trials: Any, *flags: Rows, sentence: Any = None) -> LiveFigure:
    """A share on a bar from 0 to 100%, with its 95% interval, and up to two `flags` made by `at`."""
    so_far = with_intervals(Rows.of(trials=trials, hits=successes), "hits", "trials")
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], title=None)
    x = alt.X("share:Q", scale=alt.Scale(domain=[0, 1]), axis=axis)
    chart = alt.layer(
        alt.Chart(alt.InlineData([{"share": 1}])).mark_bar(color=LINE, opacity=0.5, size=34).encode(x),
        so_far.chart().mark_bar(color=PALE, size=34).encode(x),
        so_far.chart().mark_rule(color=ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q"),
        so_far.chart().mark_circle(color=ACCENT, size=330, opacity=1).encode(x),
        *(flag(line, rise) for line, rise in zip(flags, (16, 38), strict=False)),
    )
    sentence = say.share(successes, trials) if sentence is None else sentence
    return LiveFigure(chart, title, sentence, say.table(so_far), height=34, top=50, name="gauge")
