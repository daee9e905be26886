import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")


@app.cell
def _():
    import marimo as mo

    from birdtable.apps import kit

    page = kit.Page("/memory")
    words = page.words
    page.header(words("memory.title"))
    return kit, mo, page, words


@app.cell
def _(kit, page):
    board, answers = kit.memory_experiment(page)
    board
    return (answers,)


@app.cell
def _(kit, words):
    # The class's own results, once /class has some.
    kit.class_memory(words)
    return


@app.cell
def _(answers, mo, words):
    # A polars frame with a row for each answer: group it by the wait or by the face to ask a question of your own.
    mo.stop(answers().is_empty())
    mo.accordion({words("memory.answers"): mo.plain(answers())})
    return


if __name__ == "__main__":
    app.run()
