import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    import marimo as mo

    from birdtable import core
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/castle/play")
    words = page.words
    page.header()
    return page, words


@app.cell
def _(page):
    board = kit.play_board(page, "castle")
    board
    return (board,)


@app.cell
def _(words):
    follow = mo.ui.switch(mo.app_meta().mode == "edit", label=words("play.follow"))
    follow.style(margin_top="16px")
    return (follow,)


@app.cell
def _(board, follow):
    # `game()` is the record up to the move on screen. A cell that calls it runs again after each move.
    mo.stop(not follow.value)
    game = board.game
    return (game,)


@app.cell
def _(game, words):
    import altair as alt
    import polars as pl

    # Luck: the hits so far, less the number that the odds promised.
    _rows = [
        (game().players[move["seat"] - 1], move["hit"] - float(move["chance"]))
        for move in core.review(game())["moves"]
        if move["chance"] is not None
    ]
    luck = pl.DataFrame(_rows, {"player": pl.String, "surprise": pl.Float64}, orient="row").with_columns(
        turn=pl.col("surprise").cum_count().over("player"), luck=pl.col("surprise").cum_sum().over("player")
    )
    _chart = alt.Chart(luck, title=words("play.luck.castle"), width="container", height=200).mark_line(point=True)
    _turn = alt.X("turn", title=None).axis(tickMinStep=1, format="d")
    mo.show_code(_chart.encode(_turn, alt.Y("luck", title=None), alt.Color("player", title=None)))
    return


if __name__ == "__main__":
    app.run()
