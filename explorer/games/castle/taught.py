"""What the pages may ask of the Angry Birds Card Game. This module meets `registry.Taught`."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, observe
from birdtable.core.castle import Rules, View
from birdtable.core.castle.odds import orders
from birdtable.explorer.games.castle import advice, link, review, story, views
from birdtable.explorer.games.castle.asking import is_worth_asking
from birdtable.explorer.games.castle.charts import castle_progress, charted_seat, dice_grid, waiting_chart
from birdtable.explorer.games.castle.coach import ending, on_move
from birdtable.explorer.games.castle.examples import complete_setup
from birdtable.explorer.games.castle.odds import tell_odds
from birdtable.explorer.games.castle.options import OPTIONS, PRESETS
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words

DEAL_RULE = "C4"
LADDER = ("random", "careful", "best")
KIND_OPPONENT = "careful"


def arranged(setup: Mapping[str, Any], rules: Rules, seats: Sequence[str]) -> Mapping[str, Any]:
    """A bot that takes care puts its castle in the best order."""
    castles = [
        list(orders(castle, rules.knock, rules.die).best.castle) if seat in ("careful", "best") else castle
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
        chance_chart(moments, names, words),
        dice_grid(view.castles[seat - 1], view.rules.die, words, name=names[seat - 1]),
        waiting_chart(view, names, words),
    ]
