"""Games played out to measure a chance, with the luck taken out as a backgammon rollout does.

What the evaluator thinks that chance added is 0 on average, however wrong the evaluator is. So taking it from a game's
result leaves the mean as it was, and removes most of the noise.
"""

from birdtable.core.engine import GAMES, play_out
from birdtable.core.evaluation import Outlook
from birdtable.core.game import Moment, mean_chances


def luck_of(state, move):
    """By seat, what chance added in one move, as the mover saw it."""
    game, view = GAMES[state.game], GAMES[state.game].observe(state, state.next)
    if state.game == "wire":
        for _, _, choice, outcome in game.evaluator.decisions(state, Moment(move, *game.step(state, move))):
            outlook = Outlook(view)
            return [
                came - mean
                for came, mean in zip(outlook.after_outcome(outcome), outlook.after_choice(choice), strict=True)
            ]
    elif move.startswith(("roll", "flick", "draw", "plus")):
        outlook, choice = Outlook(view), move.rpartition(" ")[0] if move.startswith("plus") else move.split()[0]
        weights = game.evaluator.outcomes(outlook.position._replace(state=state), choice)  # by the real pile
        expected = mean_chances([(weight, outlook.after_outcome(each)) for each, weight in weights.items()])
        return [came - mean for came, mean in zip(outlook.after_outcome(move), expected, strict=True)]
    return [0] * len(state.seats)


def rollout(state, bots, rng):
    """Plays a game on. By seat: its share of the win, and that share less its luck."""
    luck = [0] * len(state.seats)
    for move, after in play_out(state, bots, rng):
        luck, state = [total + more for total, more in zip(luck, luck_of(state, move), strict=True)], after
    shares = [(seat in state.winners) / len(state.winners) for seat in state.seats]
    return shares, [share - had for share, had in zip(shares, luck, strict=True)]
