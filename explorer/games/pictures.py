"""A record's last position as the play pages draw it, for a notebook or a page of one's own."""

from birdtable.core import Record, observe, replay
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def figures(record: Record, words: Words | None = None) -> dict[str, Figure]:
    """By name: `graph` in wire; `progress`, `wins`, `grid` and `rolls` in castle."""
    drawn = TAUGHT[record.game].figures(replay(record), record.players, words or Words())
    return {figure.name: figure for figure in drawn}


def board(record: Record, words: Words | None = None) -> str:
    """What an onlooker sees, as a whole HTML page with no script."""
    words = words or Words()
    parts = TAUGHT[record.game].board(observe(replay(record)[-1].state), record.players, words)
    return str(render("games/board", words, game=record.game, parts=parts))
