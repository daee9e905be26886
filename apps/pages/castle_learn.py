import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps.kit.board import Board
    from birdtable.apps.kit.page import Page

    from birdtable.explorer.learn.course import Course


@app.cell
def _():
    page = Page("/castle/learn")
    words = page.words
    page.header(words("learn.title", game=words("game.castle")))
    return page, words


@app.cell
def _(page, words):
    # The steps are data, in explorer/learn/castle.toml, and the engine judges every try.
    course = Course("castle", words, step=page.query("step"))
    Board(course)
    return


if __name__ == "__main__":
    app.run()
