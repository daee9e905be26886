"""The workbench, which opens under the lesson with the exact answer."""

import altair as alt

from birdtable.apps.kit import drawn_for, show


def build(lesson, say, MINE, SIZES, grid, chance, is_bad):
    length = lesson.setting("bench-rolls", SIZES, start=MINE)
    thousand = lesson.draw(grid, 1000 * length).runs(length, ["hit"]).tally("hit").sort("hit")
    tally = thousand.with_columns(share=thousand["hit"] / length, is_bad=is_bad(thousand["hit"], length))
    x = alt.X("share:Q", title=say("Share of hits")).scale(domain=[0, 1]).axis(format="%", tickCount=5)
    colour = alt.Color("is_bad:N").scale(domain=[False, True]).legend(None)
    spikes = tally.chart().mark_rule(strokeWidth=4).encode(x, alt.Y("count:Q", title=say("Runs")), colour)
    bad_runs = say(
        "Bad runs: {share}. The exact chance is {exact:.2%}.",
        share=say.share(tally.filter(is_bad=True).sum("count"), 1000),
        exact=lesson.once(lambda: drawn_for(lambda rolls: chance(rolls, 0, rolls // 2), length)),
    )

    lesson.workbench(
        say(
            "A thousand runs of the length that you choose. How long must a run be before bad ones are rarer than 1 "
            "in 20?"
        ),
        show.slider(length, say("Rolls in a run")),
        picture=lesson.figure(
            spikes,
            say("How a thousand runs turned out"),
            bad_runs,
            say.table(tally, "share", "count", count=say("Runs")),
            left=70,
            bottom=58,
        ),
    )
