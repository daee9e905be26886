"""Runs a notebook's file with no browser."""

import runpy
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple

from birdtable.apps.kit.notebook_errors import check_cells, errors_of
from birdtable.apps.marimo_internals.files import cell_starts
from birdtable.apps.marimo_internals.runtime import cache_config_fields
from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words

READER: ContextVar[Words | None] = ContextVar("reader", default=None)
"""The language in which `run_notebook` is running a file. None in the editor and on a served page."""
_one_at_a_time = threading.Lock()  # marimo swaps the module `__main__` while it runs a notebook


class Ran(NamedTuple):
    outputs: Sequence[Any]  # each cell's, in order
    names: Mapping[str, Any]  # all that the cells define


def run_notebook(path: Path, words: Words) -> Ran:
    """Runs every cell, with each control at its first value. Raises `BadInput` if the notebook cannot run."""

    def run() -> Ran:
        READER.set(words)
        cache_config_fields()
        app = runpy.run_path(str(path), run_name="notebook")["app"]
        check_cells(path)
        return Ran(*app.run())

    with errors_of(path):
        if not cell_starts(path.read_bytes()):
            raise BadInput("lesson.not-a-notebook")
        # In a thread of its own, so that marimo does not take it for a part of the notebook that may be calling.
        with nullcontext() if READER.get() else _one_at_a_time, ThreadPoolExecutor(1) as thread:
            return thread.submit(run).result()
