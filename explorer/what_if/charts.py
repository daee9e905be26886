"""The four figures: how long a game lasts, how it ends, what going first is worth, and what skill is."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, floor
from typing import Any

from birdtable.explorer.games.settings import seat_label
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.figure import Drawing, Figure, Row, drawing
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.comparison import Contrast, Estimate
from birdtable.explorer.what_if.experiment import Findings
from birdtable.explorer.what_if.games import COMPARED

MEASURES = ("turns", "ending", "first", "skill")
DIRECTIONS = {-1: "down", 0: "same", 1: "up"}
LEAST_ROUNDS = 30
"""With fewer, an interval is too rough to base a sentence on."""
_SIDES = ("usual", "changed")
_MOST_BARS, _SHOWN_LENGTHS = 40, 0.995


def _rows(name: str) -> Any:
    import altair as alt

    return alt.Chart(alt.NamedData(name))


def _by_side() -> Any:
    import altair as alt

    return alt.Color("side:N", legend=None).scale(domain=_SIDES, range=[theme.SOFT, theme.ACCENT])


def _side_axis(words: Words) -> Any:
    import altair as alt

    names = [words(f"whatif.side.{side}") for side in _SIDES]
    return alt.Y("name:N", title=None).scale(domain=names).axis(ticks=False, domain=False, labelPadding=8)


@drawing("what-if-lengths", font_size=14)
def _lengths(words: Words) -> Any:
    import altair as alt

    x = alt.X("turns:Q", title=None).axis(format="d", tickCount=6, tickMinStep=1).scale(nice=False, domainMin=0)
    curves = _rows("curves").encode(x, alt.Y("share:Q", axis=None, stack=None), _by_side())
    dash = alt.StrokeDash("side:N", legend=None).scale(domain=_SIDES, range=[[7, 4], [1, 0]])
    means = _rows("means").encode(x, _by_side())
    top = alt.value(alt.expr("datum.is_shorter ? -28 : -10"))
    chart = alt.layer(
        curves.mark_area(opacity=0.16, interpolate="monotone"),
        curves.mark_line(interpolate="monotone").encode(dash),
        means.mark_rule().encode(y=top, y2=alt.value("height")),
        means.mark_text(align="left", dx=5, fontWeight=700).encode(y=top, text="text:N"),
    )
    padding = {"left": 8, "right": 14, "top": 38, "bottom": 24}
    return chart.properties(padding=padding, autosize={"type": "none", "contains": "padding"})


@drawing("what-if-endings", font_size=14)
def _endings(words: Words) -> Any:
    import altair as alt

    colour = alt.Color("ending:N", title=None, sort=alt.EncodingSortField("rank", "min"))
    parts = _rows("parts").encode(_side_axis(words), alt.X("from:Q", axis=None).scale(domain=[0, 1]))
    ink = alt.expr(f"datum.rank == 1 ? '{theme.INK}' : 'white'")
    return alt.layer(
        parts.mark_bar(stroke=theme.CARD, strokeWidth=2, height={"band": 0.85}).encode(
            colour.scale(range=[theme.WARM, theme.LINE, theme.SEATS[2]]), x2="to"
        ),
        parts.mark_text(align="left", dx=7, fontWeight=700, color=ink).encode(text="text:N"),
    )


@drawing("what-if-shares", font_size=14)
def _shares(words: Words) -> Any:
    import altair as alt

    x = alt.X("share:Q", title=None).axis(format="%", tickCount=4, labelFlush=False).scale(zero=False, nice=False)
    each, fair = _rows("sides").encode(_side_axis(words), _by_side()), _rows("fair").encode(x)
    return alt.layer(
        _rows("frame").mark_point(opacity=0).encode(x),
        fair.mark_rule(color=theme.WARM, strokeDash=[4, 3]),
        fair.mark_text(color=theme.WARM, dy=-9, fontWeight=600).encode(y=alt.value(0), text="text:N"),
        each.mark_rule(strokeWidth=8, opacity=0.45, yOffset=8).encode(x="low:Q", x2="high:Q"),
        each.mark_circle(size=110, opacity=1, yOffset=8).encode(x),
        each.mark_text(dy=-9, stroke=theme.CARD, strokeWidth=5, fontWeight=700).encode(x, text="text:N"),
        each.mark_text(dy=-9, fontWeight=700).encode(x, text="text:N"),
    )


def _with_margin(estimate: Estimate, words: Words, scale: int) -> str:
    """With a second decimal where one would round the margin to zero, or hide whether the interval holds zero.

    >>> _with_margin(Estimate(0.0312, 0.0002), Words(), 100)
    '3.12\\xa0±\\xa00.02'
    """
    value, margin = estimate.value * scale, estimate.margin * scale
    digits = 2 if margin < 0.095 or round(abs(value), 1) == round(margin, 1) else 1
    return f"{words.number(round(value, digits) + 0, digits)}\xa0±\xa0{words.number(max(margin, 0.01), digits)}"


def _label(estimate: Estimate, words: Words, scale: int = 100) -> str:
    """A share in percent; or with a `scale` of 1, a number."""
    text = _with_margin(estimate, words, scale) if estimate.margin else words.number(estimate.value * scale, 2)
    text = text if scale == 1 else words("whatif.percent", value=text)
    return text if estimate.margin else words("whatif.exact", value=text)


def message_stem(measure: str, game: str) -> str:
    """What the keys of a measure's messages begin with."""
    return f"whatif.{COMPARED[game].endings[0] if measure == 'ending' else measure}"


