import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from birdtable.apps import kit


@app.cell
def _():
    page = kit.Page("/practice")
    page.header(page.words("practice.title"))
    return (page,)


@app.cell
def _(page):
    # The engine judges every answer. Add ?puzzle=sure-2-417 to the address for one puzzle, or ?kind=order for one kind.
    kit.practice(page)
    return


if __name__ == "__main__":
    app.run()
