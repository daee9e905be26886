"""A chart with a line for each seat, turn by turn. The chance to win is one, and a castle's progress another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from birdtable.explorer.ui import theme
from birdtable.explorer.ui.figure import Figure, Row, records
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

Series = Mapping[int, Sequence[Any]]
"""Turn → a value for each seat."""

POINT = ("turn", "seat", "value")
LEAST_TURNS = 12
"""The axis is no shorter than this, so that a young game does not look finished."""
PADDING = {"left": 42, "right": 96, "top": 12, "bottom": 22}
_SHORT_NAME = 10


def short(name: str) -> str:
    """A name that fits a chart. A control character in it would abort vl-convert."""
    name = without_controls(name)
    return name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + "…"


def marks(name: str, **y_axis: Any) -> Any:
    """An altair chart of the rows of that name, each placed by its `turn` and `value`."""
    import altair as alt

    x = alt.X("turn:Q", title=None).scale(nice=False, zero=False)
    x = x.axis(tickMinStep=1, tickCount=6, format="d", labelFlush=False)
    y = alt.Y("value:Q", title=None).axis(minExtent=38, **y_axis).scale(nice=False)
    return alt.Chart(alt.NamedData(name)).encode(x, y)


def lines(*over: Any, **y_axis: Any) -> Any:
    """The altair chart of `line_rows`, with further layers `over` it. It takes the size that the page gives it."""
    import altair as alt

    seats = list(range(1, len(theme.SEATS) + 1))
    colour = alt.Color("seat:N", legend=None).scale(domain=seats, range=list(theme.SEATS))
    dash = alt.StrokeDash("seat:N", legend=None).scale(domain=seats, range=[list(dash) for dash in theme.DASHES])
    labels = marks("names", **y_axis).mark_text(align="left", dx=12, fontWeight=700, limit=PADDING["right"] - 12)
    chart = alt.layer(
        marks("frame", **y_axis).mark_point(opacity=0),
        marks("lines", **y_axis).mark_line().encode(colour, dash),
        marks("ends", **y_axis).mark_circle(size=50, opacity=1).encode(colour),
        labels.encode(colour, text="name:N"),
        *over,
    )
    return chart.properties(padding=PADDING, autosize={"type": "none", "contains": "padding"})


def line_rows(series: Series, labels: Sequence[str], top: float, gap: float) -> dict[str, list[Row]]:
    """The lines up to a height of `top`, each with its label at its end. Labels keep `gap` apart."""
    last = max(series)
    placed: list[tuple[int, int, float, str]] = []
    floor = gap / 2  # clear of the axis
    for value, seat in sorted((value, seat) for seat, value in enumerate(series[last], 1)):
        floor = max(floor, min(value, top - gap * (len(labels) - len(placed) - 1)))
        placed.append((last, seat, floor, labels[seat - 1]))
        floor += gap
    points = [(turn, seat, value) for turn, values in series.items() for seat, value in enumerate(values, 1)]
    return {
        "frame": records(("turn", "value"), [(0, 0), (max(last, LEAST_TURNS), top)]),
        "lines": records(POINT, points),
        "ends": records(POINT, points[-len(labels) :]),  # before the first turn there is no line to see
        "names": records((*POINT, "name"), placed),
    }


def with_turns(figure: Figure, first_turn: int, last_turn: int) -> Figure:
    """A figure of `line_rows` whose axis runs between these turns."""
    corners = [row | {"turn": turn} for row, turn in zip(figure.rows["frame"], (first_turn, last_turn), strict=True)]
    return replace(figure, rows={**figure.rows, "frame": corners})


def table(series: Series, names: Sequence[str], words: Words) -> Table:
    columns = [words("chart.progress.turn"), *(f"{seat}. {name}" for seat, name in enumerate(names, 1))]
    return Table(columns, [(turn, *values) for turn, values in series.items()])


def by_name(names: Sequence[str], values: Sequence[object], words: Words) -> str:
    """Such as "Ada 3, Bo 5"."""
    return ", ".join(words("chart.pair", name=name, value=value) for name, value in zip(names, values, strict=True))
