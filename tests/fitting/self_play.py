"""Plays games, and gives each position in them the chances that the net should have found there.

A position's target is the mean of the evaluator's chances over what can come of the next choice. To that is added a
share, `trace`, of how far the game's later targets turned out from the chances after what did come: TD(λ). Luck itself
never enters a target, which removes most of the noise.

Now and then a player slips, and makes a choice at random, so that the net also meets positions that `best` avoids.
"""

from array import array
from collections import defaultdict
from typing import NamedTuple

from birdtable.core import WAIT, castle, wire
from birdtable.core.castle.cards import UNKNOWN
from birdtable.core.engine import GAMES, resolve
from birdtable.core.evaluation import Outlook, best
from birdtable.core.game import Moment, mean_chances
from tests.fitting.settings import first_position

LONGEST_GAME = 300
"""Moves after which a game is left unfinished, so that slow rules do not take all the time."""


class Step(NamedTuple):
    """One move, as one watcher saw it."""

    positions: list  # those that the move was made from
    expected: tuple | None = None  # the mean chances after the bot's choice; None if the next step's target serves
    came: tuple | None = None  # the chances after what came of that choice; None if the player slipped
    asides: tuple = ()  # positions off the game's path, each with its target


def wire_games(state, bot, slips, rng):
    """Everyone sees the same, so a game has one list of steps."""
    steps, positions = [], []
    while not state.end:
        view = wire.observe(state, state.next)
        outlook, offered = Outlook(view), wire.choices(state, state.next)
        choice = rng.choice(outlook.best_choices(offered)) if bot is best else bot(view, offered, rng)
        made = rng.choice(offered) if rng.random() < slips else choice
        (decision,) = wire.evaluator.decisions(state, Moment(made, *wire.step(state, made)))
        came = outlook.after_outcome(decision.outcome) if made == choice else None
        steps.append(Step([*positions, *[outlook.position] * (rng.random() < 0.5)], outlook.after_choice(choice), came))
        positions = [wire.evaluator.after(outlook.position, view.seat, decision.outcome)]
        state, _ = wire.step(state, made)
    return [[*steps, Step([], Outlook(wire.observe(state, None)).now())]]


def castle_games(state, bot, slips, rng):
    """The same game as two seats and sometimes an onlooker saw it."""
    watchers = {seat: [] for seat in (*rng.sample(state.seats, 2), *[None] * (rng.random() < 0.4))}
    for _ in range(LONGEST_GAME):
        prompts = castle.prompts(state)
        answers = [
            (seat, offered[0] if len(offered) == 1 else bot(castle.observe(state, seat), offered, rng))
            for seat, offered in prompts
        ]
        choice = made = next(choice for _, choice in answers if choice != WAIT)
        if rng.random() < slips:
            made = rng.choice(castle.choices(state, rng.choice(prompts).seat))
        move = resolve(state, made, rng)
        for seat, steps in watchers.items():
            steps.append(castle_step(state, seat, answers, move if made == choice else None))
        state, _ = castle.step_legal(state, move)
        if state.end:
            break
    return [[*steps, Step([], Outlook(castle.observe(state, seat)).now())] for seat, steps in watchers.items()]


def castle_step(state, watcher, answers, move):
    """What a watcher saw of one move. `answers` are each asked seat's choice, and `move` is None after a slip."""
    evaluator, view = castle.evaluator, castle.observe(state, watcher)
    outlook, asked = Outlook(view), [seat for seat, _ in answers[:-1]]

    def seen(outcome):
        return f"draw {UNKNOWN}" if outcome.startswith("draw") and watcher != state.next else outcome

    def expected(choice):
        weights = evaluator.outcomes(outlook.position._replace(state=state), choice)
        return mean_chances([(weight, outlook.after_outcome(seen(each))) for each, weight in weights.items()])

    first, choice = next((index, choice) for index, (_, choice) in enumerate(answers) if choice != WAIT)
    positions, asides = [outlook.position], []
    if watcher in asked[: first + 1]:
        waited = evaluator.after(outlook.position, watcher, WAIT)
        if waited.waited and asked.index(watcher) < first:
            positions.append(waited)
        elif waited.waited:  # it cut in, and this is what would have come had it waited
            asides.append((waited, expected(next(later for _, later in answers[first + 1 :] if later != WAIT))))
    if move is None:
        return Step(positions, expected(choice), asides=asides)
    if seen(move) in (choice, f"draw {UNKNOWN}"):
        return Step(positions, asides=asides)
    return Step(positions, expected(choice), outlook.after_outcome(move), asides)


def targets(steps, trace):
    """Each position of a game with its target, the last first."""
    target = None
    for positions, expected, came, asides in reversed(steps):
        if came:
            target = [mean + trace * (later - then) for mean, later, then in zip(expected, target, came, strict=True)]
        elif expected:
            target = expected
        yield from ((position, target) for position in positions)
        yield from asides


def samples(game, moves, bot, trace, rng, slips=(0.02, 0.05, 0.05, 0.2), usual=0.5):
    """Number of seats → the tables' rows, the seats' rows and the targets, each as one flat array."""
    evaluator, found = GAMES[game].evaluator, defaultdict(lambda: (array("f"), array("f"), array("f")))
    play = {"wire": wire_games, "castle": castle_games}[game]
    while moves > 0:
        watched = play(first_position(game, rng, usual), bot, rng.choice(slips), rng)
        moves -= len(watched[0])
        for position, target in (sample for steps in watched for sample in targets(steps, trace)):
            if evaluator.asks_net(position):
                tables, seats, wanted = found[len(target)]
                table, rows = evaluator.rows(position)
                tables.extend(table)
                wanted.extend(target)
                for row in rows:
                    seats.extend(row)
    return found
