"""`best` plays wire against itself, compiled, and each position gets the chances that the net should have found."""

import numpy as np
import torch
from numba import njit

from birdtable.core import wire
from birdtable.core.wire import compact, features
from birdtable.core.wire.cards import UNSEEN
from birdtable.core.wire.compact import CARDS, DOWN, UP, Position, Setting, flip, held, sure_winners
from birdtable.core.wire.compacting import compacted
from tests.fitting.compiled import add, allow, weigh
from tests.fitting.settings import first_position

allow(compact, features)

PLACES, SEATS = 84, 4
WEAK_SHARES = (0, 0.03, 0.03, 0.1, 0.1, 0.4)
"""A game's share of moves that are a weak player's, so that the net also meets positions that `best` avoids."""
LONGEST_GAME = 90


@njit(fastmath=True)
def _chances(net, sums, head, players, found):
    """Writes each seat's chance into `found`, as `Net.chances` gives it."""
    _, _, hiddens, biases, scores = net
    hidden = weigh(sums, hiddens[head], biases[head], True)
    found[0] = 1
    for seat in range(1, players):
        score = np.float32(0)
        for unit, value in enumerate(hidden):
            score += max(value, np.float32(0)) * scores[head, seat - 1, unit]
        found[seat] = np.exp(min(score, 30))
    found /= found.sum()


@njit(fastmath=True)
def after_each_card(net, setting, position, odds):
    """By card that a flip can turn, the seats' chances after it. This is `evaluator.chances` with another net."""
    rows, bias = net[:2]
    found, players = np.zeros((len(CARDS), SEATS), np.float32), setting.players
    sums, chances = np.empty_like(bias), np.zeros(SEATS, np.float32)
    afters = [flip(setting, position, card) for card in range(len(odds))]
    waiting = odds > 0
    for first in range(len(CARDS)):
        if not waiting[first]:
            continue
        collections, dry, left = afters[first][:3]
        mixed = Position(collections, dry, left, position.known, position.unseen, position.unflipped)
        needs = features.needs(setting, mixed)
        before, base = features.features(setting, mixed, needs), bias.copy()
        for feature in before:
            add(base, rows[feature], 1)
        for card, after in enumerate(afters):
            if not waiting[card] or after.collections != collections:
                continue
            waiting[card] = False
            winners = sure_winners(setting, after)
            if winners:
                for seat in range(players):
                    chances[seat] = (winners >> seat & 1) / winners.bit_count()
            else:
                sums[:] = 0
                add(sums, base, 1)
                for place, feature in features.changes(setting, after, needs, card):
                    if feature != before[place]:
                        add(sums, rows[feature], 1)
                        add(sums, rows[before[place]], -1)
                _chances(net, sums, features.head(setting, after), players, chances)
            for seat in range(players):
                found[card, (seat + 1) % players] = chances[seat]
    return found


@njit
def _describe(setting, position, row):
    row[:] = features.NOTHING
    row[0] = features.head(setting, position)
    for place, feature in enumerate(features.features(setting, position, features.needs(setting, position))):
        row[1 + place] = feature


@njit
def _turn(net, numbers, score, to_win, backs, cards, table, is_weak, described, expected, came):
    """Plays one flip among the true cards on the `table`. Returns its card, whether it was best's, and the position."""
    players, stall, goal, scores_cards = numbers  # Numba is slow to take a named tuple from Python
    setting, position = Setting(players, stall, goal, scores_cards, score, to_win, backs), Position(*cards)
    odds, choices = np.zeros(len(CARDS)), np.arange(len(CARDS))  # cards that look alike are one choice
    for card in range(len(CARDS)):
        if position.known >> card & 1:
            odds[card] = 1
        elif backs[card] < 1 and position.unflipped >> 4 * UP[card] & 15:
            odds[card], choices[card] = backs[card], len(CARDS) + UP[card]
    after = after_each_card(net, setting, position, odds)
    worths, takes = np.zeros((len(CARDS) + 12, SEATS)), np.zeros(len(CARDS) + 12)
    for card, choice in enumerate(choices):
        takes[choice] += odds[card] * (held(position, 0, DOWN[card] // 3) == DOWN[card] % 3)
        for seat in range(SEATS):
            worths[choice, seat] += odds[card] * after[card, seat]
    best = made = table[np.argmax(np.array([worths[choices[card], 0] + np.random.random() * 1e-9 for card in table]))]
    if is_weak:
        greed = np.random.random() * 8
        made = table[np.argmax(np.array([greed * takes[choices[card]] + np.random.random() for card in table]))]
    expected[:], came[:] = worths[choices[best]], after[made]
    if described[0, 0] < 0 or np.random.random() < 0.4:  # else it stays as it looked from the position before
        _describe(setting, position, described[0])
    following = flip(setting, position, made)
    _describe(setting, following, described[1])
    return made, choices[made] == choices[best], following[:]


def _forgetting(state, rng):
    """The same cards in a position that was typed in, where less is known of them."""
    share = rng.choice((0, 0, 0.5, 1))
    table = {place: card._replace(flipped=0) if rng.random() < share else card for place, card in state.table.items()}
    return state._replace(taken=tuple(card._replace(down=UNSEEN) for card in state.taken)).with_table(table)


def samples(net, moves, trace, rng, usual=0.6):
    """One part, which holds for each move its head and features, its number of seats, and its target."""
    room = moves + LONGEST_GAME + 1
    described, seats = np.full((room, 1 + PLACES), -1, np.int16), np.zeros(room, np.int8)
    expected, came = np.zeros((2, room, SEATS), np.float32)
    follows, at = np.zeros(room, bool), 0
    while at < moves:
        state, weak_share = first_position("wire", rng, usual), rng.choice(WEAK_SHARES)
        places = {CARDS.index(card[:2]): place for place, card in state.table.items()}
        forgets_at, is_new, first = rng.randrange(150), True, at
        while not state.end and at < first + LONGEST_GAME:
            if state.turns == forgets_at:
                state, is_new, described[at, 0], follows[at - 1] = _forgetting(state, rng), True, -1, False
            if is_new:
                setting, position = compacted(wire.observe(state, None))
                fixed, position = (setting[:4], *map(np.frombuffer, setting[4:], "bbd")), position[:]
            table, is_weak = np.fromiter(places, np.int64), rng.random() < weak_share
            card, follows[at], following = _turn(
                net, *fixed, position, table, is_weak, described[at : at + 2], expected[at], came[at]
            )
            place = places.pop(card)
            state, _ = wire.step(state, f"flip {place}")
            if place in state.shown:
                places[card ^ 1] = place
            is_new = Position(*following).unflipped != Position(*position).unflipped
            position, seats[at], at = following, setting.players, at + 1
        follows[at - 1], described[at, 0] = False, -1
    targets = _targets(expected[:at], came, follows, seats, trace)
    return [[torch.from_numpy(each[:at]) for each in (described, seats, targets)]]


@njit
def _targets(expected, came, follows, seats, trace):
    """Each row counts seats from its own mover. `follows` says whether the next row is what `best` led to."""
    targets = expected.copy()
    for at in range(len(targets) - 2, -1, -1):
        if follows[at]:
            for seat in range(seats[at]):
                targets[at, seat] += trace * (targets[at + 1, (seat - 1) % seats[at]] - came[at, seat])
    return targets
