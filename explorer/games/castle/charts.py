"""The charts of a castle game: its progress, the chances to win, the grid of the dice and the rolls still to come."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from birdtable.core import Moment, observe
from birdtable.core.castle import View
from birdtable.core.castle.cards import DIE, POWERS, ROLLS, Cards, Dice
from birdtable.core.castle.odds import knock_chance, mean_rolls, rolls_to_clear
from birdtable.core.castle.review import turn_of
from birdtable.core.castle.rules import falls
from birdtable.core.evaluation import win_chances
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.chances import exact, share
from birdtable.explorer.ui.drawings import data_uri
from birdtable.explorer.ui.figure import Figure, Row, drawing, records
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

_POINT = ("turn", "seat", "value")
_SHORT_NAME = 10
_LEAST_TOP = 3  # the axis of cards left, in a position with hardly any
_LEAST_WAIT = 6  # the axis of a waiting time, so that a single bar stays a bar
_TAIL = 0.002  # the chance that is left off the right of a chart of waiting times


def _short(name: str) -> str:
    """A name that fits a chart. A control character in it would abort vl-convert."""
    name = without_controls(name)
    return name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + "…"


def _whose(title: str, name: str, words: Words) -> str:
    return words("chart.whose", name=_short(name), title=title) if name else title


def _picture(field: str, names: Sequence[str]) -> dict[str, str]:
    """A Vega expression for the address of the drawing that a row's field names."""
    return {"expr": " : ".join(f"datum.{field} == '{name}' ? '{data_uri(name)}'" for name in names) + " : ''"}


def _lines(words: Words, percent: bool) -> Any:
    """A line for each seat, turn by turn, with its name at its end and any power cards on it."""
    import altair as alt

    seats = list(range(1, len(theme.SEATS) + 1))
    x = alt.X("turn:Q", title=None if percent else words("chart.progress.turn")).axis(tickMinStep=1, format="d")
    x = x.scale(nice=False, zero=False)
    y = alt.Y("value:Q", title=None).axis(minExtent=38, tickCount=4, format="d", tickMinStep=1).scale(nice=False)
    if percent:
        y = y.axis(minExtent=38, values=[0, 0.5, 1], format="%")
    colour = alt.Color("seat:N", legend=None).scale(domain=seats, range=list(theme.SEATS))
    dash = alt.StrokeDash("seat:N", legend=None).scale(domain=seats, range=[list(dash) for dash in theme.DASHES])
    chart = alt.layer(
        alt.Chart(alt.NamedData("frame")).mark_point(opacity=0).encode(x, y),
        alt.Chart(alt.NamedData("lines")).mark_line().encode(x, y, colour, dash),
        alt.Chart(alt.NamedData("ends")).mark_circle(size=50, opacity=1).encode(x, y, colour),
        alt.Chart(alt.NamedData("names"))
        .mark_text(align="left", dx=12, fontWeight=700)
        .encode(x, y, colour, text="name:N"),
        alt.Chart(alt.NamedData("powers")).mark_circle(size=620, opacity=1, color="#fdd9ab").encode(x, y),
        alt.Chart(alt.NamedData("powers")).mark_image(width=20, height=20, url=_picture("card", POWERS)).encode(x, y),
    )
    padding = {"left": 42, "right": 96, "top": 12, "bottom": 22 if percent else 38}
    size = {"width": 340, "height": 58 if percent else 96}
    return chart.properties(**size, padding=padding, autosize="none")


@drawing("progress", font_size=13)
def _progress(words: Words) -> Any:
    return _lines(words, percent=False)


@drawing("wins", font_size=13)
def _wins(words: Words) -> Any:
    return _lines(words, percent=True)


def _line_data(
    series: dict[int, Sequence[float]], names: Sequence[str], top: float, gap: float
) -> dict[str, list[Row]]:
    """The rows of `_lines` from turn → value by seat. Names keep `gap` apart, so that none covers another."""
    last = max(series)
    labels: list[tuple[int, int, float, str]] = []
    floor = gap / 2  # clear of the axis
    for value, seat in sorted((value, seat) for seat, value in enumerate(series[last], 1)):
        floor = max(floor, min(value, top - gap * (len(names) - len(labels) - 1)))
        labels.append((last, seat, floor, _short(names[seat - 1])))
        floor += gap
    points = [(turn, seat, value) for turn, values in series.items() for seat, value in enumerate(values, 1)]
    return {
        "frame": records(("turn", "value"), [(0, 0), (max(last + 1, 12), top)]),
        "lines": records(_POINT, points),
        "ends": records(_POINT, points[-len(names) :]),  # before the first turn there is no line to see
        "names": records((*_POINT, "name"), labels),
        "powers": [],
    }


def _by_turn(moments: Sequence[Moment]) -> dict[int, Any]:
    """The last position of each turn."""
    return {moment.state.turns: moment.state for moment in moments}


def _table(series: dict[int, Sequence[Any]], names: Sequence[str], words: Words) -> Table:
    columns = [words("chart.progress.turn"), *(f"{seat}. {name}" for seat, name in enumerate(names, 1))]
    return Table(columns, [(turn, *values) for turn, values in series.items()])


def _pairs(names: Sequence[str], values: Sequence[object], words: Words) -> str:
    return ", ".join(words("chart.pair", name=name, value=value) for name, value in zip(names, values, strict=True))


