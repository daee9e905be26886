"""An altair chart on a stage. Its spec is written once, and the browser gives it the live rows."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import altair as alt
import polars as pl
from markupsafe import Markup

from birdtable.explorer.lessons.live.rows import DataName, Rows
from birdtable.explorer.ui.figure import Drawing, numbered_ids, to_svg
from birdtable.explorer.ui.words import Words

WIDTH, FONT_SIZE = 644, 19
"""A chart is drawn this wide with type this large, and is then scaled: on a projector, up."""
ROOM = {"left": 30, "right": 34, "top": 30, "bottom": 32}
_LISTS_OF_CHARTS = ("layer", "hconcat", "vconcat", "concat")


class LiveTable(NamedTuple):
    rows: Rows
    headings: Mapping[str, str]  # of the columns to show, by their names


def live_table(table: "LiveTable | Rows | pl.DataFrame") -> LiveTable:
    if isinstance(table, LiveTable):
        return table
    return LiveTable(Rows.of(table), {name: name for name in table.columns})


class LiveFigure:
    """A chart with its title, and a sentence and a table that say the same for those who cannot see it.

    Unless they are given, they are the chart's own `title` and `description`, and its rows. `room` is for axes
    and labels at the `left`, `right`, `top` and `bottom`: with any of them given, the plot never moves as it fills.
    """

    def __init__(
        self,
        chart: Any,
        title: Any = None,
        sentence: Any = None,
        table: LiveTable | Rows | pl.DataFrame | None = None,
        height: int = 300,
        *,
        name: str = "chart",
        **room: int,
    ) -> None:
        if not isinstance(chart, alt.TopLevelMixin) or room.keys() - ROOM.keys():
            raise TypeError(f"figure() takes an altair chart, and room at the {', '.join(ROOM)}.")
        self.chart: Any = chart
        self.title = _plain_text(self.chart.title) if title is None else title
        self.sentence = _plain_text(self.chart.description) if sentence is None else sentence
        self._has_own_table = table is not None
        table = max(_frames(chart), key=len, default=None) if table is None else table
        self.table = None if table is None else live_table(table)
        self.rows: dict[str, Rows] = {}  # by their names in `spec`
        self.spec: dict[str, Any] = {}
        self.kind, self._height, self._room = name, height, room

    def compile(self, words: Words) -> None:
        """Writes the `spec`."""
        if not self.spec:
            with alt.data_transformers.enable("default", max_rows=None):  # in its editor, marimo would link to the data
                untitled = self.chart.properties(title="") if isinstance(self.chart.title, str) else self.chart
                self.spec = self._with_rows_named(Drawing(lambda: self.sized(untitled), words, FONT_SIZE).spec)
            if self.rows and not self._room:
                _title_legends(self.spec)
            if self.rows and not self._has_own_table:
                self.table = live_table(next(iter(self.rows.values())))

    @property
    def has_controls(self) -> bool:
        """Whether altair draws sliders or menus of its own under the chart."""
        return any(isinstance(each.get("bind"), dict) for each in self.spec.get("params", ()))

    def sized(self, chart: Any) -> Any:
        """The chart with a width and a height."""
        if self._room:
            room = ROOM | self._room
            width = WIDTH - room["left"] - room["right"]
            return chart.properties(width=width, height=self._height, padding=room, autosize="none")
        sides = {"width": WIDTH - 100, "height": self._height}
        return chart.properties(
            **{side: size for side, size in sides.items() if getattr(chart, side, 0) in (alt.Undefined, "container")}
        )

    def _with_rows_named(self, part: Any) -> Any:
        if isinstance(part, DataName):
            taken = (name for name, rows in self.rows.items() if rows is part.rows)
            self.rows[name := next(taken, f"rows{len(self.rows)}")] = part.rows
            return name
        if isinstance(part, dict):
            if isinstance(data := part.get("data"), dict) and "url" in data:
                raise ValueError(f"The chart's data are at {data['url']}, and the page must work offline. Use a frame.")
            return {key: self._with_rows_named(value) for key, value in part.items()}
        return [self._with_rows_named(value) for value in part] if isinstance(part, list | tuple) else part

    def svg(self, ids: str, state: Mapping[str, Any]) -> Markup:
        """The chart with one sample's rows in it. Its ids begin with `ids`."""
        datasets = {name: rows.at(**state).to_dicts() for name, rows in self.rows.items()}
        spec = self.spec | {"datasets": self.spec.get("datasets", {}) | datasets}
        spec["config"] = spec["config"] | {"aria": False}  # the sentence and the table speak for it
        return Markup(numbered_ids(to_svg(spec | {"width": WIDTH} if spec.get("width") == "container" else spec), ids))


def _plain_text(of_chart: object) -> str:
    return of_chart if isinstance(of_chart, str) else ""


def _title_legends(spec: Mapping[str, Any]) -> None:
    """Gives each untitled legend a blank title. With no title and no rows yet, Vega makes a chart infinitely large."""
    for name in ("color", "fill", "stroke", "shape", "size", "opacity", "strokeDash"):
        channel = spec.get("encoding", {}).get(name, {})
        for holder in (channel, channel.get("legend") or {}):
            if "title" in holder and not holder["title"]:
                holder["title"] = " "
    for name in _LISTS_OF_CHARTS:
        for part in spec.get(name, ()):
            _title_legends(part)


def _frames(chart: Any) -> Iterator[pl.DataFrame]:
    if isinstance(chart.data, pl.DataFrame):
        yield chart.data
    for name in _LISTS_OF_CHARTS:
        for part in getattr(chart, name, ()):
            yield from _frames(part)
