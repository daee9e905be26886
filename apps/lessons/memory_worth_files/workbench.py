"""The workbench, which opens under the lesson with the exact answer."""

import altair as alt
import polars as pl

from birdtable.apps.kit import Rows, show, with_intervals


def build(lesson, say, SPAN, TESTED, results, scored):
    rival = lesson.setting("bench-rival", SPAN, start=4)
    own_games = lesson.setting("bench-games", [20, 200, 2000], start=2000)
    against_memory = results.filter(pl.col("opponent").str.starts_with("memory-"))
    rivals = Rows.of(against_memory.with_columns(pl.col("opponent").str.strip_prefix("memory-").cast(int)))
    matches = (
        scored(memory, lesson.draw(rivals.filter(k=memory, opponent=rival), own_games, weight="games"))
        for memory in TESTED
    )
    own_results = with_intervals(Rows.stack(*matches), "won", "trials")
    by_memory = own_results.chart().encode(alt.X("k:Q", title=say("Flips remembered")))

    lesson.workbench(
        say(
            "Give the opponent a memory like your own. Where should the curve cross 50%? With how few games can you "
            "still see its shape?"
        ),
        show.controls([show.slider(rival, say("The opponent remembers")), show.slider(own_games, say("Games"))]),
        picture=lesson.figure(
            by_memory.mark_rule(strokeWidth=8, opacity=0.3).encode(y="low:Q", y2="high:Q")
            + by_memory.mark_line(point=True).encode(
                alt.Y("share:Q", title=say("Games won")).scale(zero=False).axis(format="%")
            ),
            say("Games won against memory-{k}, with 95% intervals", k=rival),
            say(
                "From no memory to {most} flips, the share goes from {first:.0%} to {last:.0%}.",
                first=own_results["share"].item(0),
                last=own_results["share"].last(),
            ),
            say.table(own_results, "k", "trials", "share", "low", "high", k=say("Flips remembered")),
            left=84,
            bottom=58,
        ),
    )
