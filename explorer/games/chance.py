"""The chance to win as people see it, in either game: as a figure beside a name, and as a chart of the game so far.

It is always an onlooker's, so it gives no hidden card away.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from birdtable.core import Moment, observe
from birdtable.core.evaluation import is_exact, win_chances
from birdtable.explorer.games import seat_lines
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.chances import estimate, share
from birdtable.explorer.ui.figure import Figure, drawing
from birdtable.explorer.ui.words import Words

MOST_POINTS = 200
"""A game of more turns is charted at every second turn, or fourth, and so on."""


class Wins(NamedTuple):
    """Each seat's chance to win, and what it rests on."""

    chances: Sequence[float]
    is_exact: bool
    flick_chance: Fraction | None  # as assumed, in a game that has a flick

    def texts(self, words: Words) -> list[str]:
        """By seat: "62%", or for an estimate "≈62%"."""
        written = share if self.is_exact else estimate
        return [written(chance, words) for chance in self.chances]

    def sentence(self, names: Sequence[str], words: Words) -> str:
        return words("chart.wins.sentence", chances=seat_lines.by_name(names, self.texts(words), words))

    def method(self, words: Words) -> str:
        """A sentence or two on how these chances, and those of the game that follows, are found."""
        how = words("chart.wins.exact" if self.is_exact else "chart.wins.estimated")
        return f"{how} {words('chart.wins.flick', flick=self.flick_chance)}" if self.flick_chance else how

    def rounded(self) -> Sequence[float]:
        """For a chart. An estimate has no more digits than it can bear, and is never rounded to a certainty."""
        return self.chances if self.is_exact else [min(max(round(chance, 2), 0.01), 0.99) for chance in self.chances]


def wins_in(view: Any) -> Wins:
    return Wins(win_chances(view), is_exact(view), getattr(view.rules, "flick_chance", None))


@lru_cache(maxsize=4096)  # a live page asks for every turn so far, at each move
def wins_at(state: Any) -> Wins:
    return wins_in(observe(state))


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
    series = {turn: wins_at(state).rounded() for turn, state in states.items() if turn % stride == 0 or turn == last}
    first, now = wins_at(moments[0].state), wins_at(states[last])
    labels = [f"{text} {seat_lines.short(name)}" for text, name in zip(now.texts(words), names, strict=True)]
    return Figure(
        "wins",
        words("chart.wins.title" if first.is_exact else "chart.wins.title-estimated"),
        f"{now.sentence(names, words)} {first.method(words)}",
        _drawing(words),
        seat_lines.line_rows(series, labels, top=1, gap=0.22) | {"cursor": [], "mistakes": []},
        seat_lines.table(series, names, words),
    )
