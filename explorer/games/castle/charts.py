"""The charts of a castle game: its progress, the grid of the dice and the rolls still to come."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from birdtable.core import Moment
from birdtable.core.castle import View
from birdtable.core.castle.cards import DIE, POWERS, Cards, Dice, rolls_of
from birdtable.core.castle.odds import knock_chance, mean_rolls, rolls_to_clear
from birdtable.core.castle.review import turn_of
from birdtable.core.castle.rules import falls
from birdtable.explorer.games import seat_lines
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.chances import exact
from birdtable.explorer.ui.drawings import picture_of
from birdtable.explorer.ui.figure import Figure, drawing, records
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

_LEAST_TOP = 3  # the axis of cards left, in a position with hardly any
_LEAST_WAIT = 6  # the axis of a waiting time, so that a single bar stays a bar
_TAIL = 0.002  # the chance that is left off the right of a chart of waiting times


def _whose(title: str, name: str, words: Words) -> str:
    return words("chart.whose", name=seat_lines.short(name), title=title) if name else title


@drawing("progress", font_size=13, still_size=(380, 140))
def _progress(words: Words) -> Any:
    axis = {"tickCount": 4, "format": "d", "tickMinStep": 1}
    powers = seat_lines.marks("powers", **axis)
    discs = powers.mark_circle(size=620, opacity=1, color="#fdd9ab")
    return seat_lines.lines(discs, powers.mark_image(width=20, height=20, url=picture_of("card", POWERS)), **axis)


def castle_progress(moments: Sequence[Moment], names: Sequence[str], words: Words) -> Figure:
    """Cards left by turn for each player, with the power cards marked where they struck."""
    left = {state.turns: [len(castle) for castle in state.castles] for _, state, _ in moments}
    struck = [
        (turn_of(state), event.facts.get("target", event.seat), event.kind)
        for _, state, events in moments
        for event in events
        if event.kind in POWERS
    ]
    top, last = max(_LEAST_TOP, *(max(counts) for counts in left.values())), max(left)
    marks, crowd = [], Counter[tuple[int, float]]()
    notes: dict[int, list[str]] = {turn: [] for turn in left}
    for turn, seat, card in struck:
        height = left[min(turn, last)][seat - 1]
        marks.append((turn, seat, height + crowd[turn, height] * top / 7, card))  # cards on one spot are stacked
        crowd[turn, height] += 1
        note = words("chart.progress.power", card=words.term(f"game.card.{card}"), seat=names[seat - 1])
        notes.setdefault(turn, []).append(note)
    columns, rows = seat_lines.table({turn: left.get(turn, [None] * len(names)) for turn in notes}, names, words)
    lines = seat_lines.line_rows(left, [seat_lines.short(name) for name in names], top, gap=top / 7)
    return Figure(
        "progress",
        words("chart.progress.title"),
        words("chart.progress.sentence", turn=last, counts=seat_lines.by_name(names, left[last], words)),
        _progress(words),
        lines | {"powers": records((*seat_lines.POINT, "card"), marks)},
        Table([*columns, words("chart.progress.powers")], [(*row, "; ".join(notes[row[0]])) for row in rows]),
    )


@drawing("grid")
def _grid(words: Words) -> Any:
    import altair as alt

    x, y = alt.X("col:O", axis=None), alt.Y("row:O", axis=None)
    cells = alt.Chart(alt.NamedData("cells")).encode(x, y)
    fill = alt.expr(f"datum.hit ? '{theme.ACCENT}' : '{theme.CARD}'")
    chart = alt.layer(
        cells.mark_rect(fill=fill, stroke=theme.LINE, strokeWidth=1.5, cornerRadius=3),
        cells.mark_circle(size=130, fill=theme.GLOW, stroke=theme.INK, opacity=alt.expr("datum.rolled ? 1 : 0")),
        alt.Chart(alt.NamedData("faces")).mark_image(width=21, height=21, url=picture_of("name", DIE)).encode(x, y),
    )
    return chart.properties(width=154, height=154, padding=1, autosize="none")


@lru_cache(maxsize=256)
def dice_grid(castle: Cards, die: Cards, words: Words, rolled: Dice | None = None, name: str = "") -> Figure:
    """The 36 rolls, lit where they knock out the front card, with a dot on the one `rolled`. `name` is its owner's."""
    rolls = rolls_of(die)
    hits, dot = [falls(castle, dice) > 0 for dice in rolls], rolls.index(rolled) if rolled else None
    cells = [
        {"row": index // len(die) + 1, "col": index % len(die) + 1, "hit": hit, "rolled": index == dot}
        for index, hit in enumerate(hits)
    ]
    heads = [head for index, face in enumerate(die, 1) for head in ((0, index, face), (index, 0, face))]
    rows = {"cells": cells, "faces": records(("row", "col", "name"), heads)}
    table = {
        words("chart.grid.first"): [words(f"game.die.{first}") for first, _ in rolls],
        words("chart.grid.second"): [words(f"game.die.{second}") for _, second in rolls],
        words("chart.grid.hits"): [words("chart.grid.yes" if hit else "chart.grid.no") for hit in hits],
    }
    title, sentence = words("chart.grid.none"), words("chart.grid.cleared")
    if chance := knock_chance(castle, die):
        facts = {"card": words.term(f"game.card.{castle[0]}"), "n": sum(hits), "chance": exact(chance, words)}
        title, sentence = words("chart.grid.title", **facts), words("chart.grid.sentence", **facts)
    return Figure("grid", _whose(title, name, words), sentence, _grid(words), rows, Table.of_columns(table))


@drawing("rolls", font_size=13)
def _bars(words: Words) -> Any:
    import altair as alt

    x = alt.X("from:Q", title=None).axis(tickMinStep=1, format="d", tickCount=6).scale(nice=False, domainMin=0)
    y = alt.Y("chance:Q", title=None).axis(format="%", tickCount=3)
    bars = alt.Chart(alt.NamedData("bars")).mark_rect().encode(x, y, x2="to", y2=alt.datum(0))
    mean = alt.Chart(alt.NamedData("mean")).mark_rule(color=theme.WARM, strokeWidth=3).encode(x)
    padding = {"left": 40, "right": 10, "top": 8, "bottom": 22}
    frame = alt.Chart(alt.NamedData("frame")).mark_point(opacity=0).encode(x, y)
    return (frame + bars + mean).properties(width=230, height=104, padding=padding, autosize="none")


@lru_cache(maxsize=256)
def rolls_chart(castle: Cards, knock: str, die: Cards, words: Words, name: str = "") -> Figure:
    """The whole distribution of the rolls that a castle still takes, with its mean. It must have a card left."""
    return _bar_chart("rolls", rolls_to_clear(castle, knock, die, _TAIL), mean_rolls(castle, knock, die), name, words)


def flicks_chart(chance: Fraction, words: Words, name: str = "") -> Figure:
    """What takes the place of `rolls_chart` once a castle is cleared: the flicks until the King Pig falls."""
    chances: dict[int, Fraction] = {}
    still_standing = Fraction(1)
    while still_standing > _TAIL:
        chances[len(chances) + 1] = still_standing * chance
        still_standing *= 1 - chance
    return _bar_chart("flicks", chances, 1 / chance, name, words)


def _bar_chart(counted: str, chances: dict[int, Fraction], mean: Fraction, name: str, words: Words) -> Figure:
    """Bars for how many rolls or flicks it takes. Its messages are under `chart.COUNTED`."""
    bars = [{"rolls": n, "chance": float(chance), "from": n - 0.42, "to": n + 0.42} for n, chance in chances.items()]
    facts = {"mean": words.number(mean, 1), "mode": max(chances, key=chances.__getitem__)}
    columns = [words(f"chart.{counted}.count"), words("chart.rolls.chance"), words("chart.rolls.exact")]
    frame = [{"from": max(_LEAST_WAIT, max(chances)) + 0.5, "chance": 0}]
    return Figure(
        "rolls",
        _whose(words(f"chart.{counted}.title", **facts), name, words),
        words(f"chart.{counted}.sentence", **facts),
        _bars(words),
        {"bars": bars, "mean": [{"from": float(mean)}], "frame": frame},
        Table(columns, [(n, float(chance), str(chance)) for n, chance in chances.items()]),
    )


def charted_seat(view: View) -> int:
    """Whose castle the charts show: the mover's; after the ending, that of the loser who had most left."""
    losers = [seat for seat in range(1, len(view.castles) + 1) if seat not in view.winners]
    return view.next or max(losers, key=lambda seat: len(view.castles[seat - 1]))


def waiting_chart(view: View, names: Sequence[str], words: Words) -> Figure:
    """How long the charted seat has still to go: in rolls, or with its castle cleared in flicks."""
    seat = charted_seat(view)
    if castle := view.castles[seat - 1]:
        return rolls_chart(castle, view.rules.knock, view.rules.die, words, names[seat - 1])
    return flicks_chart(view.rules.flick_chance, words, names[seat - 1])