def _sentence(findings: Findings, measure: str, words: Words) -> str:
    contrast, stem = findings.contrast(measure), message_stem(measure, findings.plan.game)
    if contrast.rounds < LEAST_ROUNDS:
        return words("whatif.too-few")
    value, margin = contrast.difference
    shown = Estimate(abs(value) if contrast.difference.sign else value, margin)
    by = _with_margin(shown, words, 1 if measure == "turns" else 100).replace("-", "−")
    return words(f"{stem}.{DIRECTIONS[contrast.difference.sign]}", by=by)


def _table(contrasts: Mapping[str, Contrast], words: Words, sides: Sequence[str]) -> Table:
    """A row for each measure and side, and with both sides one for their difference."""
    columns = [words(f"whatif.column.{name}") for name in ("measure", "rules", "value", "low", "high")]
    names = [words(f"whatif.side.{side}") for side in (sides if len(sides) == 1 else (*sides, "difference"))]
    rows = [
        (measure, name, value, value - margin, value + margin)
        for measure, contrast in contrasts.items()
        for name, (value, margin) in zip(names, contrast[:3], strict=False)
    ]
    return Table(columns, rows)


def _sides(contrast: Contrast, words: Words, sides: Sequence[str]) -> Iterator[tuple[Row, Estimate]]:
    for side, estimate in zip(sides, contrast[:2], strict=False):
        yield {"side": side, "name": words(f"whatif.side.{side}")}, estimate


def _curve(lengths: Counter[int], step: int, longest: int) -> list[tuple[float, float]]:
    """The share of the games in each `step` of turns, at the step's middle."""
    bars = Counter[int]()
    for turns, games in lengths.items():
        bars[ceil(turns / step)] += games
    steps = range(1, ceil(longest / step) + 1)
    return [(0, 0), *((bar * step - (step - 1) / 2, bars[bar] / lengths.total()) for bar in steps)]


