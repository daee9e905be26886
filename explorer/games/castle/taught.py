"""What the pages may ask of the Angry Birds Card Game. This module meets `registry.Taught`."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, observe
from birdtable.core.castle import Rules, View
from birdtable.core.castle.odds import orders
from birdtable.explorer.games.castle import story, views
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid, rolls_chart, win_chart
from birdtable.explorer.games.castle.coach import ending, on_move
from birdtable.explorer.games.castle.examples import complete_setup
from birdtable.explorer.games.castle.odds import tell_odds
from birdtable.explorer.games.castle.review import caveat, overall, swing, verdict_sentence
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words

__all__ = [
    "DEAL_RULE", "KIND_OPPONENT", "LADDER",
    "arranged", "board", "caveat", "complete_setup",
    "ending", "figures", "on_move", "overall", "story", "swing", "tell_odds", "verdict_sentence",
]  # fmt: skip

DEAL_RULE = "C4"
LADDER = ("random", "best")
KIND_OPPONENT = "best"


def arranged(setup: Mapping[str, Any], rules: Rules, seats: Sequence[str]) -> Mapping[str, Any]:
    """The `best` bot puts its castle in the best order."""
    castles = [
        list(orders(castle, rules.knock).best.castle) if seat == "best" else castle
        for seat, castle in zip(seats, setup["castles"], strict=True)
    ]
    return {**setup, "castles": castles}


def board(view: View, names: Sequence[str], words: Words) -> list[Markup]:
    return [views.field(view, names, words)]


def figures(moments: Sequence[Moment], names: Sequence[str], words: Words) -> list[Figure]:
    view = observe(moments[-1].state)
    castle = view.castles[(view.next or view.winners[0]) - 1]
    return [
        castle_progress(moments, names, words),
        win_chart(moments, names, words),
        dice_grid(castle, words),
        rolls_chart(castle, view.rules.knock, words),
    ]
