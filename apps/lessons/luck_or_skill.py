"""Lesson 10. Was it luck or skill? A review splits each move into what the choice cost and what luck added."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage
    from birdtable.core import deal, play, review


@app.cell
def _():
    lesson = Lesson("Was it luck or skill?", "Tell the dice from the choices.", number=10, folder="luck_or_skill_files")
    records = {n: play(deal("castle", ["Ada", "Bo"], seed=n), ["careful", "random"], seed=n) for n in range(20)}
    moves = pl.DataFrame(lesson.once(lambda: [m | {"game": n} for n in records for m in review(records[n])["moves"]]))
    luck = pl.when(seat=2).then("luck").otherwise(-pl.col("luck"))  # Bo has seat 2. Ada's good luck is his bad luck
    games = moves.group_by("game", maintain_order=True).agg(luck=luck.sum(), cost=pl.when(seat=2).then("cost").sum())
    lucky = games.filter(pl.col("luck").abs() > pl.col("cost")).height
    say = lesson.say.knowing(all=games.height, lucky=lucky)
    lesson
    return games, lesson, lucky, moves, say


@app.cell
def _(games, lesson, lucky, moves, say):
    def bars(rows):
        parts = {say("Luck"): 100 * rows["luck"], say("Choices"): -100 * rows["cost"]}
        rows = rows.with_columns(n=rows.numbers(), **parts)
        x, y = alt.X("n:O", title=say("Game")).axis(labelOverlap=True, ticks=False), alt.Y("value:Q", title=None)
        chart = rows.chart().transform_fold([*parts]).encode(x, y, alt.Color("key:N", title=None), xOffset="key:N")
        return lesson.figure(chart.mark_bar(), say("Points of chance to win"), table=say.table(rows, *parts))

    first = moves.filter(game=0).select(**{say("Move"): "number", "%": 100 * pl.col("after").list.last()})
    line = alt.Chart(first, title=say("Bo's chance to win, in one game")).mark_line().encode(x=say("Move"), y="%")
    story = say("Bo plays Angry Birds at random. Luck moves his chance up or down, and a poor choice lowers it.")
    lesson.question(Stage(say("Was it the dice, or was it Bo?"), story, picture=line))
    asked = say("In how many of {all} games does luck, good or bad, outweigh his poor choices?")
    lesson.prediction(asked, range(games.height + 1), answer=lucky, is_simulated=True, picture=line)
    seen = lesson.trials(games, batches=[1, 5], most=games.height)
    how = say("Pick from {all} of his games. A bar adds up what luck, or his choices, did to his chance.")
    lesson.experiment(Stage(say("Review a game"), how, seen.buttons(), picture=bars(seen)))
    why = say("Luck goes both ways, and in the long run averages zero. Poor choices only ever cost.")
    lesson.exact(Stage(say("Luck weighed more in {lucky} of {all} games"), why, picture=bars(Rows.of(games))))
    answers = {
        "won": (say("Whether he won"), say("One result is luck and choices together. A poor player can be lucky.")),
        "right": (say("What his choices cost"), say("A choice costs the same, whatever the dice then show.")),
    }
    lesson.exit_question(say("What tells best how well Bo played one game?"), answers, line)
    lesson.worksheet(lesson.load("worksheet.py").tasks, say=say, question=[story, asked])
    lesson.read_plan("plan.toml", say)


if __name__ == "__main__":
    app.run()
