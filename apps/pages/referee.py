import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    import marimo as mo

    from birdtable.apps.kit.board import Board
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.referee.page import SCRIPTS, STYLES, edge_cases, referee


@app.cell
def _():
    page = Page("/referee")
    words = page.words
    page.header(words("page.referee"))
    return (words,)


@app.cell
def _(words):
    # The engine answers every question here, once, so that a tap needs no network.
    # To ask it one of your own, import `roll` from birdtable.explorer.referee.disputes: roll(words, "2x", "red", "wild").
    board = Board(styles=STYLES, scripts=SCRIPTS)
    board.show(referee(words))
    board
    return


@app.cell
def _(words):
    # For whoever edits this notebook: the edge cases as a polars frame, to make a quiz or a handout from.
    mo.stop(mo.app_meta().mode != "edit")
    edge_cases(words)
    return


if __name__ == "__main__":
    app.run()
