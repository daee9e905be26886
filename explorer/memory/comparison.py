"""The figure of a comparison: each pair of scores, their mean difference, and its interval."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from birdtable.explorer.memory.charts import guessing_line
from birdtable.explorer.memory.design import Design, condition_names
from birdtable.explorer.memory.paired import FEWEST_PAIRS, Difference, paired_difference
from birdtable.explorer.memory.trial import GUESS
from birdtable.explorer.ui.figure import Figure, Row, drawing
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.theme import ACCENT, CARD, INK, WARM
from birdtable.explorer.ui.words import Words

Pair = tuple[float, float]
"""The shares of right answers in A and in B: of one student, or of two trials that one person did in a row."""

_X = {"A": 0.17, "B": 0.53, "difference": 0.8}
"""Where the three columns stand, as shares of the chart's width."""
_SPREAD = 0.07
"""The width over which the pairs are spread, so that equal ones do not hide each other."""


def _points(share: float, words: Words) -> str:
    """A difference of two shares in percentage points, with its sign."""
    size = abs(round(100 * share, 1))
    if not size:
        return "0"
    return ("+" if share > 0 else "−") + words.number(size, 1)


def verdict(pairs: Sequence[Pair], design: Design, words: Words) -> str:
    """What the pairs show, in one sentence."""
    interval = paired_difference(pairs).interval
    if interval is None:
        return words("memory.verdict.few" if len(pairs) < FEWEST_PAIRS else "memory.verdict.alike")
    low, high = interval
    if low <= 0 <= high:
        return words("memory.verdict.unclear")
    better = "B" if low > 0 else "A"
    return words("memory.verdict.clear", letter=better, name=condition_names(design, words)[better])


def comparison_figure(pairs: Sequence[Pair], design: Design, words: Words, title: str) -> Figure:
    """Of one pair or more. They come in the order of their scores, so that no student can be picked out."""
    pairs, named = sorted(pairs), condition_names(design, words)
    means = {"A": fmean(a for a, _ in pairs), "B": fmean(b for _, b in pairs)}
    difference = paired_difference(pairs)
    sentence = words(
        "memory.compare.means",
        a=words.percent(means["A"], 1),
        b=words.percent(means["B"], 1),
        difference=_points(difference.mean, words),
    )
    if difference.interval:
        low, high = (_points(end, words) for end in difference.interval)
        sentence += " " + words("memory.compare.interval", low=low, high=high)
    rows: dict[str, list[Row]] = {
        "pairs": [
            {"pair": index, "x": _X[letter] + _SPREAD * ((index + 0.5) / len(pairs) - 0.5), "share": share}
            for index, pair in enumerate(pairs)
            for letter, share in zip("AB", pair, strict=True)
        ],
        "means": [{"x": _X[letter], "share": mean, "text": words.percent(mean, 1)} for letter, mean in means.items()],
        "difference": [_difference_row(means["A"], difference, words)],
        "columns": [
            *({"x": _X[letter], "text": f"{letter}\n{name}"} for letter, name in named.items()),
            {"x": _X["difference"], "text": "B − A"},
        ],
    }
    columns = ["", *(f"{letter}: {name}" for letter, name in named.items()), "B − A"]
    table: list[Sequence[object]] = [(words("memory.compare.mean"), *means.values(), difference.mean)]
    if difference.interval:
        ends = zip(("low", "high"), difference.interval, strict=True)
        table += [(words(f"memory.column.{name}"), None, None, end) for name, end in ends]
    table += [(words("memory.compare.pair"), a, b, b - a) for a, b in pairs]
    sentence += " " + verdict(pairs, design, words)
    return Figure("comparison", title, sentence, _comparison_drawing(words), rows, Table(columns, table))


def _difference_row(mean_a: float, difference: Difference, words: Words) -> Row:
    """The difference is drawn on the scores' own scale, with its zero at the mean of A."""
    low, high = difference.interval or (difference.mean, difference.mean)
    return {
        "x": _X["difference"],
        "from": _X["A"],
        "zero": mean_a,
        "share": mean_a + difference.mean,
        "low": max(0.0, mean_a + low),
        "high": min(1.0, mean_a + high),
        "text": _points(difference.mean, words),
    }


@drawing("comparison", font_size=17)
def _comparison_drawing(words: Words) -> Any:
    import altair as alt

    axis = alt.Axis(format="%", values=[0, GUESS, 0.4, 0.6, 0.8, 1], grid=False)
    y = alt.Y("share:Q", scale=alt.Scale(domain=[0, 1]), title=words("memory.column.share"), axis=axis)
    x = alt.X("x:Q", scale=alt.Scale(domain=[0, 1]), axis=None)
    pairs, means, difference = (
        alt.Chart(alt.NamedData(name)).encode(x=x, y=y) for name in ("pairs", "means", "difference")
    )
    large: dict[str, Any] = {"fontWeight": 700, "fontSize": alt.ExprRef("clamp(width / 28, 16, 26)")}
    small: dict[str, Any] = {"fontSize": alt.ExprRef("clamp(width / 36, 12, 19)")}
    halo: dict[str, Any] = {"stroke": CARD, "strokeWidth": 6}
    return alt.layer(
        *guessing_line(y, words, **small),
        pairs.mark_line(color=ACCENT, opacity=0.45, strokeWidth=2).encode(detail="pair:N"),
        pairs.mark_circle(color=ACCENT, opacity=0.7, size=70),
        difference.mark_rule(strokeDash=[8, 5]).encode(x=alt.X("from:Q", axis=None), x2=alt.datum(1), y="zero:Q"),
        means.mark_line(color=INK, strokeWidth=6, point=alt.OverlayMarkDef(size=260, color=INK, opacity=1)),
        *(means.mark_text(dy=-22, **large, **more).encode(text="text:N") for more in (halo, {})),
        difference.mark_rule(color=WARM, strokeWidth=9, opacity=0.55).encode(y="low:Q", y2="high:Q"),
        difference.mark_circle(color=WARM, size=300, opacity=1),
        *(
            difference.mark_text(align="left", dx=14, color=WARM, **large, **more).encode(text="text:N")
            for more in (halo, {})
        ),
        alt.Chart(alt.NamedData("columns"))
        .mark_text(baseline="top", dy=10, lineBreak="\n", fontWeight=600, **small)
        .encode(x=x, y=alt.datum(0), text="text:N"),
    )
