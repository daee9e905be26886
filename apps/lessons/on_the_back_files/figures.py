"""The lesson's own charts. The notebook works out what they show."""

import altair as alt

from birdtable.apps.kit import Rows, charts, when


def takes_by_face(lesson, say, flips, kinds, so_far, is_predicted, is_answered):
    """A bar for each number of birds that showed: how often its flip was a take."""
    y = alt.Y("name:N", title=None).scale(domain=kinds["name"].to_list()).axis(ticks=False, labelPadding=8)
    x = alt.X("share:Q", title=None).scale(domain=[0, 1]).axis(format="%", values=[0, 0.2, 0.4, 0.6, 0.8, 1])
    all_kinds, seen = Rows.of(kinds), so_far.chart().encode(y)
    exact = all_kinds.filter(is_answered).chart().encode(y)
    predicted = when(lesson.guess == "same", say("Predicted equal"), say("Predicted best"))
    chosen = all_kinds.filter(is_predicted(all_kinds["shows"])).with_columns(label=predicted).chart().encode(y)
    at_right = {"x": alt.value("width"), "text": "label:N"}
    chart = alt.layer(
        seen.mark_bar(color=charts.PALE, size=30).encode(x),
        seen.mark_rule(color=charts.ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q"),
        seen.mark_circle(color=charts.ACCENT, size=260, opacity=1).encode(x),
        exact.mark_tick(color=charts.INK, thickness=4, size=42, opacity=1).encode(x="exact:Q"),
        exact.mark_text(dy=-10, align="right", fontWeight=700).encode(**at_right),
        chosen.mark_text(color=charts.WARM, dy=12, align="right", fontWeight=700).encode(**at_right),
    )
    best = so_far.sort("share").tail(1)
    share = say.share(best.sum("take"), best.sum("count"), 0)
    sentence = when(
        flips.made > 0, say("Best so far is {shows}: {share}.", shows=best["name"].last(), share=share), share
    )
    rows, headings = so_far.with_columns(trials=so_far["count"]), {"name": say("The card shows"), "take": say("Taken")}
    table = say.table(rows, "name", "trials", "take", "share", "low", "high", **headings)
    return lesson.figure(chart, say("How often the flip was a take"), sentence, table, 180, left=96, top=6)
