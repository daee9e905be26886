"""A game's choices and its luck, each measured in the chance to win."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from birdtable.core.engine import GAMES, assuming
from birdtable.core.evaluation import Outlook, best_choices, win_chances
from birdtable.core.game import WAIT, Chances, Decision, Moment


class Judged(NamedTuple):
    """One seat's choice, and what chance made of it. Every chance is that seat's, from what it could see."""

    number: int  # of the move in the record; for a card held back, of the move that came instead
    turn: int
    seat: int
    choice: str  # such as `roll`, `flip C4` or `WAIT`
    worths: Mapping[str, float]  # of each choice that it had
    best: str  # the choice made, if no other was worth more
    cost: float  # the best choice's worth less that of the choice made
    luck: float  # what chance then added
    facts: Any  # from the game's `review_moves`, if it has any for this move


class Review(NamedTuple):
    wins: list[Chances]  # an onlooker's, at each moment
    moves: list[Judged]


def judge(decision: Decision, number: int = 0, turn: int = 0, facts: Any = None) -> Judged:
    """What one decision cost, and its luck."""
    view, choices, choice, outcome = decision
    outlook = Outlook(view)
    worths = outlook.worths(choices)
    best = choice if choice in (equals := best_choices(worths)) else equals[0]
    luck = 0.0
    if outcome and outcome != choice:
        luck = outlook.after_outcome(outcome)[view.seat - 1] - outlook.after_choice(choice)[view.seat - 1]
    return Judged(number, turn, view.seat, choice, worths, best, worths[best] - worths[choice], luck, facts)


def review_game(moments: Sequence[Moment], flick_chance: Fraction | float | str | None = None) -> Review:
    """Judges each move that had an alternative or was left to chance, and each card that was held back."""
    game = GAMES[moments[0].state.game]
    moments = [moment._replace(state=assuming(moment.state, flick_chance)) for moment in moments]
    wins = [win_chances(game.observe(moment.state, None)) for moment in moments]
    facts, moves = {move.number: move for move in game.review_moves(moments)}, []
    for number, moment in enumerate(moments[1:], 1):
        for decision in game.evaluator.decisions(moments[number - 1].state, moment):
            known = None if decision.choice == WAIT else facts.get(number)
            if known or len(decision.choices) > 1 or decision.outcome not in (None, decision.choice):
                moves.append(judge(decision, number, known.turn if known else max(moment.state.turns, 1), known))
    return Review(wins, moves)
