import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.core.castle.cards import BIRDS, DOUBLE
    from birdtable.core.castle.odds import mean_rolls
    from birdtable.explorer.lessons.lesson_4 import Lifetime, exact_lifetimes, lifetimes


@app.cell
def _():
    page = Page("/probability/4")
    words = page.words
    page.header(words("lesson4.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = Lifetime(words, page.query)
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the exact answer, on the class's own seed. In the editor it is always open.
    mo.stop(so_far() is None)
    birds = mo.ui.slider(1, 10, value=4, show_value=True, label=lesson.say("bench.birds"))
    doubles = mo.ui.slider(0, 6, value=2, show_value=True, label=lesson.say("bench.doubles"))
    two = mo.ui.switch(label=lesson.say("bench.two"))
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([birds, doubles, two], justify="start", wrap=True),
        ]
    )
    return birds, doubles, exhibit, two


@app.cell
def _(birds, doubles, so_far, two):
    castle = (BIRDS * 2)[: birds.value] + (DOUBLE,) * doubles.value
    knock = "two" if two.value else "one"
    lasted = lifetimes(castle, knock, so_far().seed, 2000)  # rolls
    tally = (
        lasted.group_by("rolls")
        .agg(share=pl.len() / lasted.height)
        .join(exact_lifetimes(castle, knock), "rolls")  # chance
        .sort("rolls")
    )
    tally if mo.app_meta().mode == "edit" else None
    return castle, knock, lasted, tally


@app.cell
def _(castle, exhibit, knock, lasted, lesson, tally, words):
    base = alt.Chart(tally).encode(x=alt.X("rolls:O", title=lesson.say("rolls"), axis=alt.Axis(labelOverlap=True)))
    bars = base.mark_bar().encode(y=alt.Y("share", title=words("lesson.column.share"), axis=alt.Axis(format="%")))
    chart = bars + base.mark_circle(color="black", size=70, opacity=1).encode(y="chance")
    exhibit.draw(
        chart,
        tally.rename(
            {"rolls": lesson.say("rolls"), "share": words("lesson.simulated"), "chance": words("lesson.stage.exact")}
        ),
        title=lesson.say("pile"),
        sentence=lesson.say(
            "bench.sentence",
            average=words.number(lasted["rolls"].mean(), 2),
            exact=words.number(mean_rolls(castle, knock), 2),
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
