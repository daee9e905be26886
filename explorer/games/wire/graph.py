"""The card-face transition graph: twelve faces, grouped by colour, and a line for each card."""

from collections.abc import Mapping
from fractions import Fraction
from math import cos, radians, sin
from typing import Any

from birdtable.core.wire import View
from birdtable.core.wire.cards import COUNT, DECK, FACES, UNSEEN
from birdtable.core.wire.counting import Pair
from birdtable.core.wire.rules import needs
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.drawings import picture_of
from birdtable.explorer.ui.figure import Figure, drawing, records
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

Point = tuple[float, float]

WIDTH, HEIGHT, NODE = 380, 400, 23
STATES = ("unseen", "seen", "taken")


def in_square(face: str) -> Point:
    """In per cent of a square. A colour's faces make a triangle in one corner, and no edge runs through a face."""
    angle, radius = radians(90 * (FACES.index(face) // 3) + 27 * (COUNT[face] - 2) - 45), 23 if COUNT[face] == 2 else 45
    return round(50 + radius * sin(angle), 1), round(50 - radius * cos(angle), 1)


def in_pixels(face: str) -> Point:
    x, y = in_square(face)
    return round(x * WIDTH / 100, 1), round(y * WIDTH / 100, 1)


def on_canvas(face: str) -> Point:
    """In per cent of the chart's width and height, for a button to lie over the face."""
    x, y = in_square(face)
    return x, round(y * WIDTH / HEIGHT, 1)


_EDGES = records(("a", "b", "x", "y", "x2", "y2"), [(a, b, *in_pixels(a), *in_pixels(b)) for a, b in DECK])
_NODES = records(("face", "colour", "count", "x", "y"), [(face, face[0], face[1], *in_pixels(face)) for face in FACES])


def edge_states(view: View) -> dict[Pair, str]:
    seen = {card.pair: "seen" for card in view.table.values() if card.down != UNSEEN}
    taken = {card.pair: "taken" for card in view.taken if card.down != UNSEEN}
    return dict.fromkeys(DECK, "unseen") | seen | taken


@drawing("graph")
def graph_drawing(words: Words) -> Any:
    """The parameter `pointed` is the face that the reader points at, and the chance of each of its backs."""
    import altair as alt

    pointed = alt.param(name="pointed", value={"face": "", "backs": {}})
    x = alt.X("x:Q", scale=None, axis=None)
    y = alt.Y("y:Q", scale=None, axis=None)
    chance = "(pointed.backs[datum.a == pointed.face ? datum.b : datum.b == pointed.face ? datum.a : ''] || 0)"
    touches = "(datum.a == pointed.face || datum.b == pointed.face)"
    lit = "(!pointed.face || datum.face == pointed.face || isValid(pointed.backs[datum.face]))"
    colour = alt.expr(f"datum.state == 'seen' ? '{theme.ACCENT}' : '{theme.SOFT}'")
    dashes = alt.expr("datum.state == 'taken' ? [1, 6] : [1, 0]")
    faded = alt.expr(f"{lit} ? 1 : 0.25")

    edges = alt.Chart(alt.NamedData("edges")).mark_rule(
        strokeCap="round",
        stroke=colour,
        strokeDash=dashes,
        strokeWidth=alt.expr(f"{touches} && datum.state != 'taken' ? 1 + 9 * {chance} : datum.width"),
        strokeOpacity=alt.expr(f"!pointed.face ? 0.85 : {touches} ? 1 : 0.12"),
    )
    nodes = alt.Chart(alt.NamedData("nodes")).encode(x, y)
    discs = nodes.mark_point(
        size=(2 * NODE) ** 2,
        opacity=1,
        fill=alt.expr(f"datum.fits ? '#ffe993' : '{theme.CARD}'"),
        stroke=alt.expr(f"{lit} ? '{theme.INK}' : '{theme.LINE}'"),
        strokeWidth=alt.expr("datum.fits ? 4 : 1.2"),
    )
    birds = nodes.mark_image(width=28, height=28, xOffset=5, opacity=faded, url=picture_of("colour", "RGYP"))
    counts = nodes.mark_text(dx=-14, dy=1, fontSize=16, fontWeight=700, opacity=faded).encode(text="count:N")
    key = alt.Chart(alt.NamedData("key")).encode(x, y)
    samples = key.mark_rule(
        x2Offset=22, strokeCap="round", color=colour, strokeDash=dashes, strokeWidth=alt.expr("datum.width")
    )
    layers = (
        edges.encode(x, y, x2="x2", y2="y2"),
        *(discs, birds, counts),
        samples.encode(x2="x"),
        key.mark_text(align="left", dx=28, fontSize=14).encode(text="label:N"),
    )
    return alt.layer(*layers).add_params(pointed).properties(width=WIDTH, height=HEIGHT, padding=0, autosize="none")


def transition_graph(
    view: View,
    words: Words,
    remember: bool = True,
    chances: Mapping[Pair, Fraction] | None = None,
    seat: int | None = None,
) -> Figure:
    """Each card as not yet seen, seen or taken, and the faces that fit a seat, or else the player to move.

    Unless it may `remember`, it shows the bare deck. With `chances`, those are the weights of the lines.
    """
    states = edge_states(view) if remember else dict.fromkeys(DECK, "unseen")
    widths = {"unseen": 1.2, "seen": 4.0, "taken": 2.0}
    weighed = {pair: 0.5 + 5 * float(chance) for pair, chance in (chances or {}).items() if states[pair] != "taken"}
    edges = [
        edge | {"state": states[pair], "width": weighed.get(pair, widths[states[pair]])}
        for pair, edge in zip(DECK, _EDGES, strict=True)
    ]
    fitting = needs(view.flocks[(seat or view.next) - 1]) if view.next and remember else ()
    labels = {state: words(f"chart.graph.{state}") for state in STATES}
    key = [
        (state, labels[state], widths[state], x, HEIGHT - 10) for state, x in zip(STATES, (8, 168, 278), strict=True)
    ]
    tally = {state: list(states.values()).count(state) for state in STATES}
    names = {face: words(f"game.face.{face}") for face in FACES}
    table = {
        words("chart.graph.one-face"): [names[one] for one, _ in DECK],
        words("chart.graph.other-face"): [names[other] for _, other in DECK],
        words("chart.graph.state"): [labels[state] for state in states.values()],
    }
    return Figure(
        "graph",
        words("chart.graph.title"),
        words("chart.graph.sentence", **tally) if remember else words("chart.graph.bare"),
        graph_drawing(words),
        {
            "edges": edges,
            "nodes": [node | {"fits": node["face"] in fitting} for node in _NODES],
            "key": records(("state", "label", "width", "x", "y"), key if remember else []),
        },
        Table.of_columns(table),
    )
