import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/wire/edit")
    page.header(f"{page.words('game.wire')}: {page.words('table.editor.title')}")
    return (page,)


@app.cell
def _(page):
    # A downloaded position opens with birdtable.core.load, like any other record.
    kit.position_editor("wire", page)
    return


if __name__ == "__main__":
    app.run()
