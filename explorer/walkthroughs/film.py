"""Draws many states of one chart at once, and stores what they share only once.

Vega draws every mark that any of the states has, in a single call. Each mark is kept once in the page's `Stock`,
and a state is a short list of pointers into it. All the states share their axes.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any

from markupsafe import Markup

from birdtable.explorer.games.story import Chart
from birdtable.explorer.ui.figure import Figure, Row, to_svg

Shape = tuple[tuple[tuple[str, Any], ...], ...]
"""The rows that make one mark: a line has several, anything else one."""

_MARK = re.compile(r'<(\w+)([^<>]*?) aria-label="(\d+)-(\d+)"([^<>]*?)(/>|>[^<]*</text>)')
_FRAME = re.compile(r'<svg[^>]* (viewBox="[^"]*")>(<g [^>]*>)(.*)</g></svg>', re.DOTALL)
_UNUSED = re.compile(r' (?:class|role|aria-\w+|pointer-events)="[^"]*"(?=[^<>]*>)')
_FONT = re.compile(r' font-family="[^"]*"')
_LONG_NUMBER = re.compile(r"\d+\.\d{4,}(?=[^<>]*>)")
_BOX = re.compile(r'<path class="(?:back|fore)ground"[^>]*/>')


@cache
def can_draw() -> bool:
    """Whether charts can be drawn here. In a browser they cannot: it has no vl-convert."""
    try:
        return bool(find_spec("altair") and find_spec("vl_convert"))
    except ImportError:
        return False


class Stock:
    """The drawings of a page, each kept once."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    def pointer(self, svg: str) -> str:
        return f'<use href="#s{self._ids.setdefault(svg, len(self._ids))}"/>' if svg else ""

    def draw(self, figures: Sequence[Figure]) -> list[Chart]:
        """Some states of one chart, each with an SVG that points into this stock."""
        svgs = film(figures, self) if figures and can_draw() else [Markup()] * len(figures)
        return list(map(Chart, figures, svgs))

    def __html__(self) -> str:
        kept = "".join(f'<g id="s{number}">{svg}</g>' for svg, number in self._ids.items())
        return f'<svg class="sprite" aria-hidden="true"><defs>{kept}</defs></svg>'


def film(figures: Sequence[Figure], stock: Stock) -> list[Markup]:
    """An SVG for each of some figures that have one layered `Drawing` in common."""
    spec, states = figures[0].drawing.still_spec, [figure.rows for figure in figures]
    layers, datasets, casts = list(spec["layer"]), dict(spec.get("datasets", {})), {}
    for index, layer in enumerate(spec["layer"]):
        if (name := layer["data"].get("name")) in states[0]:
            shapes: dict[Shape, str] = {}
            casts[index] = [
                [shapes.setdefault(shape, f"{index}-{len(shapes)}") for shape in _shapes(layer, rows[name])]
                for rows in states
            ]
            datasets[f"film{index}"] = [dict(row, film=label) for shape, label in shapes.items() for row in shape]
            layers[index] = _labelled(layer, f"film{index}")
    svg = to_svg({**spec, "layer": layers, "datasets": datasets})
    if font := _FONT.search(svg):  # named once, on the frame, from which the texts inherit it
        svg = svg.replace(font[0], "").replace("><g ", f"><g{font[0]} ", 1)
    marks = {f"{found[3]}-{found[4]}": _tidy(found[0]) for found in _MARK.finditer(svg)}
    [(box, origin, axes)] = _FRAME.findall(_MARK.sub("", svg))
    ground = stock.pointer(_tidy(axes))
    uses = Counter(label for cast in casts.values() for labels in set(map(tuple, cast)) for label in labels)

    def drawn(labels: Sequence[str]) -> str:
        """A layer in one state. Only a mark that comes again is worth a pointer of its own."""
        return stock.pointer("".join(stock.pointer(marks[each]) if uses[each] > 1 else marks[each] for each in labels))

    return [
        Markup(f"<svg {box}>{origin}{ground}{''.join(map(drawn, labels))}</g></svg>")
        for labels in zip(*casts.values(), strict=True)
    ]


def _shapes(layer: Mapping[str, Any], rows: Sequence[Row]) -> Iterator[Shape]:
    channels = layer["encoding"].get("detail") or [layer["encoding"].get("color")]
    shapes: dict[object, list[Row]] = {}
    for index, row in enumerate(rows):
        key = tuple(row[channel["field"]] for channel in channels) if layer["mark"]["type"] == "line" else index
        shapes.setdefault(key, []).append(row)
    return (tuple(tuple(row.items()) for row in shape) for shape in shapes.values())


def _labelled(layer: Mapping[str, Any], data: str) -> dict[str, Any]:
    """The layer with each mark named in the SVG, and no two shapes joined into one line."""
    label = {"field": "film", "type": "nominal"}
    encoding = {**layer["encoding"], "description": label, "detail": label}
    return {**layer, "data": {"name": data}, "mark": {**layer["mark"], "aria": True}, "encoding": encoding}


def _tidy(svg: str) -> str:
    """The SVG without its invisible marks and the attributes that draw nothing, to a thousandth of a pixel."""
    svg = _LONG_NUMBER.sub(lambda number: str(round(float(number[0]), 3)), svg)
    return "" if re.match(r'<path[^>]* opacity="0"', svg) else _UNUSED.sub("", _BOX.sub("", svg))
