"""Runs a notebook's file with no browser."""

import inspect
import runpy
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from birdtable.apps.kit.notebook_errors import check_cells, errors_of
from birdtable.apps.marimo_internals.cells import Cell, run_cells
from birdtable.apps.marimo_internals.files import cell_starts
from birdtable.apps.marimo_internals.runtime import cache_config_fields
from birdtable.core import BadInput
from birdtable.explorer.ui.altair_internals import speed_up_altair
from birdtable.explorer.ui.words import Words

READER: ContextVar[Words | None] = ContextVar("reader", default=None)
"""The language in which `run_notebook` is running a file. None in the editor and on a served page."""
NOTEBOOK: ContextVar[Path | None] = ContextVar("notebook", default=None)
"""The file that it is running."""
_APPS = Path(__file__).parents[1]
_one_at_a_time = threading.Lock()  # marimo swaps the module `__main__` while it runs a notebook


class Ran(NamedTuple):
    """A notebook after its run."""

    cells: Sequence[Cell]
    names: Mapping[str, Any]  # all that the cells define

    @property
    def outputs(self) -> list[Any]:
        return [cell.output for cell in self.cells]


def run_notebook(path: Path, words: Words) -> Ran:
    """Runs every cell, with each control at its first value. Raises `BadInput` if the notebook cannot run."""

    def run() -> Ran:
        READER.set(words)
        NOTEBOOK.set(path.absolute())
        cache_config_fields()
        speed_up_altair()
        if not has_cells:
            return Ran((), runpy.run_path(str(path), run_name="notebook"))
        is_ours = path.is_relative_to(_APPS)
        return Ran(*run_cells(_our_app(path, path.read_bytes()) if is_ours else _app(path)))

    with errors_of(path):
        has_cells = bool(cell_starts(path.read_bytes()))
        if not has_cells and b"Lesson(" not in path.read_bytes():  # a lesson may be a plain script
            raise BadInput("lesson.not-a-notebook")
        # In a thread of its own, so that marimo does not take it for a part of the notebook that may be calling.
        with nullcontext() if READER.get() else _one_at_a_time, ThreadPoolExecutor(1) as thread:
            return thread.submit(run).result()


def _app(path: Path) -> Any:
    """A notebook's `marimo.App`, with its setup cell run."""
    # marimo inspects the stack as it reads the cells, and `inspect` would search every module for these two files.
    inspect.modulesbyfile.update({str(path): "notebook", "<frozen runpy>": "runpy"})
    app = runpy.run_path(str(path), run_name="notebook")["app"]
    check_cells(path)
    return app


@lru_cache(maxsize=32)
def _our_app(path: Path, source: bytes) -> Any:
    """Our own setup cells only import, so one reading serves every language. A user's may make its `Lesson`."""
    return _app(path)
