import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps.kit.board import Board
    from birdtable.apps.kit.page import Page

    from birdtable.explorer.learn.course import Course


@app.cell
def _():
    page = Page("/wire/learn")
    words = page.words
    page.header(words("learn.title", game=words("game.wire")))
    return page, words


@app.cell
def _(page, words):
    # The steps are data, in explorer/learn/wire.toml, and the engine judges every try.
    course = Course("wire", words, step=page.query("step"))
    Board(course)
    return


if __name__ == "__main__":
    app.run()
