"""Odds and reviews for either game, as plain data."""

from fractions import Fraction
from typing import Any

from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.engine import GAMES
from birdtable.core.record import Record, replay


def odds(view: Any, flick_chance: Fraction | float | str | None = None) -> dict[str, Any]:
    """The exact odds in what `observe` gives, as `birdtable odds --json` prints them, but with `Fraction`s."""
    game = GAMES[view.game]
    return game.odds_summary(view if flick_chance is None else game.assume(view, read_flick_chance(flick_chance)))


def review(record: Record, flick_chance: Fraction | float | str = FLICK_CHANCE) -> dict[str, Any]:
    """What each move was worth, as `birdtable review --json` prints it, but with `Fraction`s."""
    game = GAMES[record.game]
    return game.review_summary(game.review_moves(replay(record), read_flick_chance(flick_chance)))
