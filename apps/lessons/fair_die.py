"""Lesson 9. Is this die fair? To judge a die, ask how often a fair one would do what it did."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from math import comb

    import altair as alt
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, charts, dice, show


@app.cell
def _():
    lesson = Lesson("Is this die fair?", "So many sixes! Loaded, or just lucky?", number=9, folder="fair_die_files")
    ROLLS, SEEN = 60, 15
    chances = [comb(ROLLS, k) * 5 ** (ROLLS - k) / 6**ROLLS for k in range(ROLLS + 1)]  # of just k sixes
    fair = pl.DataFrame({"chance": chances}).with_row_index("sixes").with_columns(hit=pl.col("sixes") >= SEEN)
    chance = fair.filter("hit")["chance"].sum()
    say = lesson.say.knowing(rolls=ROLLS, seen=SEEN, usual=ROLLS / 6, chance=chance)
    lesson
    return ROLLS, SEEN, chance, fair, lesson, say


@app.cell
def _(ROLLS, SEEN, chance, fair, lesson, say):
    sixes = show.tape(Rows.of(pl.DataFrame({"face": [6] * SEEN})), lambda roll: dice.die(roll["face"]), across=5)
    story = say("In {rolls} rolls, Bo's die showed {seen} sixes. A fair die shows {usual:.0f} on average.")
    lesson.question(Stage(say("Is Bo's die loaded?"), story, picture=sixes))
    asked = say("100 fair dice are rolled {rolls} times each. How many will show {seen} sixes or more?")
    lesson.prediction(asked, unit="/100", answer=100 * chance, ranges=[0, 2, 11, 20, 35, 50], picture=sixes)

    tried = lesson.trials(fair, weight="chance", batches=[1, 10, 1000])
    tiles = show.tape(tried, lambda die: show.tile(die["sixes"], is_marked=die["hit"]), last=40, across=8)
    how = say("Each tile is a fair die, rolled {rolls} times. Its number counts the sixes.")
    share = charts.gauge(say, say("{seen} sixes or more"), tried.sum("hit"), tried.count(), lesson.predicted)
    lesson.experiment(Stage(say("Try fair dice"), how, tried.buttons(), picture=[tiles, share]))

    axes = alt.X("sixes", title=say("Sixes")), alt.Y("chance", title=say("Chance")).axis(format="%")
    color = alt.when(alt.datum.hit).then(alt.value(charts.ACCENT)).otherwise(alt.value(charts.PALE))
    bars = alt.Chart(fair.head(25), title=say("A fair die's sixes")).mark_bar(size=18).encode(*axes, color=color)
    table = say.table(bars.data, "sixes", "chance", sixes=say("Sixes"), chance=say("Chance"))
    title = say("A fair die does it {chance:.1%} of the time")
    lesson.exact(Stage(title, share, tried.buttons(), picture=lesson.figure(bars, table=table)))
    answers = {
        "fair": (say("Bo's die is fair"), say("We tried only fair dice. How likely his is to be one, we cannot say.")),
        "right": (say("A fair die gets that many"), say("The smaller that is, the more reason to doubt a die.")),
    }
    lesson.exit_question(say("{chance:.1%} is the chance of what?"), answers, sixes)
    lesson.worksheet(lesson.load("worksheet.py").tasks, say=say, ROLLS=ROLLS, question=[story, asked])
    lesson.read_plan("plan.toml", say)


if __name__ == "__main__":
    app.run()
