"""How a record shows itself in a notebook. The engine draws nothing, so a package that can may take over."""

from collections.abc import Callable
from html import escape
from typing import Any


def as_table(record: Any) -> str:
    """The game, the players and the moves, as plain HTML."""
    rows = {
        "game": record.game,
        "title": record.title,
        "players": ", ".join(record.players),
        "rules": ", ".join(f"{option}={value}" for option, value in record.rules.items()),
        "moves": ", ".join(record.moves),
    }
    cells = "".join(f"<tr><th>{name}</th><td>{escape(text)}</td></tr>" for name, text in rows.items() if text)
    return f"<table>{cells}</table>"


_draw: Callable[[Any], str] = as_table


def draw_records_with(draw: Callable[[Any], str]) -> None:
    """From now on, a notebook shows a record as the HTML that `draw` makes of it."""
    global _draw
    _draw = draw


def record_html(record: Any) -> str:
    return _draw(record)