def castle_progress(moments: Sequence[Moment], names: Sequence[str], words: Words) -> Figure:
    """Cards left by turn for each player, with the power cards marked where they struck."""
    left: dict[int, Sequence[float]] = {
        turn: [len(castle) for castle in state.castles] for turn, state in _by_turn(moments).items()
    }
    struck = [
        (turn_of(state), event.facts.get("target", event.seat), event.kind)
        for _, state, events in moments
        for event in events
        if event.kind in POWERS
    ]
    top, last = max(_LEAST_TOP, *(max(counts) for counts in left.values())), max(left)
    marks, crowd = [], Counter[tuple[int, float]]()
    for turn, seat, card in struck:
        height = left[min(turn, last)][seat - 1]
        marks.append((turn, seat, height + crowd[turn, height] * top / 7, card))  # cards on one spot are stacked
        crowd[turn, height] += 1
    notes: dict[int, list[str]] = {turn: [] for turn in (*left, *(turn for turn, _, _ in struck))}
    for turn, seat, card in struck:
        notes[turn].append(words("chart.progress.power", card=words.term(f"game.card.{card}"), seat=names[seat - 1]))
    columns, rows = _table({turn: left.get(turn, [None] * len(names)) for turn in notes}, names, words)
    return Figure(
        "progress",
        words("chart.progress.title"),
        words("chart.progress.sentence", turn=last, counts=_pairs(names, left[last], words)),
        _progress(words),
        _line_data(left, names, top, gap=top / 7) | {"powers": records((*_POINT, "card"), marks)},
        Table([*columns, words("chart.progress.powers")], [(*row, "; ".join(notes[row[0]])) for row in rows]),
    )


def win_chart(moments: Sequence[Moment], names: Sequence[str], words: Words) -> Figure:
    """Each player's chance to win after each turn."""
    wins: dict[int, Sequence[float]] = {turn: win_chances(observe(state)) for turn, state in _by_turn(moments).items()}
    chances = _pairs(names, [share(chance, words) for chance in wins[max(wins)]], words)
    return Figure(
        "wins",
        words("chart.wins.title"),
        words("chart.wins.sentence", chances=chances, flick=moments[-1].state.rules.flick_chance),
        _wins(words),
        _line_data(wins, names, top=1, gap=0.22),
        _table(wins, names, words),
    )


@drawing("grid")
def _grid(words: Words) -> Any:
    import altair as alt

    x, y = alt.X("col:O", axis=None), alt.Y("row:O", axis=None)
    cells = alt.Chart(alt.NamedData("cells")).encode(x, y)
    fill = alt.expr(f"datum.hit ? '{theme.ACCENT}' : '{theme.CARD}'")
    heads = [(0, index, name) for index, name in enumerate(DIE, 1)]
    heads += [(col, row, name) for row, col, name in heads]
    faces = alt.InlineData([{"row": row, "col": col, "name": name} for row, col, name in heads])
    chart = alt.layer(
        cells.mark_rect(fill=fill, stroke=theme.LINE, strokeWidth=1.5, cornerRadius=3),
        cells.mark_circle(size=130, fill=theme.GLOW, stroke=theme.INK, opacity=alt.expr("datum.rolled ? 1 : 0")),
        alt.Chart(faces).mark_image(width=21, height=21, url=_picture("name", DIE)).encode(x, y),
    )
    return chart.properties(width=154, height=154, padding=1, autosize="none")


def dice_grid(castle: Cards, words: Words, rolled: Dice | None = None, name: str = "") -> Figure:
    """The 36 rolls, lit where they knock out the front card, with a dot on the one `rolled`. `name` is its owner's."""
    hits = [falls(castle, dice) > 0 for dice in ROLLS]
    cells = [
        {"row": DIE.index(dice[0]) + 1, "col": DIE.index(dice[1]) + 1, "hit": hit, "rolled": dice == rolled}
        for dice, hit in zip(ROLLS, hits, strict=True)
    ]
    table = {
        words("chart.grid.first"): [words(f"game.die.{first}") for first, _ in ROLLS],
        words("chart.grid.second"): [words(f"game.die.{second}") for _, second in ROLLS],
        words("chart.grid.hits"): [words("chart.grid.yes" if hit else "chart.grid.no") for hit in hits],
    }
    title, sentence = words("chart.grid.none"), words("chart.grid.cleared")
    if chance := knock_chance(castle):
        facts = {"card": words.term(f"game.card.{castle[0]}"), "n": sum(hits), "chance": exact(chance, words)}
        title, sentence = words("chart.grid.title", **facts), words("chart.grid.sentence", **facts)
    return Figure("grid", _whose(title, name, words), sentence, _grid(words), {"cells": cells}, Table.of_columns(table))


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


def rolls_chart(castle: Cards, knock: str, words: Words, name: str = "") -> Figure:
    """The whole distribution of the rolls that a castle still takes, with its mean. It must have a card left."""
    return _bar_chart("rolls", rolls_to_clear(castle, knock, _TAIL), mean_rolls(castle, knock), name, words)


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
        return rolls_chart(castle, view.rules.knock, words, names[seat - 1])
    return flicks_chart(view.rules.flick_chance, words, names[seat - 1])
