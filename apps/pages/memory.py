import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")


@app.cell
def _():
    import marimo as mo

    from birdtable.apps.kit.classroom import class_memory
    from birdtable.apps.kit.memory import memory_experiment
    from birdtable.apps.kit.page import Page

    page = Page("/memory")
    words = page.words
    page.header(words("memory.title"))
    return class_memory, memory_experiment, mo, page, words


@app.cell
def _(memory_experiment, page):
    board, answers = memory_experiment(page)
    board
    return (answers,)


@app.cell
def _(class_memory, words):
    # The class's own results, once /class has some.
    class_memory(words)
    return


@app.cell
def _(answers, mo, words):
    # A polars frame with a row for each answer: group it by the wait or by the face to ask a question of your own.
    mo.stop(answers().is_empty())
    mo.accordion({words("memory.answers"): mo.plain(answers())})
    return


if __name__ == "__main__":
    app.run()
