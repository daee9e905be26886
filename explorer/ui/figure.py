"""A chart is built once and its rows come apart from it, so a live page only has to push new rows.

The rows are plain data. altair, polars and vl-convert load only when a spec, a frame or an SVG is asked for.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from inspect import signature
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from birdtable.explorer.ui import theme
from birdtable.explorer.ui.altair_internals import speed_up_altair
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words

if TYPE_CHECKING:
    import polars as pl

Row = dict[str, Any]
STILL_SIZE = (640, 300)
SPECS_AHEAD: dict[str, dict[str, dict[str, Any]]] = {}
"""Specs by language and by their drawing's name. The static site's worker fills this, since it has no altair."""


@dataclass(frozen=True, eq=False)
class Drawing:
    """A chart without its rows: `build` returns an altair chart whose marks read `alt.NamedData`.

    Building is slow, so keep the drawing: `@drawing` does. A chart with no width or height of its own follows the
    page; any other is scaled to fit it.
    """

    build: Callable[[], Any]
    words: Words
    font_size: int = 15
    name: str = ""  # its key in `DRAWINGS`, if it has one
    still_size: tuple[int, int] = STILL_SIZE  # where there is no page to follow

    @cached_property
    def spec(self) -> dict[str, Any]:
        if self.name in SPECS_AHEAD.get(self.words.lang, ()):
            return SPECS_AHEAD[self.words.lang][self.name]
        speed_up_altair()
        return dict(themed(self.build(), self.words, self.font_size).to_dict(validate=False))

    @property
    def still_spec(self) -> dict[str, Any]:
        """The spec with a size in pixels."""
        sides = zip(("width", "height"), self.still_size, strict=True)
        return self.spec | {side: pixels for side, pixels in sides if self.spec.get(side) == "container"}


def themed(chart: Any, words: Words, font_size: int, height: int | str = "container") -> Any:
    """An altair chart in Birdtable's colours and type, unless it has a configuration of its own."""
    import altair as alt

    chart = chart.copy(deep=False)
    for side, usual in (("width", "container"), ("height", height)):
        if getattr(chart, side, None) is alt.Undefined:
            setattr(chart, side, usual)
    if chart.config is alt.Undefined:
        chart.config = theme.config(words, font_size)
    return chart


DRAWINGS: dict[str, Callable[[Words], Drawing]] = {}
"""The drawings of every module imported so far, by name: what to compile ahead for a screen that has no altair."""


def drawing(
    name: str, font_size: int = 15, still_size: tuple[int, int] = STILL_SIZE
) -> Callable[[Callable[..., Any]], Callable[..., Drawing]]:
    """Turns `build(words, …)`, which returns an altair chart, into a function that gives its `Drawing`.

    It is built once for each language and each value of any further arguments. Only a chart that takes none can be
    drawn on the static site. Import altair inside the function.
    """

    def register(build: Callable[..., Any]) -> Callable[..., Drawing]:
        @cache
        def made(lang: str, *arguments: Hashable) -> Drawing:
            return Drawing(partial(build, Words(lang), *arguments), Words(lang), font_size, name, still_size)

        def drawing_of(words: Words, *arguments: Hashable) -> Drawing:
            return made(words.lang, *arguments)

        if len(signature(build).parameters) == 1:
            DRAWINGS[name] = drawing_of
        return drawing_of

    return register


def records(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[Row]:
    """Rows as a chart takes them.

    >>> records(("x", "y"), [(1, 2)])
    [{'x': 1, 'y': 2}]
    """
    return [dict(zip(columns, row, strict=True)) for row in rows]


@dataclass(frozen=True, eq=False)
class Figure:
    """A chart with its rows, a title that says what it shows, and a sentence and a table that say the same."""

    name: str
    title: str
    sentence: str
    drawing: Drawing
    rows: Mapping[str, list[Row]]  # by the name of their `alt.NamedData`
    cells: Table

    @cached_property
    def table(self) -> "pl.DataFrame":
        return self.cells.frame()

    def _whole_spec(self) -> dict[str, Any]:
        spec = self.drawing.still_spec
        return {**spec, "datasets": {**spec.get("datasets", {}), **self.rows}}

    def chart(self) -> Any:
        """The altair chart with its rows in it, for a notebook of one's own."""
        import altair as alt

        return alt.Chart.from_dict({**self._whole_spec(), "title": self.title})

    def svg(self) -> Markup:
        """The chart as SVG, the same bytes every time. Its ids start with the figure's name."""
        return Markup(numbered_ids(to_svg(self._whole_spec()), self.name))

    def _repr_html_(self) -> str:
        """What marimo and Jupyter show. It needs no script and no network."""
        svg = b64encode(self.svg().encode()).decode()
        return str(render("ui/figure_in_notebook", self.drawing.words, figure=self, svg=svg))


def numbered_ids(svg: str, name: str) -> str:
    """SVG whose ids are NAME-0, NAME-1…, where Vega's own depend on how many charts it has drawn before."""
    ids: dict[str, int] = {}

    def renamed(match: re.Match[str]) -> str:
        return f"{match[1]}{name}-{ids.setdefault(match[2], len(ids))}"

    return re.sub(r'( id="|="url\(#)(clip\d+|gradient_\d+)', renamed, svg)


def to_svg(spec: dict[str, Any]) -> str:
    """A Vega-Lite spec drawn as SVG, with nothing fetched."""
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
