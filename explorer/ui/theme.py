"""One look for every chart: the cards' colours, and lines and type strong enough for a projector."""

from typing import Any

from babel.numbers import get_decimal_symbol, get_group_symbol

from birdtable.explorer.ui.words import Words

INK, SOFT, LINE, PAPER, CARD, ACCENT, WARM = "#2e261d", "#66584a", "#d9c9ac", "#fbf4e6", "#fffdf8", "#0f6f73", "#b8500f"
GLOW = "#fbd03b"
BIRD = {"R": "#dc4632", "G": "#45a75a", "Y": "#fbd03b", "P": "#8a5cc0"}
BIRD |= {"red": BIRD["R"], "blue": "#3489d4", "yellow": BIRD["Y"], "black": "#33333d", "white": CARD}
SEATS = (ACCENT, WARM, "#5f3a92", "#33333d", "#a3245c")
"""A colour for each seat. `DASHES` tell the same seats apart in greyscale."""
DASHES = ((1, 0), (8, 4), (2, 4), (12, 4, 2, 4), (5, 2))
FONT = "Segoe UI, Roboto, Helvetica Neue, Arial, Fitted Sans, sans-serif"


def config(words: Words, font_size: int) -> dict[str, Any]:
    text = {"labelFontSize": font_size, "titleFontSize": font_size, "labelColor": INK, "titleColor": SOFT}
    separators = {"decimal": get_decimal_symbol(words.lang), "thousands": get_group_symbol(words.lang)}
    return {
        "background": "transparent",
        "font": FONT,
        "aria": False,  # a figure's sentence and table speak for it
        "view": {"stroke": None},
        "axis": {**text, "titleFontWeight": 600, "domainColor": SOFT, "tickColor": SOFT, "gridColor": LINE},
        "axisX": {"labelAngle": 0, "grid": False},
        "legend": {**text, "orient": "top"},
        "header": text,
        "title": {
            "anchor": "start",
            "fontSize": font_size + 2,
            "color": INK,
            "offset": 12,
            "subtitleFontSize": font_size,
        },
        "mark": {"color": ACCENT},
        "line": {"strokeWidth": 3, "strokeJoin": "round"},
        "rule": {"strokeWidth": 2, "color": INK},
        "text": {"fontSize": font_size, "color": INK},
        "range": {"category": list(SEATS)},
        "locale": {"number": {**separators, "grouping": [3], "currency": ["", ""], "percent": words.percent(0)[1:]}},
    }
