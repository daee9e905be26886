"""A lesson's altair chart: built once, and given new rows at each press."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import polars as pl

from birdtable.explorer.exhibits.charts import in_box
from birdtable.explorer.old_lessons.sharing import Shared
from birdtable.explorer.ui.figure import Drawing, Figure, Row
from birdtable.explorer.ui.table import Table
from birdtable.explorer.ui.words import Words


class Chart:
    """Calling it gives a figure for a stage: `gauge(title, sentence, table, share=frame, guess=now.predicted)`.

    The sentence and the table say the same as the chart, for those who cannot see it. Each keyword is the rows of
    that name, or else an argument of the function that builds the chart.
    """

    def __init__(self, build: Callable[..., Any], words: Words, box: Mapping[str, int]) -> None:
        self._name, self._words, self._box = build.__name__.strip("_"), words, dict(box)
        self._parameters = set(inspect.signature(build).parameters)
        self._build = build
        self._drawings: dict[str, Drawing] = {}

    def __call__(self, title: str, sentence: str, table: pl.DataFrame, /, **given: Any) -> Figure:
        arguments = {name: given.pop(name) for name in sorted(self._parameters & given.keys())}
        rows: dict[str, list[Row]] = {
            name: each.to_dicts() if isinstance(each, pl.DataFrame) else list(each) for name, each in given.items()
        }
        return Figure(self._name, title, sentence, self._drawn(arguments), rows, Table.of_frame(table))

    def _drawn(self, arguments: dict[str, Any]) -> Drawing:
        key = repr(arguments)
        if key not in self._drawings:
            self._drawings[key] = _drawing(self._build, self._words.lang, self._box, arguments)
        return self._drawings[key]


@Shared
def _drawing(build: Callable[..., Any], lang: str, box: dict[str, int], arguments: dict[str, Any]) -> Drawing:
    """Building takes ten times as long as a press, so all visitors share the result."""
    drawing = in_box(build(**arguments), Words(lang), **box)
    drawing.spec  # noqa: B018 (compiled here, where other visitors wait for it)
    return drawing
