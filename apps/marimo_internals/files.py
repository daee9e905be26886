"""How marimo writes a notebook's file, and how its editor treats one. Nothing here loads marimo."""

import ast
import re
from pathlib import Path

EDITOR = ("marimo", "edit", "--skip-update-check", "--config", "runtime.auto_instantiate=true")
"""The command that opens a notebook with its cells run."""


def is_notebook(source: bytes) -> bool:
    return b"marimo.App(" in source


def cell_starts(source: bytes) -> list[int]:
    """The line at which each cell begins."""
    lines = source.splitlines()
    return [number for number, line in enumerate(lines, 1) if re.match(rb"@app\.|with app\.setup|app\._unpars", line)]


def is_unparsable_cell(statement: ast.stmt) -> bool:
    """Whether this is how the editor saves a cell that is not Python."""
    return ast.unparse(statement).startswith("app._unparsable_cell(")


def editor_saves(path: Path) -> bool:
    """The editor takes a file in a temporary folder for a notebook with no name, and never saves it."""
    return not re.search(r"^/tmp/|^/var/folders|AppData\\Local\\Temp", str(path.absolute()))
