import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/castle/learn")
    page.header(page.words("learn.title", game=page.words("game.castle")))
    return (page,)


@app.cell
def _(page):
    # The steps are data, in explorer/learn/castle.toml, and the engine judges every try.
    kit.course("castle", page)
    return


if __name__ == "__main__":
    app.run()
