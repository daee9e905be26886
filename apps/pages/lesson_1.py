import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.core.castle.cards import STRUCTURES
    from birdtable.core.castle.odds import knock_chance
    from birdtable.explorer.lessons import dice
    from birdtable.explorer.lessons.lesson_1 import TwoDice


@app.cell
def _():
    page = Page("/probability/1")
    words = page.words
    page.header(words("lesson1.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = TwoDice(words, page.query)
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the exact answer, on the class's own rolls. In the editor it is always open.
    mo.stop(so_far() is None)
    card = mo.ui.dropdown(
        {words(f"game.card.{name}"): name for name in STRUCTURES},
        value=words("game.card.red"),
        label=lesson.say("bench.card"),
    )
    count = mo.ui.slider(
        steps=sorted({36, 360, 3600, 36_000, so_far().trials or 360}),
        value=so_far().trials or 360,
        show_value=True,
        label=words("lesson.column.rolls"),
    )
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([card, count], justify="start", wrap=True),
        ]
    )
    return card, count, exhibit


@app.cell
def _(card, count, so_far):
    rolls = dice.rolls(so_far().seed, count.value, card.value)  # roll, first, second, hit
    tally = rolls.group_by("first", "second", "hit").agg(times=pl.len()).sort("hit", "first", "second", descending=True)
    rolls if mo.app_meta().mode == "edit" else None
    return rolls, tally


@app.cell
def _(card, exhibit, lesson, rolls, tally, words):
    table = tally.with_columns(
        pl.col("first", "second").replace(dice.names(words)),
        pl.col("hit").replace_strict({True: lesson.say("heap.hits"), False: lesson.say("heap.misses")}),
    )
    headings = {name: words(f"class.column.{name}") for name in ("first", "second")}
    faces = alt.Scale(domain=[*dice.names(words).values()])
    cells = alt.Chart(table).encode(
        x=alt.X("second", scale=faces, title=headings["second"]),
        y=alt.Y("first", scale=faces, title=headings["first"]),
    )
    chart = cells.mark_rect(stroke="white").encode(
        color=alt.Color("hit", sort=None, title=None),
        opacity=alt.Opacity("times", scale=alt.Scale(zero=True, range=[0, 0.6]), legend=None),
    ) + cells.mark_text(fontWeight=700).encode(text="times")
    exhibit.draw(
        chart,
        table.rename(headings | {name: lesson.say(f"bench.{name}") for name in ("hit", "times")}),
        title=lesson.say("bench.title"),
        sentence=lesson.say(
            "bench.sentence",
            share=lesson.share(rolls["hit"].sum(), rolls.height),
            exact=lesson.exactly(knock_chance([card.value])),
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
