import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")


@app.cell
def _():
    import marimo as mo

    from birdtable.apps import kit

    page = kit.Page("/class")
    words = page.words
    page.header(words("page.class"))
    return kit, mo, page, words


@app.cell
def _(kit, page):
    classroom = kit.TeachersPage(page)
    classroom.board
    return (classroom,)


@app.cell
def _(classroom, mo, words):
    fetch = mo.ui.run_button(label=words("class.frame"))
    fetch if classroom.is_teachers else None
    return (fetch,)


@app.cell
def _(classroom, fetch, mo):
    # Each round's results as polars frames: group one, or draw it with altair, to ask a question of your own.
    mo.stop(not fetch.value)
    frames = classroom.tables()
    mo.ui.tabs(
        {
            name: mo.ui.table(frame, selection=None, show_download=False, show_column_summaries=False)
            for name, frame in frames.items()
        }
    )
    return


if __name__ == "__main__":
    app.run()
