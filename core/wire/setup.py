"""Dealing What's Up, and checking a deal that someone wrote down."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Any

from birdtable.core.game import BadInput
from birdtable.core.reading import as_list, as_text, read_options, required, word
from birdtable.core.wire.cards import COLOURS, DEALT, DECK, PLACES, Card, pairs_with
from birdtable.core.wire.notation import parse_card
from birdtable.core.wire.state import OPTIONS, Rules, State


def read_rules(given: Mapping[str, Any], players: int) -> Rules:
    return Rules(**read_options(given, OPTIONS))


def deal(rules: Rules, players: int, rng: Random) -> dict[str, Any]:
    """W4: any order, and either side up."""
    pairs = rng.sample(DECK, len(DECK))
    return {"table": [f"{one}/{other}" if rng.random() < 0.5 else f"{other}/{one}" for one, other in pairs]}


def assume(state: State, flick_chance: Fraction) -> State:
    """This game has no flick, so there is nothing to assume."""
    return state


def tidy(setup: Mapping[str, Any]) -> dict[str, Any]:
    return {**setup, "table": [word(card).upper() for card in setup["table"]]}


def start(rules: Rules, players: int, setup: Mapping[str, Any]) -> State:
    written = as_list(required(setup, "table", "setup"), "setup.table", len(DECK))
    table: dict[str, Card] = {}
    lies_at: dict[tuple[str, str], str] = {}
    for place, text in zip(DEALT, written, strict=True):
        where = f"setup.table, {place}"
        card = table[place] = parse_card(as_text(text, where), where)
        if not pairs_with(card.up, card.down):
            raise BadInput("record.no-such-card", where, value=f"{card.up}/{card.down}")
        if lies_at.setdefault(card.pair, place) != place:
            raise BadInput("record.card-twice", where, value=f"{card.up}/{card.down}", place=lies_at[card.pair])
    return State(rules, tuple(table.get(place) for place in PLACES), ((0,) * len(COLOURS),) * players)
