import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.released_board import Exhibit, lesson_board
    from birdtable.apps.kit.page import Page
    from birdtable.explorer import wilson
    from birdtable.explorer.lessons.duels import duels
    from birdtable.explorer.lessons.lesson_7 import TESTED, WhatMemoryIsWorth


@app.cell
def _():
    page = Page("/memory/7")
    words = page.words
    page.header(words("lesson7.title"))
    return page, words


@app.cell
def _(page, words):
    # Add seed=7 for the same games in every class, or k=3 to open on another memory.
    lesson = WhatMemoryIsWorth(words, page.query)
    board, so_far = lesson_board(lesson)
    board
    return lesson, so_far


@app.cell
def _(lesson, so_far, words):
    # The workbench opens with the answer. In the editor it is always open.
    mo.stop(so_far() is None)
    rival = mo.ui.slider(0, 30, value=4, label=lesson.say("bench.rival"), show_value=True, debounce=True)
    games = mo.ui.slider(steps=[20, 200, 2000], value=2000, label=lesson.say("bench.games"), show_value=True)
    exhibit = Exhibit(words)
    mo.vstack(
        [
            mo.md(f"## {words('lesson.bench')}\n{lesson.say('bench')}"),
            mo.hstack([rival, games], justify="start", wrap=True, gap=2),
        ]
    )
    return exhibit, games, rival


@app.cell
def _(games, rival, so_far):
    # The opponent can be any bot: "random", "perfect", "memory-2".
    _won = {k: duels(k, f"memory-{rival.value}", games.value, so_far().seed) for k in TESTED}
    results = pl.DataFrame(
        [(k, wins.mean(), *wilson(float(wins.sum()), games.value)) for k, wins in _won.items()],
        schema=["k", "share", "low", "high"],
        orient="row",
    )
    return (results,)


@app.cell
def _(exhibit, lesson, results, rival, words):
    _memories = alt.Chart(results).encode(x=alt.X("k", title=lesson.say("k")))
    chart = _memories.mark_rule(strokeWidth=8, opacity=0.3).encode(y="low", y2="high") + _memories.mark_line(
        point=True
    ).encode(y=alt.Y("share", title=lesson.say("sheet.won"), axis={"format": "%"}, scale={"zero": False}))
    exhibit.draw(
        chart,
        results.rename(lambda name: lesson.say("k") if name == "k" else words(f"lesson.column.{name}")),
        title=lesson.say("bench.title", k=rival.value),
        sentence=lesson.say(
            "bench.sentence", first=words.percent(results["share"][0]), last=words.percent(results["share"][-1])
        ),
    )
    return


@app.cell
def _(exhibit):
    exhibit
    return


if __name__ == "__main__":
    app.run()
