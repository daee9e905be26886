import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.lessons import decks
    from birdtable.explorer.lessons.lesson_5 import BuildTheDeck, sizes


@app.cell
def _():
    page = Page("/probability/5")
    words = page.words
    page.header(words("lesson5.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same pairs in every class, or projector="on" to open on the projector.
    lesson = BuildTheDeck(words, page.query)
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the exact answer. In the editor it is always open.
    mo.stop(so_far() is None)
    colours = mo.ui.slider(2, 6, value=4, label=lesson.say("dial.colours"), show_value=True)
    counts = mo.ui.slider(1, 5, value=3, label=lesson.say("dial.counts"), show_value=True)
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([colours, counts], justify="start", wrap=True, gap=2),
        ]
    )
    return colours, counts, exhibit


@app.cell
def _(colours, counts):
    sides = decks.sides(colours.value, counts.value)  # face, back, share: a row for each way that a card can lie
    return (sides,)


@app.cell
def _(colours, counts, exhibit, lesson, sides):
    table = sides.with_columns(
        pl.col("share").replace({name: lesson.say(f"bench.{name}") for name in ("colour", "count")})
    )
    order = decks.faces(colours.value, counts.value)
    chart = (
        alt.Chart(table)
        .mark_point(filled=True, size=170, opacity=1)
        .encode(
            x=alt.X("back", sort=order, title=lesson.say("bench.back"), axis=alt.Axis(labelOverlap=True)),
            y=alt.Y("face", sort=order, title=lesson.say("bench.face"), axis=alt.Axis(labelOverlap=True)),
            color=alt.Color("share", title=None),
            shape=alt.Shape("share", title=None),
        )
    )
    exhibit.draw(
        chart,
        table.rename({name: lesson.say(f"bench.{name}") for name in table.columns}),
        title=lesson.say("bench.title"),
        sentence=lesson.say("bench.sentence", **sizes(colours.value, counts.value)),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
