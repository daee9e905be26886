import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    import marimo as mo

    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/referee")
    page.header()
    return (page,)


@app.cell
def _(page):
    page.board()
    return


@app.cell
def _(page):
    # For whoever edits this notebook: the edge cases as a polars frame, to make a quiz or a handout from.
    mo.stop(mo.app_meta().mode != "edit")
    kit.edge_cases(page.words)
    return


if __name__ == "__main__":
    app.run()
