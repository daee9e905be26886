"""Plays games, and gives each position in them the chances that the net should have found there.

A position's target is the game's result with the luck taken out, as in a backgammon rollout. At each chance, what the
evaluator thinks it added is taken away. That is 0 on average, however wrong the evaluator, and it removes most of the
noise. What is left fades by `trace` at each chance, in favour of the evaluator's own estimate: TD(λ).
"""

from array import array
from collections import defaultdict
from typing import NamedTuple

from birdtable.core import WAIT
from birdtable.core.engine import GAMES, choices, resolve
from birdtable.core.evaluation import Outlook, best_choices
from birdtable.core.game import Moment
from tests.fitting.settings import first_position

LONGEST_GAME = 400
"""Moves after which a game is left unfinished, so that slow rules do not take all the time."""


class Step(NamedTuple):
    positions: list  # how the position looked before it, from some views
    expected: tuple | None = None  # the chances after the choice that the player thought best; None if they pass on
    came: tuple | None = None  # the chances after what came of that choice; None if another was made


def all_seeing(outlook, state):
    """The outlook of someone who sees every hand. Its luck is the truest, so the targets come from it."""
    if state.game == "wire":
        return outlook
    position = outlook.position._replace(state=state)
    return Outlook(GAMES[state.game].observe(state, outlook.seat), position)


def castle_views(state, rng):
    """A position as the all-seeing, two seats and perhaps an onlooker see it."""
    game = GAMES[state.game]
    seats = [*rng.sample(state.seats, 2), *[None] * (rng.random() < 0.5)]
    positions = [game.evaluator.position(game.observe(state, seat)) for seat in seats]
    return [*positions, positions[0]._replace(state=state)]


def play(state, bot, slips, rng):
    """The steps of one game, and its last chances. `bot` is None for `best`; `slips` of the choices are at random."""
    game, steps, positions = GAMES[state.game], [], []
    evaluator = game.evaluator
    while not state.end and len(steps) < LONGEST_GAME:
        if state.game == "castle":
            positions = castle_views(state, rng)
        for seat, offered in game.prompts(state):
            view = game.observe(state, seat)
            outlook = Outlook(view)
            choice = made = offered[0]
            if len(offered) > 1:
                choice = made = bot(view, offered, rng) if bot else rng.choice(best_choices(outlook.worths(offered)))
                if rng.random() < slips:
                    made = rng.choice(offered if WAIT in offered else choices(state, seat))
            if state.game == "wire" and rng.random() < 0.5:
                positions = [outlook.position]
            judge = all_seeing(outlook, state)
            if made == WAIT:
                steps.append(Step(positions, None if made == choice else judge.after_choice(choice)))
                positions = [evaluator.after(each.position, seat, WAIT) for each in (outlook, judge)]
                positions = [each for each in positions if each.waited]
                continue
            move = resolve(state, made, rng)
            before, (state, events) = state, game.step(state, move)
            outcome = (
                move
                if state.game == "castle"
                else next(evaluator.decisions(before, Moment(move, state, events))).outcome
            )
            if made != choice:
                steps.append(Step(positions, judge.after_choice(choice)))
            elif outcome == choice:
                steps.append(Step(positions))
            else:
                steps.append(Step(positions, judge.after_choice(choice), judge.after_outcome(outcome)))
            positions = [evaluator.after(outlook.position, seat, outcome)] if state.game == "wire" else []
            break
    return steps, Outlook(game.observe(state, None)).now()


def samples(game, steps_wanted, bot, trace, rng):
    """Number of seats → the tables' rows, the seats' rows and the targets, each as one flat array."""
    evaluator, found = GAMES[game].evaluator, defaultdict(lambda: (array("f"), array("f"), array("f")))
    while steps_wanted > 0:
        steps, target = play(first_position(game, rng), bot, rng.choice((0.01, 0.03, 0.03, 0.1, 0.3)), rng)
        tables, seats, targets = found[len(target)]
        steps_wanted -= len(steps)
        for positions, expected, came in reversed(steps):
            if came:
                target = [
                    mean + trace * (later - then) for mean, later, then in zip(expected, target, came, strict=True)
                ]
            elif expected:
                target = expected
            for position in positions:
                if not evaluator.is_exact(position):
                    table, rows = evaluator.rows(position)
                    tables.extend(table)
                    for row in rows:
                        seats.extend(row)
                    targets.extend(target)
    return found
