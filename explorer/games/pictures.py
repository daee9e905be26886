"""A record's last position as the play pages draw it, for a notebook or a page of one's own."""

from markupsafe import escape

from birdtable.core import BadInput, Record, observe, replay
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

FRAME_HEIGHT = 690
"""Of a board in a notebook, in pixels, where no script may run to fit it."""


def figures(record: Record, words: Words | None = None) -> dict[str, Figure]:
    """By name: `graph` and `wins` in wire; `progress`, `wins`, `grid` and `rolls` in castle."""
    drawn = TAUGHT[record.game].figures(replay(record), record.players, words or Words())
    return {figure.name: figure for figure in drawn}


def board(record: Record, words: Words | None = None) -> str:
    """What an onlooker sees, as a whole HTML page with no script."""
    words = words or Words()
    parts = TAUGHT[record.game].board(observe(replay(record)[-1].state), record.players, words)
    return str(render("games/board", words, game=record.game, parts=parts))


def in_notebook(record: Record) -> str:
    """The board as a piece of HTML for a cell's output. A record that cannot be replayed says why."""
    words = Words()
    try:
        page = board(record, words)
    except BadInput as error:
        return f"<p>{escape(explain(error, words))}</p>"
    game = record.title or words(f"game.{record.game}")
    key = "explore.record" if record.moves else "explore.record-dealt"
    caption = words(key, game=game, players=words.join(record.players), n=len(record.moves))
    return str(render("games/in_notebook", words, page=page, caption=caption, height=FRAME_HEIGHT))
