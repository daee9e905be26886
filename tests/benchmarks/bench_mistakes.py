"""Is a mistake really one? The review's mistakes of 5 points or more are played out, beside the choice that it advises.

The mistakes are those of weaker bots, one from each game. Before each rollout the cards that the seat could not see are
dealt anew, and then `best` plays every seat. Both choices get the same deals, and the luck is taken out.
"""

from random import Random
from statistics import fmean, stdev

from birdtable.core import WAIT, deal, observe, play, position, replay
from birdtable.core.evaluation import best
from birdtable.core.review import review_game
from birdtable.core.wire.unknown import with_backs_dealt
from tests.benchmarks.measure import Figure
from tests.benchmarks.rollouts import rollout

LEAST_COST = 0.05
MISTAKES = 50
PLAYERS = {"castle": ("random", "careful"), "wire": ("memory-4", "perfect")}
ROLLOUTS = (10, 20, 40, 80, 160)
"""Rollouts stop at the first of these counts at which the difference is clear."""


def mistakes(game, rng):
    """Records that stop just before a mistake, each with that mistake."""
    while True:
        record = play(deal(game, ["Ada", "Bo"], seed=rng.getrandbits(32)), PLAYERS[game], rng.getrandbits(32))
        if found := [move for move in review_game(replay(record)).moves if move.cost >= LEAST_COST]:
            move = rng.choice(found)
            yield record.upto(move.number - 1), move


def dealt_anew(record, seat, rng):
    """The record's last position, with all that the seat had seen: the backs of the cards already taken too."""
    state = position(record)
    if record.game == "wire":
        return state.with_table(with_backs_dealt(observe(state, seat).table, state.taken, rng))
    unseen = [*state.power_pile, *state.hands[2 - seat]]
    rng.shuffle(unseen)
    theirs = tuple(sorted(unseen.pop() for _ in state.hands[2 - seat]))
    hands = tuple(hand if holder == seat else theirs for holder, hand in enumerate(state.hands, 1))
    return state._replace(hands=hands, power_pile=tuple(sorted(unseen)))


def beginning_with(choice, seat):
    """`best`, once a seat has made this choice. Until then everyone waits, as they did in the game."""
    pending = [choice]

    def bot(view, choices, rng):
        if not pending:
            return best(view, choices, rng)
        return pending.pop() if view.seat == seat and choice in choices else WAIT

    return bot


def result(record, seat, choice, seed):
    rng = Random(seed)
    _, less_luck = rollout(dealt_anew(record, seat, rng), [beginning_with(choice, seat)] * 2, rng)
    return less_luck[seat - 1]


def gain(record, move):
    """How much better the advice does than the choice that was made."""
    gains = []
    for count in ROLLOUTS:
        for seed in range(len(gains), count):
            gains.append(result(record, move.seat, move.best, seed) - result(record, move.seat, move.choice, seed))
        if abs(fmean(gains)) >= 2.5 * stdev(gains) / count**0.5:
            break
    return fmean(gains)


def run(games=PLAYERS):
    for game in games:
        found = mistakes(game, Random(f"{game} mistakes"))
        chosen = [next(found) for _ in range(MISTAKES)]
        gains = [gain(record, move) for record, move in chosen]
        better = 100 * fmean(each > 0 for each in gains)
        yield Figure(f"{game}: of {MISTAKES} mistakes, the advice did better in", better, "%", at_least=90)
        yield Figure("  their mean cost by the review", 100 * fmean(move.cost for _, move in chosen), "points")
        yield Figure("  and by the rollouts", 100 * fmean(gains), "points")
