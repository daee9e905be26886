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
    from birdtable.explorer.lessons import dice, runs
    from birdtable.explorer.lessons.lesson_3 import Due


@app.cell
def _():
    page = Page("/probability/3")
    words = page.words
    page.header(words("lesson3.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same dice in every class, or projector="on" to open on the projector.
    lesson = Due(words, page.query)
    lesson.source = class_dice()  # the rolls of /class, if the visitor is the teacher
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the exact answer, on the class's own seed. In the editor it is always open.
    mo.stop(so_far() is None)
    of_hits = mo.ui.dropdown(
        {lesson.say("bench.misses"): False, lesson.say("bench.hits"): True},
        value=lesson.say("bench.hits"),
        label=lesson.say("bench.of"),
    )
    count = mo.ui.slider(
        steps=[100, 1000, 10_000, 100_000], value=10_000, show_value=True, label=words("lesson.column.rolls")
    )
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([of_hits, count], justify="start", wrap=True),
        ]
    )
    return count, exhibit, of_hits


@app.cell
def _(count, of_hits, so_far):
    rolls = dice.rolls(so_far().seed, count.value)  # roll, first, second, hit
    tape = runs.streaks(rolls["hit"], of_hits.value)  # hit, streak
    shares = runs.with_intervals(tape.group_by("streak").agg(rolls=pl.len(), hits=pl.sum("hit")).sort("streak"))
    shares if mo.app_meta().mode == "edit" else None
    return (shares,)


@app.cell
def _(exhibit, lesson, shares, words):
    chance = float(runs.HIT)
    base = alt.Chart(shares).encode(x=alt.X("streak:O", title=lesson.say("bench.streak")))
    share = alt.Y(
        "share", title=words("lesson.column.share"), scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%")
    )
    chart = (
        base.mark_circle(size=150, opacity=1).encode(share)
        + base.mark_rule(strokeWidth=3).encode(y="low", y2="high")
        + alt.Chart(shares.head(1)).mark_rule(strokeDash=[6, 4]).encode(y=alt.datum(chance))
    )
    exhibit.draw(
        chart,
        shares.rename(lambda name: lesson.say("bench.streak") if name == "streak" else words(f"lesson.column.{name}")),
        title=lesson.say("bench.title"),
        sentence=lesson.say(
            "bench.sentence", inside=shares.filter(pl.lit(chance).is_between("low", "high")).height, count=shares.height
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
