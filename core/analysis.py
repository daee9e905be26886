"""Odds and reviews for either game, as plain data."""

from fractions import Fraction
from typing import Any

from birdtable.core.castle import odds as castle_odds
from birdtable.core.castle import review as castle_review
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.record import Record, replay
from birdtable.core.wire import View as WireView
from birdtable.core.wire import odds as wire_odds
from birdtable.core.wire import review as wire_review


def odds(view: Any, flick_chance: Fraction | float | str | None = None) -> dict[str, Any]:
    """The exact odds in what `observe` gives, as `birdtable odds --json` prints them, but with `Fraction`s."""
    if isinstance(view, WireView):
        return wire_odds.summary(view)
    if flick_chance is not None:
        view = view._replace(rules=view.rules._replace(flick_chance=read_flick_chance(flick_chance)))
    return castle_odds.summary(view)


def review(record: Record, flick_chance: Fraction | float | str = FLICK_CHANCE) -> dict[str, Any]:
    """What each move was worth, as `birdtable review --json` prints it, but with `Fraction`s."""
    if record.game == "wire":
        return wire_review.summary(wire_review.review(replay(record)))
    return castle_review.summary(castle_review.review(replay(record), read_flick_chance(flick_chance)))
