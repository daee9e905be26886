"""The chance to win as people see it, in either game: as a figure beside a name, and as a chart of the game so far.

It is always an onlooker's, so it gives no hidden card away.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from birdtable.core import Moment, observe
from birdtable.core.evaluation import is_exact, win_chances
from birdtable.explorer.games import seat_lines
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.chances import estimate, share
from birdtable.explorer.ui.figure import Figure, drawing
from birdtable.explorer.ui.words import Words

MOST_POINTS = 200
"""A game of more turns is charted at every second turn, or fourth, and so on."""


def win_texts(view: Any, words: Words) -> list[str]:
    """Each seat's chance in an onlooker's view: "62%", or for an estimate "≈62%"."""
    written = share if is_exact(view) else estimate
    return [written(chance, words) for chance in win_chances(view)]


def method(view: Any, words: Words) -> str:
    """What the chances in a view, and in the game that follows it, rest on."""
    how = words("chart.wins.exact" if is_exact(view) else "chart.wins.estimated")
    flick = getattr(view.rules, "flick_chance", None)
    return f"{how} {words('chart.wins.flick', flick=flick)}" if flick else how


@lru_cache(maxsize=4096)  # a live page asks for every turn so far, at each move
def _charted(state: Any) -> Sequence[float]:
    """Each seat's chance. An estimate has no more digits than it can bear, and is never rounded to a certainty."""
    view = observe(state)
    chances = win_chances(view)
    return chances if is_exact(view) else [min(max(round(chance, 2), 0.01), 0.99) for chance in chances]


@drawing("wins", font_size=13, still_size=(380, 110))
def _drawing(words: Words) -> Any:
    """A review fills the rows `cursor`, with the turn on screen, and `mistakes`."""
    import altair as alt

    axis: dict[str, Any] = {"values": [0, 0.5, 1], "format": "%"}
    cursor = seat_lines.marks("cursor", **axis).mark_rule(strokeWidth=2).encode(y2=alt.datum(1))
    mistakes = seat_lines.marks("mistakes", **axis)
    discs = mistakes.mark_circle(size=220, opacity=1, color=theme.INK, stroke=theme.CARD, strokeWidth=1.5)
    signs = mistakes.mark_text(text="?", color=theme.CARD, fontWeight=700, dy=1)
    return seat_lines.lines(cursor, discs, signs, **axis)


def chance_chart(moments: Sequence[Moment], names: Sequence[str], words: Words) -> Figure:
    """Each player's chance to win after each turn."""
    states = {moment.state.turns: moment.state for moment in moments}
    stride, last = 2 ** (len(states) // MOST_POINTS).bit_length(), max(states)
    series = {turn: _charted(state) for turn, state in states.items() if turn % stride == 0 or turn == last}
    first, texts = observe(moments[0].state), win_texts(observe(states[last]), words)
    labels = [f"{text} {seat_lines.short(name)}" for text, name in zip(texts, names, strict=True)]
    now = words("chart.wins.sentence", chances=seat_lines.by_name(names, texts, words))
    return Figure(
        "wins",
        words("chart.wins.title" if is_exact(first) else "chart.wins.title-estimated"),
        f"{now} {method(first, words)}",
        _drawing(words),
        seat_lines.line_rows(series, labels, top=1, gap=0.22) | {"cursor": [], "mistakes": []},
        seat_lines.table(series, names, words),
    )
