"""Runs a notebook's file with no browser, and says where in it an error lies."""

import ast
import re
import runpy
import threading
import traceback
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple

from birdtable.apps.kit.marimo_internals import cache_config_fields
from birdtable.core import BadInput
from birdtable.explorer.old_lessons.paper import paper
from birdtable.explorer.old_lessons.questions import questions
from birdtable.explorer.old_lessons.screen import try_stage
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.words import Words

READER: ContextVar[Words | None] = ContextVar("reader", default=None)
"""The language in which `run_notebook` is running a file. None in the editor and on a served page."""
_EDITORS_CELL = re.compile(r"__marimo__cell_\w+\.py$")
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
        _check_cells(path)
        return Ran(*app.run())

    with errors_of(path):
        if not _cells(path):
            raise BadInput("lesson.not-a-notebook")
        # In a thread of its own, so that marimo does not take it for a part of the notebook that may be calling.
        with nullcontext() if READER.get() else _one_at_a_time, ThreadPoolExecutor(1) as thread:
            return thread.submit(run).result()


def _scripts(ran: Ran) -> Iterator[Script]:
    for value in ran.names.values():
        if isinstance(script := getattr(value, "__dict__", {}).get("script"), Script):
            yield script


def script_of(ran: Ran) -> Script:
    """The lesson that a notebook has defined. Raises `BadInput` if it has none."""
    for script in _scripts(ran):
        return script
    raise BadInput("lesson.not-a-lesson")


def rehearse(path: Path, words: Words) -> None:
    """Runs a notebook, and then what a lesson's cells only define: its stages, its questions and its worksheet."""
    for script in _scripts(run_notebook(path, words)):
        with errors_of(path):
            for stage in script.stages:
                try_stage(script, stage, script.seed or 1)
            questions(script)
            for is_key in (False, True):
                paper(script, script.seed or 1, is_key)


@contextmanager
def errors_of(path: Path) -> Iterator[None]:
    """Turns an error of this notebook's, also one from a function that it has defined, into a `BadInput`."""
    try:
        yield
    except Exception as error:
        line = _line_of(error, path)
        if isinstance(error, BadInput) and not line:
            raise
        if isinstance(error, OSError) and not line:
            raise BadInput("lesson.unreadable", cause=error.strerror) from None
        if not line:
            raise BadInput("lesson.error", cause=_cause(error)) from error
        raise _at(path, line, "lesson.error.at", cause=_cause(error)) from error


def describe(error: Exception, words: Words) -> str:
    """An error that a stage's function raised on a live page, with the place as the notebook's editor shows it."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if _EDITORS_CELL.search(frame.filename)]
    if not frames:
        return words("lesson.error", cause=_cause(error))
    return words("lesson.error.live", function=frames[0].name, line=frames[-1].lineno, cause=_cause(error))


def _check_cells(path: Path) -> None:
    """Names the two slips for which marimo has no place to give: a cell that is not Python, and a name in two cells."""
    defined: set[str] = set()
    for node in ast.parse(path.read_bytes()).body:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(attr="_unparsable_cell"))):
                raise _at(path, node.lineno, "lesson.error.unparsable")
            case ast.FunctionDef(decorator_list=[marked]) if ast.unparse(marked) == "app.cell":
                names = {name: line for name, line in _assigned(node) if not name.startswith("_")}
                for name in names.keys() & defined:
                    raise _at(path, names[name], "lesson.error.twice", name=name)
                defined |= names.keys()


def _assigned(cell: ast.FunctionDef) -> Iterator[tuple[str, int]]:
    for statement in cell.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name, statement.lineno
        for target in statement.targets if isinstance(statement, ast.Assign) else ():
            names = (node for node in ast.walk(target) if isinstance(node, ast.Name))
            yield from ((name.id, name.lineno) for name in names if isinstance(name.ctx, ast.Store))


def _at(path: Path, line: int, reason: str, **facts: Any) -> BadInput:
    return BadInput(reason, cell=max(1, sum(start <= line for start in _cells(path))), line=line, **facts)


def _cause(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {' '.join(text.strip().splitlines()[:2])}"


def _cells(path: Path) -> list[int]:
    """The line at which each cell begins."""
    lines = path.read_bytes().splitlines()
    return [number for number, line in enumerate(lines, 1) if re.match(rb"@app\.|with app\.setup|app\._unpars", line)]


def _line_of(error: BaseException, path: Path) -> int | None:
    """The last line of the notebook that the error passed through."""
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).resolve() == path.resolve():
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno for f in reversed(frames) if Path(f.filename).resolve() == path.resolve()), None)
