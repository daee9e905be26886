import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.core.wire.cards import FACES
    from birdtable.explorer.lessons.first_flips import COUNTS, whole_tables
    from birdtable.explorer.lessons.lesson_6 import WhatIsOnTheBack


@app.cell
def _():
    page = Page("/probability/6")
    words = page.words
    page.header(words("lesson6.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same table in every class, or projector="on" to open on the projector.
    lesson = WhatIsOnTheBack(words, page.query)
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the exact answer. In the editor it is always open.
    mo.stop(so_far() is None)
    _counts = {lesson.say("shows", n=count): count for count in COUNTS}
    shows = mo.ui.dropdown(_counts, value=next(iter(_counts)), label=lesson.say("column.shows"))
    wanted = mo.ui.dropdown(_counts, value=next(iter(_counts)), label=lesson.say("bench.wanted"))
    deals = mo.ui.slider(steps=[1, 3, 10, 30, 100], value=30, label=lesson.say("bench.deals"), show_value=True)
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([shows, wanted, deals], justify="start", wrap=True, gap=2),
        ]
    )
    return deals, exhibit, shows, wanted


@app.cell
def _(deals, shows, so_far, wanted):
    # deal, place, face, shows, chance, likeliest: a row for each card
    cards = whole_tables(so_far().seed, deals.value, [face for face in FACES if face.endswith(str(wanted.value))])
    chosen = cards.filter(shows=shows.value)
    return (chosen,)


@app.cell
def _(chosen, exhibit, lesson, words):
    table = chosen.group_by(chance=(pl.col("chance") * 20).round() / 20).agg(cards=pl.len()).sort("chance")
    chart = (
        alt.Chart(table)
        .mark_bar(size=14)
        .encode(
            x=alt.X("chance", title=lesson.say("bench.chance"), axis={"format": "%"}, scale={"domain": [0, 1]}),
            y=alt.Y("cards", title=lesson.say("bench.cards")),
        )
    )
    _chances = chosen["chance"]
    exhibit.draw(
        chart,
        table.rename({name: lesson.say(f"bench.{name}") for name in table.columns}),
        title=lesson.say("bench.title"),
        sentence=lesson.say(
            "bench.sentence",
            low=words.percent(_chances.min() or 0),
            high=words.percent(_chances.max() or 0),
            mean=words.percent(_chances.mean() or 0),
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
