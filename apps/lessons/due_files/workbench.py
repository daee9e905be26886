"""The workbench, which opens under the lesson with the exact answer."""

import altair as alt

from birdtable.apps.kit import Rows, show


def build(lesson, say, HIT, grid, after_streaks):
    kind = lesson.setting("bench-of", ["misses", "hits"], start="hits")
    size = lesson.setting("bench-rolls", [100, 1000, 10_000, 100_000], start=10_000)
    hunted = lesson.draw(grid, size)
    followed = after_streaks(hunted.with_columns(streak=(hunted["hit"] == (kind == "hits")).streak()))

    before = say("Length of the streak just before")
    lengths = followed.chart().encode(alt.X("streak:O", title=before).axis(labelOverlap=True))
    intervals = alt.layer(
        lengths.mark_circle(size=150, opacity=1).encode(
            alt.Y("share:Q", title=say("Share")).scale(domain=[0, 1]).axis(format="%")
        ),
        lengths.mark_rule(strokeWidth=3).encode(y="low:Q", y2="high:Q"),
        Rows.of(share=HIT).chart().mark_rule(strokeDash=[6, 4]).encode(y="share:Q"),
    )
    inside = ((followed["low"] <= HIT) & (followed["high"] >= HIT)).sum()
    lesson.workbench(
        say("Hunt for a hot hand, or follow longer streaks until the rolls run out."),
        show.menu(kind, say("Streaks of"), {"misses": say("misses"), "hits": say("hits")}),
        show.slider(size, say("Rolls")),
        picture=lesson.figure(
            intervals,
            say("The share of hits after each streak"),
            say("Intervals that contain {fraction}: {inside} of {count}.", inside=inside, count=followed.count()),
            say.table(followed, "streak", "rolls", "hits", "share", "low", "high", streak=before),
            left=84,
            bottom=58,
        ),
    )
