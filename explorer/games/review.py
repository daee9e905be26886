"""A game's review in words: a verdict and a sentence for each move, the turning points, and each player's sum."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from birdtable.core import Record, replay
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.review import review_game
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.words import Words

LEAST_SWING = 1e-9
LEAST_COST = 0.005
"""A cost up to this would be printed as 0 points."""


class Verdict(NamedTuple):
    number: int  # of the move: `record.upto(number - 1)` is where to try again
    seat: int
    kind: str  # the `verdict` of its facts
    name: str
    sentence: str
    swing: float  # how much it mattered, for ranking the moves of one game
    facts: Any  # from the game's `review_moves`


def verdicts(
    record: Record, words: Words | None = None, flick_chance: Fraction | float | str = FLICK_CHANCE
) -> list[Verdict]:
    """One for each flip in wire; for each roll, flick and power card in castle."""
    words, game = words or Words(), TAUGHT[record.game]
    moves = [move.facts for move in review_game(replay(record), read_flick_chance(flick_chance)).moves if move.facts]
    return [
        Verdict(
            move.number,
            move.seat,
            move.verdict,
            words(f"review.verdict.{move.verdict}"),
            game.verdict_sentence(move, record.players, words),
            game.swing(move, moves),
            move,
        )
        for move in moves
    ]


def turning_points(judged: Sequence[Verdict], most: int = 3) -> list[Verdict]:
    """The moves that mattered most, in the order of play."""
    weighty = sorted((verdict for verdict in judged if verdict.swing > LEAST_SWING), key=lambda verdict: -verdict.swing)
    return sorted(weighty[:most], key=lambda verdict: verdict.number)


def cost(record: Record, verdict: Verdict) -> float:
    """What a move lost its player, from 0 to 1: of the chance of a take in wire, of the chance to win in castle."""
    return TAUGHT[record.game].cost(verdict.facts)


def costliest(record: Record, judged: Sequence[Verdict], seat: int, most: int = 3) -> list[Verdict]:
    """A seat's moves that cost most, the worst first. Of equals, the one that mattered more comes first."""
    costly = [verdict for verdict in judged if verdict.seat == seat and cost(record, verdict) > LEAST_COST]
    return sorted(costly, key=lambda verdict: (-cost(record, verdict), -verdict.swing))[:most]


def overall(record: Record, judged: Sequence[Verdict], seat: int, words: Words) -> str:
    """One seat's game in a sentence or two: how much of it was luck."""
    return TAUGHT[record.game].overall([verdict.facts for verdict in judged], seat, record.players[seat - 1], words)
