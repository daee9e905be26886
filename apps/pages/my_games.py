import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/games")
    page.header(page.words("games.title"))
    return (page,)


@app.cell
def _(page):
    kit.my_games(page)
    return


if __name__ == "__main__":
    app.run()
