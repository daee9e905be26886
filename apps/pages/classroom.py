import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")


@app.cell
def _():
    import marimo as mo

    from birdtable.apps.kit.classroom import teachers_board, teachers_store
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.classroom import export

    page = Page("/class")
    words = page.words
    store = teachers_store()  # None for anyone but the teacher
    page.header(words("page.class"))
    return export, mo, store, teachers_board, words


@app.cell
def _(mo, store, teachers_board, words):
    mo.stop(store is None, mo.md(words("class.locked")))
    board = teachers_board(store, words)
    board
    return (board,)


@app.cell
def _(board, mo, words):
    fetch = mo.ui.run_button(label=words("class.frame"))
    fetch if board else None
    return (fetch,)


@app.cell
def _(export, fetch, mo, store, words):
    # A polars frame with a row for each roll: group it, or draw it with altair, to ask a question of your own.
    mo.stop(not fetch.value)
    rolls = export.current_rolls(store, words)
    mo.ui.table(rolls, selection=None, show_download=False, show_column_summaries=False)
    return


if __name__ == "__main__":
    app.run()
