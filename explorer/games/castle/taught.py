"""What the pages may ask of the Angry Birds Card Game. This module meets `registry.Taught`."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, castle, observe
from birdtable.core.castle import Rules, View
from birdtable.core.castle.cards import CASTLE_SIZE, DECK, DIE
from birdtable.core.castle.orders import orders
from birdtable.core.castle.setup import MOST_OF_A_CARD
from birdtable.core.castle.state import ENGLISH_RULES
from birdtable.explorer.games.castle import advice, link, review, story, views
from birdtable.explorer.games.castle.asking import is_worth_asking
from birdtable.explorer.games.castle.charts import castle_progress, charted_seat, dice_grid, waiting_chart
from birdtable.explorer.games.castle.coach import ending, on_move
from birdtable.explorer.games.castle.odds import tell_odds
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.option import Option
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words

DEAL_RULE = "C4"
LADDER = ("random", "careful", "best")
KIND_OPPONENT = "careful"
OPTIONS = (
    *(Option(key, values[0], values) for key, values in castle.OPTIONS.items()),
    Option("size", CASTLE_SIZE, castle.HOUSE_NUMBERS["size"], rule="C4"),
    Option("die", DIE, DIE, labels="game.die", rule="C3"),
    Option("deck", DECK, range(MOST_OF_A_CARD + 1), labels="game.card", rule="C2"),
)
PRESETS = {"english": ENGLISH_RULES}


def complete_setup(setup: Mapping[str, Any]) -> dict[str, Any]:
    """A `setup` of `birdtable/2`, with empty hands if it gave none. The engine makes the piles from the rest."""
    return {"hands": [[] for _ in setup["castles"]], **setup}


def arranged(setup: Mapping[str, Any], rules: Rules, seats: Sequence[str]) -> Mapping[str, Any]:
    """A bot that takes care puts its castle in the best order."""
    castles = [
        list(orders(cards, rules.knock, rules.die).best.castle) if seat in ("careful", "best") else cards
        for seat, cards in zip(seats, setup["castles"], strict=True)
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
