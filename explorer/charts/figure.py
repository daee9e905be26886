"""A chart is built once and its rows come apart from it, so a live page only has to push new rows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import altair as alt
import polars as pl
import vl_convert
from markupsafe import Markup

from birdtable.explorer.charts import theme
from birdtable.explorer.words import Words

STILL_SIZE = {"width": 640, "height": 300}


@dataclass(frozen=True, eq=False)
class Drawing:
    """An altair chart whose marks read `alt.NamedData`. Building one is slow: cache the function that does.

    A width or height of "container" follows the page; any other size is scaled to fit it.
    """

    chart: Any
    words: Words
    font_size: int = 15

    @cached_property
    def spec(self) -> dict[str, Any]:
        return {**self.chart.to_dict(validate=False), "config": theme.config(self.words, self.font_size)}


@dataclass(frozen=True, eq=False)
class Figure:
    """A chart with its rows, a title that says what it shows, and a sentence and a table that say the same."""

    name: str
    title: str
    sentence: str
    drawing: Drawing
    data: Mapping[str, pl.DataFrame]
    table: pl.DataFrame

    @property
    def rows(self) -> dict[str, list[dict[str, Any]]]:
        return {name: frame.to_dicts() for name, frame in self.data.items()}

    def _whole_spec(self) -> dict[str, Any]:
        spec = self.drawing.spec
        size = {side: pixels for side, pixels in STILL_SIZE.items() if spec.get(side) == "container"}
        return {**spec, **size, "datasets": {**spec.get("datasets", {}), **self.rows}}

    def chart(self) -> Any:
        """The altair chart with its rows in it, for a notebook of one's own."""
        return alt.Chart.from_dict({**self._whole_spec(), "title": self.title})

    def svg(self, prefix: str = "") -> Markup:
        """The chart as SVG, the same bytes every time. Its ids start with `prefix` and the figure's name."""
        ids: dict[str, int] = {}

        def renamed(match: re.Match[str]) -> str:
            return f"{match[1]}{prefix}{self.name}-{ids.setdefault(match[2], len(ids))}"

        svg = vl_convert.vegalite_to_svg(self._whole_spec(), allowed_base_urls=[])
        return Markup(re.sub(r'( id="|="url\(#)(clip\d+|gradient_\d+)', renamed, svg))
