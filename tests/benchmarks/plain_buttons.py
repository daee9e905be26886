"""The baseline of `bench_click`: the same table and graph from marimo's own parts, the chart rebuilt on each click."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    import altair as alt
    import marimo as mo

    from birdtable.core import deal, observe, position, step
    from birdtable.explorer.games.wire import graph
    from birdtable.explorer.ui.words import Words


@app.cell
def _():
    state, set_state = mo.state(position(deal("wire", ["Ada", "Bo"], seed=3)), allow_self_loops=True)
    return set_state, state


@app.cell
def _(set_state, state):
    def _flip(place):
        return lambda _: set_state(lambda now: step(now, f"flip {place}")[0])

    cards = mo.ui.array(
        [mo.ui.button(label=f"{place} {card.up}", on_click=_flip(place)) for place, card in state().table.items()]
    )
    mo.vstack([mo.md(f"board {state().turns}."), mo.hstack(list(cards), wrap=True)])
    return


@app.cell
def _(state):
    _figure = graph.transition_graph(observe(state()), Words())
    _chart = graph.graph_drawing(Words()).build()
    _options = {"embedOptions": {"renderer": "svg"}}
    _title = alt.Title(f"chart {state().turns}.")
    _chart.properties(datasets=_figure.rows, title=_title, usermeta=_options)
    return


if __name__ == "__main__":
    app.run()
