import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/wire/table")
    page.header(f"{page.words('game.wire')}: {page.words('table.title')}")
    return (page,)


@app.cell
def _(page):
    # Every ruling comes from the same engine as on the play page, with the cards that nobody saw left unknown.
    kit.real_table("wire", page)
    return


if __name__ == "__main__":
    app.run()
