"""How a record and an error show themselves.

The engine has no words and no pictures, so it asks `birdtable.explorer` for them, and only once one is wanted.
"""

from importlib import import_module
from typing import Any


def record_html(record: Any) -> str:
    """A record's board, for a notebook."""
    return str(import_module("birdtable.explorer.games.pictures").in_notebook(record))


def error_text(error: Any) -> str:
    """A `BadInput` as an English sentence, with its place."""
    return str(import_module("birdtable.explorer.ui.errors").in_english(error))
