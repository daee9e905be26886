import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")


@app.cell
def _():
    import marimo as mo

    from birdtable.apps.kit.board import Board
    from birdtable.apps.kit.classroom import class_memory
    from birdtable.apps.kit.page import Page
    from birdtable.explorer.memory import results
    from birdtable.explorer.memory.screen import STYLES, Experiment, debrief
    from birdtable.explorer.memory.trial import LIMITS, Setup, read_setup

    page = Page("/memory")
    words = page.words
    page.header(words("memory.title"))
    return (
        Board,
        Experiment,
        LIMITS,
        STYLES,
        Setup,
        class_memory,
        debrief,
        mo,
        page,
        read_setup,
        results,
        words,
    )


@app.cell
def _(LIMITS, mo, page, read_setup, words):
    _first = read_setup({name: page.query(name) for name in LIMITS})
    cards, study, delay = (
        mo.ui.slider(span[0], span[-1], value=value, label=words(f"memory.column.{name}"), show_value=True)
        for (name, span), value in zip(LIMITS.items(), _first, strict=True)
    )
    mo.hstack(
        [_one.style(margin_right="2rem") for _one in (cards, study, delay)], justify="start", wrap=True, gap=0
    ).style(padding="4px 0")
    return cards, delay, study


@app.cell
def _(Board, Experiment, mo, page, words):
    experiment = Experiment(words, page.query("seed"))
    board = Board(experiment)
    trials, _set_trials = mo.state(())
    board.watch(lambda: experiment.counted, _set_trials)
    board
    return board, experiment, trials


@app.cell
def _(Setup, board, cards, delay, experiment, study):
    experiment.choose(Setup(cards.value, study.value, delay.value))
    board.show()
    return


@app.cell
def _(class_memory, words):
    # The class's own scores, once /class has some.
    class_memory(words)
    return


@app.cell
def _(Board, STYLES, debrief, words):
    _text = Board(styles=STYLES)
    _text.show(debrief(words))
    _text
    return


@app.cell
def _(mo, results, trials, words):
    # A row for each answer: group it by `delay` or by `face` to ask a question of your own.
    answers = results.answers(trials())
    mo.stop(answers.is_empty())
    mo.accordion({words("memory.answers"): mo.plain(results.in_words(answers, words))})
    return


if __name__ == "__main__":
    app.run()
