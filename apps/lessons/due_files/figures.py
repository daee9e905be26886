"""The lesson's own charts. The notebook works out what they show."""

import altair as alt
import polars as pl

from birdtable.apps.kit import charts


def jars(lesson, say, shares, sentence, HIT, COLD, LONGEST, exact=None):
    """A jar for each length of streak, filled to the share of hits that followed it."""
    before = say("Misses in a row just before")
    x = alt.X("streak:O", title=before).scale(domain=list(range(LONGEST + 1)))
    y = alt.Y("share:Q", title=None).scale(domain=[0, 1]).axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], grid=False)
    empty = alt.Chart(pl.DataFrame({"streak": range(LONGEST + 1), "share": 1}))
    rim = alt.condition(alt.datum.streak == COLD, alt.value(charts.WARM), alt.value(charts.LINE))
    filled = shares.chart().encode(x)
    guess = lesson.predicted.with_columns(streak=COLD).chart().encode(x, y="x:Q")
    clear_of_results = alt.expr(f"datum.x > 0.85 || inrange(datum.x, [0.15, {float(HIT)}]) ? 26 : -22")
    label = {"fontWeight": 700, "dy": clear_of_results}
    chart = alt.layer(
        empty.mark_bar(color=charts.CARD, strokeWidth=3, size=60).encode(x, y, stroke=rim),
        filled.mark_bar(color=charts.PALE, size=57).encode(y),
        filled.mark_rule(color=charts.ACCENT, strokeWidth=6).encode(y="low:Q", y2="high:Q"),
        filled.mark_circle(color=charts.ACCENT, size=220, opacity=1).encode(y),
        filled.mark_text(fontSize=17).encode(y=alt.value(-27), text=alt.Text("rolls:Q", format=",d")),
        charts.at(exact).chart().mark_rule(strokeWidth=4).encode(y="x:Q"),
        guess.mark_point(shape="diamond", filled=True, color=charts.WARM, stroke=charts.INK, size=520, opacity=1),
        guess.mark_text(stroke=charts.CARD, strokeWidth=6, **label).encode(text="label:N"),
        guess.mark_text(color=charts.WARM, **label).encode(text="label:N"),
    )
    title = say("How often the next roll hit, and of how many")
    table = say.table(shares, "streak", "rolls", "hits", "share", "low", "high", streak=before)
    return lesson.figure(chart, title, sentence, table, 280, left=66, right=6, top=42, bottom=58)
