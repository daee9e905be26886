import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full", app_title="Birdtable")

with app.setup:
    import marimo as mo

    from birdtable.apps.kit import controls
    from birdtable.apps.kit.board import Board
    from birdtable.apps.kit.page import Page
    from birdtable.core.castle.state import ENGLISH_RULES
    from birdtable.explorer.play.castle import CastlePlay


@app.cell
def _():
    page = Page("/castle/play")
    words = page.words
    page.header(words("game.castle"))
    return page, words


@app.cell
def _(page, words):
    # The board is made once, in a cell that reads nothing that changes. It reports each new game to the cells below.
    game = CastlePlay(words, seed=page.query("seed"), case=page.query("case"))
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
    english = mo.ui.switch(ENGLISH_RULES.items() <= settings().options.items(), label=words("play.english"))
    deck = mo.ui.dictionary(controls.deck_controls(settings(), words))
    flick = mo.ui.text(str(settings().flick_chance), label=words("play.flick-chance"))
    return deck, english, flick


@app.cell
def _(english, settings, words):
    options = mo.ui.dictionary(controls.option_controls("castle", settings().with_english(english.value), words))
    return (options,)


@app.cell
def _(board, deck, english, flick, game, options, seats, seed, words):
    def _deal(_):
        game.deal_from(seats.value, options.value | {"deck": deck.value, "flick_chance": flick.value}, seed.value)
        board.show(reveal=True)

    deal = mo.ui.button(label=words("play.deal"), on_click=_deal)
    panel = mo.vstack(
        [
            controls.seat_rows(seats),
            controls.row([english, *options.values(), flick]),
            mo.accordion({words("play.deck"): controls.row(list(deck.values()))}),
            controls.row([seed, deal]),
        ]
    )
    return (panel,)


@app.cell
def _(panel, words):
    mo.accordion({words("play.settings"): panel})
    return


if __name__ == "__main__":
    app.run()
