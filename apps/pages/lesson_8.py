import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.explorer import simulate, wilson
    from birdtable.explorer.lessons.lesson_8 import IsGoingFirstFair


@app.cell
def _():
    page = Page("/probability/8")
    words = page.words
    page.header(words("lesson8.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same games in every class, or stage="why", step=3 to open on changing the rules.
    lesson = IsGoingFirstFair(words, page.query)
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the answer. In the editor it is always open.
    mo.stop(so_far() is None)
    _games = {words(f"game.{name}"): name for name in ("wire", "castle")}
    game = mo.ui.dropdown(_games, value=words("game.wire"), label=lesson.say("lab.game"))
    players = mo.ui.slider(2, 4, value=4, label=lesson.say("lab.players"), show_value=True)
    count = mo.ui.slider(steps=[30, 300, 3000, 30_000], value=3000, label=lesson.say("column.games"), show_value=True)
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([game, players, count], justify="start", wrap=True, gap=2),
        ]
    )
    return count, exhibit, game, players


@app.cell
def _(count, game, players, so_far):
    # Any rules will do, such as {"score": "cards"} in wire or {"knock": "two", "deck": {"2x": 12}} in castle.
    games = simulate(game.value, ["random"] * players.value, count.value, so_far().seed, rules={})
    seats = pl.DataFrame(
        [
            (seat, wins.mean(), *wilson(float(wins.sum()), games.height))
            for seat, wins in enumerate(games.select("^win_.*$"), 1)
        ],
        schema=["seat", "share", "low", "high"],
        orient="row",
    )
    return (seats,)


@app.cell
def _(exhibit, lesson, seats, words):
    _seats = alt.Chart(seats).encode(x=alt.X("seat:O", title=lesson.say("column.seat")))
    chart = alt.layer(
        _seats.mark_bar(opacity=0.45).encode(y=alt.Y("share", title=None, axis={"format": "%"})),
        _seats.mark_rule(strokeWidth=6).encode(y="low", y2="high"),
        alt.Chart(seats).mark_rule(strokeDash=[8, 4]).encode(y="mean(share)"),
    )
    exhibit.draw(
        chart,
        seats.rename(lambda name: lesson.say("column.seat") if name == "seat" else words(f"lesson.column.{name}")),
        title=lesson.say("lab.seats"),
        sentence=lesson.say(
            "bench.sentence",
            first=words.percent(seats["share"][0], 1),
            last=words.percent(seats["share"][-1], 1),
            fair=words.percent(seats["share"].mean(), 1),
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
