import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.classroom import class_dice
    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.lessons import runs
    from birdtable.explorer.lessons.lesson_2 import MineAndOurs


@app.cell
def _():
    page = Page("/probability/2")
    words = page.words
    page.header(words("lesson2.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = MineAndOurs(words, page.query)
    lesson.source = class_dice()  # the rolls of /class, if the visitor is the teacher
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the exact answer, on the class's own seed. In the editor it is always open.
    mo.stop(so_far() is None)
    size = mo.ui.slider(10, 600, 10, value=20, show_value=True, debounce=True, label=lesson.say("size"))
    exhibit = Exhibit(words)
    mo.vstack(
        [mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"), mo.hstack([size], justify="start", wrap=True)]
    )
    return exhibit, size


@app.cell
def _(size, so_far):
    scores = runs.scores(so_far().seed, 1000, size.value)  # hits, share, is_bad
    tally = scores.group_by("share", "is_bad").agg(runs=pl.len()).sort("share")
    scores if mo.app_meta().mode == "edit" else None
    return scores, tally


@app.cell
def _(exhibit, lesson, scores, size, tally, words):
    chart = (
        alt.Chart(tally)
        .mark_rule(strokeWidth=4)
        .encode(
            x=alt.X(
                "share",
                title=lesson.say("share"),
                scale=alt.Scale(domain=[0, 1]),
                axis=alt.Axis(format="%", tickCount=5),
            ),
            y=alt.Y("runs", title=lesson.say("runs")),
            color=alt.Color("is_bad", legend=None, scale=alt.Scale(domain=[False, True])),
        )
    )
    exhibit.draw(
        chart,
        tally.drop("is_bad").rename({"share": lesson.say("share"), "runs": lesson.say("runs")}),
        title=lesson.say("bench.title"),
        sentence=lesson.say(
            "bench.sentence",
            share=lesson.share(scores["is_bad"].sum(), scores.height),
            exact=words.percent(runs.bad_run(size.value), 2),
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
