"""The lesson's own charts. The notebook works out what they show."""

import altair as alt

from birdtable.apps.kit import Rows, charts, when


def pile(lesson, say, castles, counts, made, sentence, mean, FEWEST, LONGEST, is_answered):
    """A brick for each castle, until there are too many to draw one by one."""
    piled = castles.with_columns(is_brick=True).sort("rolls")
    below = piled["is_brick"].streak(over=piled["rolls"])
    bricks = when(
        counts["top"].max() <= 25, piled.with_columns(bottom=below, top=below + 1), counts.filter(counts["top"] > 0)
    )
    lifetime, last_has_plus = say("Rolls to clear the castle"), f"datum.value + (datum.value < {LONGEST} ? '' : '+')"
    axis = alt.Axis(values=[6, 10, 15, 20, 25, LONGEST], labelExpr=last_has_plus)
    x = alt.X("rolls:Q", title=lifetime, axis=axis).scale(domain=[FEWEST - 1, LONGEST + 1], nice=False)
    y = alt.Y("top:Q", title=None).axis(tickCount=4, tickMinStep=1, format=",d")
    heights = counts.with_columns(top=counts["chance"] * when(made > 0, made, 100))
    expected, stacked = heights.filter(is_answered).chart().encode(x, y), bricks.chart().encode(x, y, y2="bottom:Q")
    chart = alt.layer(
        Rows.of(top=10).chart().mark_point(opacity=0).encode(y),  # room for the first few bricks
        stacked.mark_bar(color="#8fb4d3", stroke="#35566f", strokeWidth=1.5, size=20),
        expected.mark_line(color=charts.INK, strokeWidth=2),
        expected.mark_circle(color=charts.INK, size=70, opacity=1),
        charts.flag(lesson.predicted),
        charts.flag(charts.at(mean if is_answered else None, say("Exact mean: {mean:.1f}")), rise=38),
    )
    shown = ["rolls", "top", "chance"] if is_answered else ["rolls", "top"]
    table = say.table(counts, *shown, rolls=lifetime, top=say("Castles"), chance=say("Exact answer"))
    return lesson.figure(
        chart, say("How many castles lasted how long"), sentence, table, 280, top=50, left=62, right=12, bottom=58
    )
