"""What the pages may ask of What's Up. This module meets `registry.Taught`."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, observe, wire
from birdtable.core.game import Prompt
from birdtable.core.wire import Rules, State, View
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.option import Option
from birdtable.explorer.games.wire import advice, link, review, story
from birdtable.explorer.games.wire.board import Board
from birdtable.explorer.games.wire.coach import ending, on_move
from birdtable.explorer.games.wire.examples import complete_setup
from birdtable.explorer.games.wire.graph import transition_graph
from birdtable.explorer.games.wire.odds import tell_odds
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words

DEAL_RULE = "W4"
LADDER = ("random", "memory-0", "memory-4", "perfect", "clever", "best")
KIND_OPPONENT = "memory-4"
OPTIONS = (
    *(Option(key, values[0], values) for key, values in wire.OPTIONS.items()),
    Option("stall", Rules().stall, wire.HOUSE_NUMBERS["stall"], rule="W14"),
    Option("flocks", Rules().flocks, wire.HOUSE_NUMBERS["flocks"], rule="W12"),
)
PRESETS: dict[str, dict[str, str]] = {}


def arranged(setup: Mapping[str, Any], rules: Rules, seats: Sequence[str]) -> Mapping[str, Any]:
    """The deal as it is: nobody has a say in it."""
    return setup


def is_worth_asking(state: State, prompt: Prompt, people: Sequence[int]) -> bool:
    """Always: every move is a real choice."""
    return True


def board(view: View, names: Sequence[str], words: Words) -> list[Markup]:
    return [Board(view).html(words.at_table(names))]


def figures(moments: Sequence[Moment], names: Sequence[str], words: Words) -> list[Figure]:
    return [transition_graph(observe(moments[-1].state), words), chance_chart(moments, names, words)]
