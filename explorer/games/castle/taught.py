"""What the pages may ask of the Angry Birds Card Game. This module meets `registry.Taught`."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, observe
from birdtable.core.castle import Rules, View
from birdtable.core.castle.odds import orders
from birdtable.explorer.games.castle import story, views
from birdtable.explorer.games.castle.asking import is_worth_asking
from birdtable.explorer.games.castle.charts import castle_progress, charted_seat, dice_grid, waiting_chart, win_chart
from birdtable.explorer.games.castle.coach import ending, on_move
from birdtable.explorer.games.castle.examples import complete_setup
from birdtable.explorer.games.castle.odds import tell_odds
from birdtable.explorer.games.castle.options import OPTIONS, PRESETS
from birdtable.explorer.games.castle.review import (
    caveat,
    choice_worths,
    cost,
    cost_sentence,
    overall,
    swing,
    tell_best,
    verdict_sentence,
)
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words

__all__ = [
    "DEAL_RULE",
    "KIND_OPPONENT",
    "LADDER", "OPTIONS", "PRESETS",
    "arranged",
    "board",
    "caveat",
    "choice_worths",
    "complete_setup",
    "cost",
    "cost_sentence",
    "ending",
    "figures",
    "is_worth_asking",
    "on_move",
    "overall",
    "story",
    "swing",
    "tell_best",
    "tell_odds",
    "verdict_sentence",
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
    seat = charted_seat(view)
    return [
        castle_progress(moments, names, words),
        win_chart(moments, names, words),
        dice_grid(view.castles[seat - 1], words, name=names[seat - 1]),
        waiting_chart(view, names, words),
    ]
