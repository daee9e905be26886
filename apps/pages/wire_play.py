import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    import marimo as mo

    from birdtable.apps.kit import controls
    from birdtable.apps.kit.board import Board
    from birdtable.apps.kit.page import Page

    from birdtable.explorer.play.wire import WirePlay


@app.cell
def _():
    page = Page("/wire/play")
    words = page.words
    page.header(words("game.wire"))
    return page, words


@app.cell
def _(page, words):
    # The board is made once, in a cell that reads nothing that changes. It reports each new game to the cells below.
    game = WirePlay(words, seed=page.query("seed"), case=page.query("case"))
    settings, set_settings = mo.state(game.session.settings)
    board = Board(game)
    board.watch(lambda: game.session.settings, set_settings)
    board
    return board, game, settings


@app.cell
def _(settings, words):
    seats = controls.seat_controls(settings(), words)
    seed = mo.ui.text(label=words("play.seed", seed=settings().seed), placeholder=words("play.seed-blank"))
    return seats, seed


@app.cell
def _(settings, words):
    options = mo.ui.dictionary(controls.option_controls("wire", settings().options, words))
    return (options,)


@app.cell
def _(board, game, options, seats, seed, words):
    def _deal(_):
        game.deal_from(seats.value, options.value, seed.value)
        board.show(reveal=True)

    deal = mo.ui.button(label=words("play.deal"), on_click=_deal)
    panel = mo.vstack([controls.seat_rows(seats), controls.row(list(options.values())), controls.row([seed, deal])])
    return (panel,)


@app.cell
def _(panel, words):
    mo.accordion({words("play.settings"): panel})
    return


if __name__ == "__main__":
    app.run()
