"""A notebook's cells after a run with no browser: what each showed, what it reads, and a way to run it again."""

from collections.abc import Iterable, Mapping
from typing import Any

from marimo import MarimoStopError


class Cell:
    def __init__(self, place: int, compiled: Any, output: Any, names: Mapping[str, Any]) -> None:
        self.place, self.output = place, output  # the place in the file, from 0
        self.code: str = compiled.code
        self.reads: set[str] = compiled.refs
        self.defines: set[str] = compiled.defs
        self._compiled, self._names = compiled, names

    def output_with(self, chosen: Iterable[tuple[Any, Any]]) -> Any:
        """What it shows while each of these controls has the value beside it."""
        names, before = dict(self._names), []
        for control, value in chosen:
            before.append((control, control.value))
            control._value = value
        try:
            exec(self._compiled.body, names)
            return eval(self._compiled.last_expr, names)
        except MarimoStopError as stop:
            return stop.output
        finally:
            for control, value in before:
                control._value = value


def run_cells(app: Any) -> tuple[list[Cell], Mapping[str, Any]]:
    """Runs a `marimo.App`. Gives the cells that ran, and all that they define."""
    app._flatten_outputs = dict  # so that each output keeps its cell's id
    outputs, names = app.run()
    known = {**(app._setup._glbls if app._setup else {}), **names}
    cells = enumerate(app._cell_manager.valid_cells())
    return [Cell(place, cell._cell, outputs[key], known) for place, (key, cell) in cells if key in outputs], names
