"""The lesson's own charts. The notebook works out what they show."""

import altair as alt
import polars as pl

from birdtable.apps.kit import charts, when


def curve(lesson, say, SPAN, k, title, dots, line, goal, room, *more):
    """Wins by memory. `goal` is a dotted level, and the axis always reaches the shares in `room`.

    The sentence and the ring are for the chosen memory `k`: on the line if there is one, else among the dots.
    """
    fives = alt.Axis(values=list(SPAN[::5]))
    x = alt.X("k:Q", title=say("Flips remembered"), axis=fives).scale(domain=[-0.7, SPAN[-1] + 0.7], nice=False)
    y = alt.Y("share:Q", title=None).scale(zero=False).axis(format="%", tickCount=5)
    rows = when(line.count() > 0, line, dots)
    chosen, level = rows.filter(k=k), goal.chart().encode(y="x:Q")
    chart = alt.layer(
        alt.Chart(pl.DataFrame({"share": room})).mark_point(opacity=0).encode(y),
        level.mark_rule(color=charts.SOFT, strokeDash=[2, 5], strokeWidth=3, strokeCap="round"),
        level.mark_text(color=charts.SOFT, align="right", dx=-30, dy=-13).encode(x=alt.value("width"), text="label:N"),
        dots.chart().mark_rule(color=charts.PALE, strokeWidth=11).encode(x, y="low:Q", y2="high:Q"),
        *more,
        line.chart().mark_line(color=charts.INK, strokeWidth=4).encode(x, y),
        dots.chart().mark_circle(color=charts.ACCENT, size=190, opacity=1).encode(x, y),
        chosen.chart().mark_point(color=charts.INK, size=620, strokeWidth=3, opacity=1).encode(x, y),
    )
    share = say.share(chosen.sum("won"), chosen.sum("trials"))
    sentence = when(chosen.count() > 0, say("Remembering {k}, it wins {share}.", k=k, share=share), share)
    table = say.table(rows, "k", "trials", "share", "low", "high", k=say("Flips remembered"))
    return lesson.figure(chart, title, sentence, table, left=62, right=14, top=34, bottom=56)


def ages(lesson, say, ages):
    bars = alt.Chart(ages).encode(
        alt.X("age:N", sort=None, title=say("Flips ago")),
        alt.Y("share:Q", axis=None),
        alt.Text("share:Q", format=".0%"),
    )
    return lesson.figure(
        bars.mark_bar() + bars.mark_text(dy=-13, fontWeight=700),
        say("How old the newest sure card is, when there is one"),
        say("It was the very last flip in {share}.", share=say.share(ages["turns"][0], ages["turns"].sum(), 0)),
        say.table(ages, age=say("Flips ago"), turns=say("Turns")),
        bottom=56,
    )