def _length_rows(findings: Findings, words: Words, sides: Sequence[str]) -> dict[str, list[Row]]:
    """A step is whole rounds, or the seat that tends to win would put teeth on the curve."""
    every, seats = sum(findings.lengths[: len(sides)], Counter[int]()), len(findings.plan.bots)
    so_far = zip(sorted(every), accumulate(every[turns] for turns in sorted(every)), strict=True)
    estimates = list(_sides(findings.contrast("turns"), words, sides))
    longest = next(turns for turns, games in so_far if games >= _SHOWN_LENGTHS * every.total())
    longest = max(longest, *(ceil(2.2 * mean.value) for _, mean in estimates))  # room for the labels
    shorter = min(estimates, key=lambda side: side[1].value)[0]  # its label passes over the other's line
    step = seats * ceil(longest / seats / min(_MOST_BARS, every.total() ** 0.4))
    return {
        "curves": [
            {"side": side, "turns": turns, "share": share}
            for side, lengths in zip(sides, findings.lengths, strict=False)
            for turns, share in _curve(lengths, step, longest)
        ],
        "means": [
            row
            | {"turns": mean.value, "is_shorter": row is shorter, "text": f"{row['name']}: {_label(mean, words, 1)}"}
            for row, mean in estimates
        ],
    }


def _ending_rows(endings: Mapping[str, Contrast], words: Words, sides: Sequence[str]) -> dict[str, list[Row]]:
    parts, reached = [], dict.fromkeys(sides, 0.0)
    for rank, (ending, contrast) in enumerate(endings.items()):
        for row, (share, _) in _sides(contrast, words, sides):
            start, text = reached[row["side"]], words.percent(share) if share >= 0.15 else ""
            parts.append(row | {"ending": ending, "rank": rank, "from": start, "to": start + share, "text": text})
            reached[row["side"]] += share
    return {"parts": parts}


def _share_rows(
    contrast: Contrast, fair: float, label: str, words: Words, sides: Sequence[str]
) -> dict[str, list[Row]]:
    """The axis moves in steps of five points, so that it does not tremble with every game."""
    rows: list[Row] = []
    for row, estimate in _sides(contrast, words, sides):
        low, high = max(0, estimate.value - estimate.margin), min(1, estimate.value + estimate.margin)
        rows.append(row | {"share": estimate.value, "low": low, "high": high, "text": _label(estimate, words)})
    shares = [fair, *(row[end] for row in rows for end in ("low", "high"))]
    room = 0.02 + (max(shares) - min(shares)) / 5
    left, right = max(0, floor((min(shares) - room) * 20) / 20), min(1, ceil((max(shares) + room) * 20) / 20)
    return {"sides": rows, "fair": [{"share": fair, "text": label}], "frame": [{"share": left}, {"share": right}]}


@lru_cache(maxsize=256)
def figure(findings: Findings, measure: str, words: Words, hides_changed: bool = False) -> Figure:
    """The figure of one of `MEASURES`. Before a prediction it shows the usual rules alone."""
    plan, contrast, sides = findings.plan, findings.contrast(measure), _SIDES[:1] if hides_changed else _SIDES
    title, seats = words(f"{message_stem(measure, plan.game)}.title"), len(plan.bots)
    chart: Drawing = _shares(words)
    if measure == "turns":
        listed = {words("whatif.column.turns"): contrast}
        chart, rows = _lengths(words), _length_rows(findings, words, sides)
    elif measure == "ending":
        listed = {words(f"whatif.end.{name}"): findings.contrasts[name] for name in COMPARED[plan.game].endings}
        chart, rows = _endings(words), _ending_rows(listed, words, sides)
    elif measure == "first":
        listed = {words("play.seat", number=n): findings.contrasts[f"seat-{n}"] for n in range(1, seats + 1)}
        rows = _share_rows(contrast, 1 / seats, words("whatif.fair"), words, sides)
    else:
        table = plan.with_unequal_players()
        stronger = table.bots[table.stronger[0]]
        others = words.join(dict.fromkeys(seat_label(bot, words) for bot in table.bots if bot != stronger))
        title += " " + words("whatif.against", stronger=seat_label(stronger, words), others=others)
        listed = {seat_label(stronger, words): contrast}
        rows = _share_rows(contrast, len(table.stronger) / seats, words("whatif.luck"), words, sides)
    sentence = words("whatif.usual-only") if hides_changed else _sentence(findings, measure, words)
    return Figure(measure, title, sentence, chart, rows, _table(listed, words, sides))
