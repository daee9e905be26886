"""The workbench, which opens under the lesson with the exact answer."""

import altair as alt
import polars as pl

from birdtable.apps.kit import drawn_for, show


def build(lesson, say, DIE, exact_lifetimes, mean_rolls):
    birds = lesson.setting("bench-birds", range(1, 11), start=4)
    doubles = lesson.setting("bench-doubles", range(7), start=2)
    two_at_once = lesson.setting("bench-two", [False, True])

    def own_castle(birds, doubles, two_at_once):
        return (*(DIE[:-1] * 2)[:birds], *["2x"] * doubles), "two" if two_at_once else "one"

    def own_lifetimes(*chosen):
        rounded = exact_lifetimes(*own_castle(*chosen)).with_columns(pl.col("chance").round(5))
        return rounded.filter(pl.col("chance") > 0)

    exact = lesson.once(lambda: drawn_for(own_lifetimes, birds, doubles, two_at_once))
    lasted = lesson.draw(exact, 2000, weight="chance")
    seen = exact.join(lasted.tally("rolls"), "rolls")
    tally = seen.with_columns(share=seen["count"] / 2000).filter(seen["count"] > 0)
    headings = {"rolls": say("Rolls to clear the castle"), "share": say("Simulated"), "chance": say("Exact answer")}
    by_rolls = tally.chart().encode(alt.X("rolls:O", title=headings["rolls"]).axis(labelOverlap=True))
    own_mean = drawn_for(lambda *chosen: mean_rolls(*own_castle(*chosen)), birds, doubles, two_at_once)

    lesson.workbench(
        say("Build a castle of your own, and knock it down 2,000 times. Does a longer castle give a more even pile?"),
        show.controls([show.slider(birds, say("Birds")), show.slider(doubles, say("2× cards"))]),
        show.switch(two_at_once, say("One roll can knock out two birds")),
        picture=lesson.figure(
            by_rolls.mark_bar().encode(alt.Y("share:Q", title=say("Share")).axis(format="%"))
            + by_rolls.mark_circle(color="black", size=70, opacity=1).encode(y="chance:Q"),
            say("How many castles lasted how long"),
            say(
                "The simulated mean is {average:.2f}. The exact one is {exact:.2f}.",
                average=lasted.mean("rolls"),
                exact=own_mean,
            ),
            say.table(tally, *headings, **headings),
            left=84,
            bottom=58,
        ),
    )
