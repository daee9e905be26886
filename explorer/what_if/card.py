"""The changed rules as a card for the box, and the addresses at which to play them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from birdtable.core import Record
from birdtable.core.engine import GAMES
from birdtable.core.simulation import first_position
from birdtable.explorer.games import links
from birdtable.explorer.games.option import as_text, changed_texts, value_in_words
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.ui.html import link
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.games import AIM
from birdtable.explorer.what_if.plan import Plan, options_of


class Line(NamedTuple):
    label: str
    value: str
    usual: str  # "" where that depends on the number of players
    faces: Sequence[str]  # those of a die, which is drawn


def card_lines(plan: Plan, words: Words) -> Iterator[Line]:
    values = plan.values
    for option in options_of(plan.game):
        if changed := changed_texts([option], values):
            usual = {field: option.usual_texts[field] for field in changed}
            faces = values[option.key] if isinstance(option.usual, tuple) else ()
            usual_words = "" if option.usual is None else value_in_words(option, usual, words)
            yield Line(option.label(words), value_in_words(option, changed, words), usual_words, faces)


def play_link(plan: Plan, words: Words) -> str:
    """The reader sits where the youngest does, and starts. A head start is no rule of a record, so it is a position."""
    match = plan.match(plan.youngest)
    settings = replace(Settings.first(plan.game, words, 0, len(plan.bots)), rules=match.blank.rules)
    if aim := plan.values.get(AIM.key):
        settings = replace(settings, flick_chance=Fraction(aim))
    query = {name: text for name, text in settings.parameters.items() if text}
    if match.arranged:
        setup = GAMES[plan.game].setup_of(first_position(match, Random(plan.seed)), None)
        query["position"] = links.encode(Record(plan.game, settings.names, setup, settings.rules))
    return link(words, f"/{plan.game}/play", seed="new", **query)


def table_link(plan: Plan, words: Words) -> str:
    """Empty for a head start, which the real table's deal does not have."""
    match = plan.match(plan.youngest)
    rules = as_text(changed_texts(TAUGHT[plan.game].OPTIONS, match.blank.rules))
    return "" if match.arranged else link(words, f"/{plan.game}/table", players=len(plan.bots), rules=rules)
