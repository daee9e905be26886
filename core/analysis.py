"""Odds and reviews for either game, as plain data."""

from fractions import Fraction
from typing import Any

from birdtable.core.engine import GAMES, assuming
from birdtable.core.evaluation import win_chances
from birdtable.core.record import Record, replay
from birdtable.core.review import Judged, review_game


def odds(view: Any, flick_chance: Fraction | float | str | None = None) -> dict[str, Any]:
    """The odds in what `observe` gives, as `birdtable odds --json` prints them, but with `Fraction`s."""
    view = assuming(view, flick_chance)
    exact, wins = GAMES[view.game].odds_summary(view), win_chances(view)
    players = zip(exact.get("players", [{}] * len(wins)), wins, strict=True)
    return exact | {"players": [player | {"win": win} for player, win in players]}


def _worth(move: Judged) -> dict[str, Any]:
    return {"cost": move.cost, "luck": move.luck, "advice": move.best}


def review(record: Record, flick_chance: Fraction | float | str | None = None) -> dict[str, Any]:
    """What each move was worth, as `birdtable review --json` prints it, but with `Fraction`s."""
    game, (wins, moves) = GAMES[record.game], review_game(replay(record), flick_chance)
    return {"moves": [game.review_summary(move, record.moves, wins) | _worth(move) for move in moves]}
