"""A record's last position as the play pages draw it, for a notebook or a page of one's own."""

from birdtable.core import Record, observe, replay
from birdtable.explorer.charts.castles import castle_progress, dice_grid, rolls_chart, win_chart
from birdtable.explorer.charts.figure import Figure
from birdtable.explorer.charts.graph import transition_graph
from birdtable.explorer.views import castle, wire
from birdtable.explorer.views.html import render
from birdtable.explorer.words import Words


def figures(record: Record, words: Words | None = None) -> dict[str, Figure]:
    """By name: `graph` in wire; `progress`, `wins`, `grid` and `rolls` in castle."""
    words, moments, names = words or Words(), replay(record), record.players
    view = observe(moments[-1].state)
    if record.game == "wire":
        return {"graph": transition_graph(view, words)}
    front = view.castles[(view.next or view.winners[0]) - 1]
    return {
        "progress": castle_progress(moments, names, words),
        "wins": win_chart(moments, names, words),
        "grid": dice_grid(front, words),
        "rolls": rolls_chart(front, view.rules.knock, words),
    }


def board(record: Record, words: Words | None = None) -> str:
    """What an onlooker sees, as a whole HTML page with no script."""
    words, names = words or Words(), record.players
    view = observe(replay(record)[-1].state)
    is_wire = record.game == "wire"
    parts = [wire.table(view, words), wire.wires(view, names, words)] if is_wire else [castle.field(view, names, words)]
    return str(render("board", words, game=record.game, parts=parts))
