"""A short lesson to make your own. Change a cell and run it: its stage follows. docs/lessons.md has the rest."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from itertools import product

    import polars as pl

    from birdtable.apps.kit import Lesson, Stage, dice


@app.cell
def _():
    lesson = Lesson("Lucky seven")
    TOTAL = 7
    pairs = pl.DataFrame(product([1, 2, 3, 4, 5, 6], repeat=2), ["first", "second"], orient="row")
    grid = pairs.with_columns(total=pl.col("first") + pl.col("second")).with_columns(hit=pl.col("total") == TOTAL)
    say = lesson.say.knowing(total=TOTAL, hits=grid["hit"].sum(), all=grid.height)
    lesson
    return grid, lesson, say


@app.cell
def _(grid, lesson, say):
    lesson.prediction(say("In 100 rolls, how many will make {total}?"), unit="/100", answer=100 * grid["hit"].mean())
    rolls = lesson.trials(grid)  # the reader's browser draws rows of the grid
    share = say("The share of hits so far: {share}", share=say.share(rolls.sum("hit"), rolls.count()))
    totals = rolls.chart().mark_bar().encode(x="total:O", y="count()")
    lesson.experiment(Stage(say("Roll the dice"), dice.last_roll(rolls), rolls.buttons(), share, picture=totals))
    counted = dice.grid(grid, hit="hit", counts=rolls)
    lesson.exact(Stage(say("Of {all} equally likely rolls, {hits} make {total}"), share, picture=counted))
    return


if __name__ == "__main__":
    app.run()
