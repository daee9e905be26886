"""Says where in a notebook an error lies: the cell, the line and the cause."""

import ast
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from birdtable.apps.marimo_internals.files import cell_starts, is_unparsable_cell
from birdtable.core import BadInput


@contextmanager
def errors_of(path: Path, otherwise_at: int | None = None) -> Iterator[None]:
    """Turns an error of this notebook's, also one from a function that it has defined, into a `BadInput`.

    An error that passed through no line of the notebook is placed at the line `otherwise_at`.
    """
    try:
        yield
    except Exception as error:
        line = _line_of(error, path) or otherwise_at
        if isinstance(error, BadInput) and not line:
            raise
        if isinstance(error, OSError) and not line:
            raise BadInput("lesson.unreadable", cause=error.strerror) from None
        if not line:
            raise BadInput("lesson.error", cause=_cause(error)) from error
        raise _at(path, line, "lesson.error.at", cause=_cause(error)) from error


def check_cells(path: Path) -> None:
    """Places the two errors for which marimo gives no line: a cell that is not Python, and a name in two cells."""
    defined: set[str] = set()
    for node in ast.parse(path.read_bytes()).body:
        match node:
            case ast.Expr() if is_unparsable_cell(node):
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
    cell = sum(start <= line for start in cell_starts(path.read_bytes()))
    return BadInput(reason, cell=max(1, cell), line=line, **facts)


def _cause(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {' '.join(text.strip().splitlines()[:2])}"


def _line_of(error: BaseException, path: Path) -> int | None:
    """The last line of the notebook that the error passed through."""
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).resolve() == path.resolve():
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno for f in reversed(frames) if Path(f.filename).resolve() == path.resolve()), None)
