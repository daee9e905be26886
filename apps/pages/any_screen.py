import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/practice")
    page.header()
    return (page,)


@app.cell
def _(page):
    page.board()
    return


if __name__ == "__main__":
    app.run()
