"""A short lesson to make your own. Change any cell and run it: the page at the top follows."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import product

    import altair as alt
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, dice, draw, paper, show


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    lesson = Lesson("Lucky seven")
    lesson
    return (lesson,)


@app.cell
def _(lesson):
    # THE ARITHMETIC: every roll, and whether it is a hit. Try another TOTAL.
    DIE, TOTAL = [1, 2, 3, 4, 5, 6], 7
    grid = pl.DataFrame(product(DIE, repeat=2), ["first", "second"], orient="row").with_columns(
        hit=pl.col("first") + pl.col("second") == TOTAL
    )
    hits = grid["hit"].sum()
    exact = Fraction(hits, grid.height)

    # Any sentence that goes through say() may name these figures in braces.
    say = lesson.say.knowing(total=TOTAL, hits=hits, all=grid.height, chance=lesson.say.exactly(exact))
    return DIE, exact, grid, hits, say


@app.cell
def _(DIE, grid, lesson, say):
    # THE QUESTION. A stage is a heading, what stands under it, and a picture.
    lesson.question(Stage(say("How often do two dice add up to {total}?"), dice.faces(DIE), picture=dice.grid(grid)))
    return


@app.cell
def _(exact, lesson, say):
    # THE PREDICTION. A stage that changes is a function of `now`: the guess, the trials so far, the seed.
    @lesson.prediction(say("In 100 rolls, how many will make {total}?"), unit="/100", answer=100 * exact)
    def prediction(now):
        return dice.hundred("blue", now.guess or 0, say("{n} in 100", n=now.guess or 0))
    return


@app.cell
def _(grid, lesson, say):
    # THE EXPERIMENT. The chart is built once, over named rows, and each press only sends it new rows.
    @lesson.chart(left=62, bottom=58)
    def settling():
        y = alt.Y("share:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%"), title=None)
        line = charts.rows("so_far").mark_line(point=True).encode(charts.log_axis("rolls", say("Rolls")), y)
        return line + charts.level("guess")


    @lesson.experiment(batches=[1, 10, 100, 1000])
    def experiment(now):
        rolls = draw(grid, now.trials, now.seed)
        so_far = rolls.with_row_index("rolls", 1).select("rolls", share=pl.col("hit").cum_sum() / pl.col("rolls"))
        so_far = so_far.filter((20 * pl.col("rolls").log()).floor().is_last_distinct())  # enough points for a log axis
        sentence = say.share(rolls["hit"].sum(), now.trials)
        return Stage(
            say("Roll, and watch the share settle"),
            show.run_buttons(say("Roll the dice")),
            picture=settling(say("The share of hits so far"), sentence, say.table(so_far), so_far=so_far, guess=now.predicted),
        )
    return


@app.cell
def _(exact, grid, hits, lesson, say):
    # THE EXACT ANSWER. To explain it in steps, add lesson.why(Stage(…), Stage(…)) in a cell of its own.
    lesson.exact(
        Stage(
            say("Of {all} equally likely rolls, {hits} make {total}"),
            show.formula(show.fraction(hits, grid.height), "=", say.exactly(exact)),
            picture=dice.grid(grid, hit="hit"),
        )
    )
    return


@app.cell
def _(DIE, grid, lesson, say):
    # THE EXIT QUESTION. Each answer has a label and a reply. The right one is named "right".
    @lesson.exit_question(
        say("What is the chance of a double?"),
        {
            "one": (f"1/{grid.height}", say("That is one particular double. Any of them will do.")),
            "right": (f"{len(DIE)}/{grid.height}", say("The doubles lie on the diagonal, one in each row.")),
            "half": ("1/2", say("There are two outcomes, but they are not equally likely.")),
        },
    )
    def exit_question(now):
        return dice.grid(grid, hit=(pl.col("first") == pl.col("second")) & (now.answer == "right"))
    return


@app.cell
def _(exact, grid, lesson, say):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    @lesson.worksheet
    def worksheet(seed):
        return [
            paper.task([say("In 100 rolls, how many will make {total}?"), paper.blank()], stage="predict"),
            paper.task(say("Roll 20 times. Mark ✓ for a total of {total}."), paper.boxes(draw(grid, 20, seed)["hit"]), stage="experiment"),
            paper.task(
                [say("Shade the rolls that make {total}. What is the chance?"), paper.blank(say.exactly(exact))],
                paper.answer(dice.grid(grid, hit="hit"), otherwise=dice.grid(grid)),
                stage="exact",
            ),
        ]
    return


if __name__ == "__main__":
    app.run()
