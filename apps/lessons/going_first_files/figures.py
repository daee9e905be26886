"""The lesson's own charts. The notebook works out what they show."""

import altair as alt
import polars as pl

from birdtable.apps.kit import Rows, charts, when

FAIR = 1 / 2


def fair_line(say):
    fair = Rows.of(share=FAIR).chart().encode(y="share:Q")
    label = fair.mark_text(text=say("fair"), align="left", dx=6, color=charts.SOFT).encode(x=alt.value("width"))
    return fair.mark_rule(color=charts.SOFT, strokeWidth=3) + label


def running_share(lesson, say, so_far, made, sentence, lines):
    """The starter's share as games are played. After 100 of them, the axis closes in on a half."""
    title = say("The starter's share so far, with its 95% interval")
    table = say.table(so_far, "games", "share", "low", "high", games=say("Games"))
    x = charts.log_axis("games", say("Games"))
    room = alt.Chart(pl.DataFrame({"games": [1, 100], "share": FAIR})).mark_point(opacity=0)  # for the first few games

    def within(reach):
        scale = alt.Scale(domain=[FAIR - reach, FAIR + reach], nice=False)
        y = alt.Y("share:Q", title=None, scale=scale).axis(format="%", tickCount=5)
        chart = alt.layer(
            room.encode(x, y),
            so_far.chart().mark_area(color=charts.PALE, opacity=0.7, clip=True).encode(x, y="low:Q", y2="high:Q"),
            fair_line(say),
            so_far.chart().mark_line(color=charts.ACCENT, strokeWidth=4, clip=True).encode(x, y),
            so_far.tail(1).chart().mark_circle(color=charts.ACCENT, size=200, opacity=1).encode(x, y),
            *lines,
        )
        return lesson.figure(chart, title, sentence, table, 310, left=62, right=72, top=22, bottom=56)

    return when(made < 100, within(FAIR), within(0.2))


def intervals(lesson, say, each, CLASSES, each_plays):
    """A line for `each` class: thick if it leaves out a half."""
    by_class = each.chart().encode(alt.X("number:O", axis=None))
    colour, width = alt.expr(f"datum.tells ? '{charts.ACCENT}' : '{charts.SOFT}'"), alt.expr("datum.tells ? 10 : 2.5")
    y = alt.Y("share:Q", title=None).scale(zero=False).axis(format="%", tickCount=5)
    chart = alt.layer(
        fair_line(say),
        by_class.mark_rule(color=colour, strokeWidth=width).encode(y="low:Q", y2="high:Q"),
        by_class.mark_circle(color=charts.INK, size=70, opacity=1).encode(y),
    )
    title = say("{classes} classes, {games} games each", classes=CLASSES, games=each_plays)
    sentence = say(
        "{n} class of {classes} can tell that the game is not fair.",
        "{n} classes of {classes} can tell that the game is not fair.",
        n=each.sum("tells"),
        classes=CLASSES,
    )
    table = say.table(each, "number", "games", "share", "low", "high", number=say("Class"), games=say("Games"))
    return lesson.figure(chart, title, sentence, table, 340, left=62, right=72, top=12, bottom=12)
