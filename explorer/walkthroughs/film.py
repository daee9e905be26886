"""Draws many states of one chart at once, and stores what they share only once.

Vega draws every mark that any of the states has, in a single call. Each mark is kept once in the page's `Stock`,
and a state is a short list of pointers into it. All the states share their axes.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import count
from typing import Any

from markupsafe import Markup

from birdtable.explorer.games.story import Chart
from birdtable.explorer.ui.figure import Figure, Row, to_svg

Shape = tuple[tuple[tuple[str, Any], ...], ...]
"""The rows that make one mark: a line has several, anything else one."""

_MARK = re.compile(r'<(\w+)([^<>]*?) aria-label="(\d+)-(\d+)"([^<>]*?)(/>|>[^<]*</text>)')
_FRAME = re.compile(r'<svg[^>]* (viewBox="[^"]*")>(<g [^>]*>)(.*)</g></svg>', re.DOTALL)
_UNUSED = re.compile(r' (?:class|role|aria-\w+|pointer-events|font-family)="[^"]*"(?=[^<>]*>)')
"""Attributes that draw nothing, and the font, which the page's style sheet names once."""
_DEFAULT = re.compile(r' (?:opacity="1"|text-anchor="start"|transform="translate\(0,0\)")(?=[^<>]*>)')
_LONG_NUMBER = re.compile(r"\d+\.\d{3,}(?=[^<>]*>)")
_BOX = re.compile(r'<path class="(?:back|fore)ground"[^>]*/>')


@cache
def can_draw() -> bool:
    """Whether Python can draw a spec here. In a browser it has no vl-convert, and the page's Vega does that."""
    try:
        return bool(find_spec("vl_convert"))
    except ImportError:
        return False


class Film:
    """Some figures that have one layered `Drawing` in common, as the one `spec` that has the marks of them all."""

    def __init__(self, figures: Sequence[Figure]) -> None:
        spec, states = figures[0].drawing.still_spec, [figure.rows for figure in figures]
        layers, datasets = list(spec["layer"]), dict(spec.get("datasets", {}))
        self._labels: list[list[list[str]]] = []  # by layer and by state: the labels of its marks
        for index, layer in enumerate(spec["layer"]):
            if (name := layer["data"].get("name")) in states[0]:
                shapes: dict[Shape, str] = {}
                by_state = [
                    [shapes.setdefault(shape, f"{index}-{len(shapes)}") for shape in _shapes(layer, rows[name])]
                    for rows in states
                ]
                self._labels.append(by_state)
                datasets[f"film{index}"] = [dict(row, film=label) for shape, label in shapes.items() for row in shape]
                layers[index] = _labelled(layer, f"film{index}")
        self.spec = {**spec, "layer": layers, "datasets": datasets}

    def frames(self, svg: str, pointer: Callable[[str], str]) -> list[str]:
        """An SVG for each figure, cut from the drawing of `spec`. `pointer` keeps a piece, and points at it."""
        marks = {f"{found[3]}-{found[4]}": _tidy(found[0]) for found in _MARK.finditer(svg)}
        [(box, origin, axes)] = _FRAME.findall(_MARK.sub("", svg))
        axes_pointer = pointer(_tidy(axes))
        uses = Counter(label for by_state in self._labels for labels in set(map(tuple, by_state)) for label in labels)

        def drawn(labels: Sequence[str]) -> str:
            """A layer in one state. Only a mark that comes again is worth a pointer of its own."""
            return pointer("".join(pointer(marks[each]) if uses[each] > 1 else marks[each] for each in labels))

        states = zip(*self._labels, strict=True)
        return [f"<svg {box}>{origin}{axes_pointer}{''.join(map(drawn, labels))}</g></svg>" for labels in states]


class Stock:
    """The drawings of a page, each kept once. A chart is first a placeholder, since Vega may draw it elsewhere."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}
        self._undrawn: deque[Film] = deque()
        self._frames: list[str] = []
        self._placeholders = count()

    def draw(self, figures: Sequence[Figure]) -> list[Chart]:
        """Some states of one chart, each with a placeholder that `filled` turns into its SVG."""
        if figures:
            self._undrawn.append(Film(figures))
        return [Chart(figure, Markup(f"<!--frame {next(self._placeholders)}-->")) for figure in figures]

    @property
    def next_spec(self) -> dict[str, Any] | None:
        """The spec whose SVG `take` waits for, if any."""
        return self._undrawn[0].spec if self._undrawn else None

    def take(self, svg: str) -> None:
        self._frames += self._undrawn.popleft().frames(svg, self._pointer)

    def draw_here(self) -> None:
        """Draws all that is undrawn, with vl-convert."""
        while spec := self.next_spec:
            self.take(to_svg(spec))

    def filled(self, html: Markup) -> Markup:
        return Markup(re.sub(r"<!--frame (\d+)-->", lambda found: self._frames[int(found[1])], html))

    def _pointer(self, svg: str) -> str:
        return f'<use href="#s{self._ids.setdefault(svg, len(self._ids))}"/>' if svg else ""

    def __html__(self) -> str:
        kept = "".join(f'<g id="s{number}">{svg}</g>' for svg, number in self._ids.items())
        return f'<svg class="sprite" aria-hidden="true"><defs>{kept}</defs></svg>'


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
    """The SVG without its invisible marks and needless attributes, to a tenth of a pixel."""
    svg = _LONG_NUMBER.sub(lambda number: str(round(float(number[0]), 1)), svg)
    if re.match(r'<path[^>]* opacity="0"', svg):
        return ""
    return _DEFAULT.sub("", _UNUSED.sub("", _BOX.sub("", svg)))
