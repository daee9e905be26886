"""`core/castle/evaluator.py` for the compiled engine. A `watcher` is a seat, or `ONLOOKER`."""

import numpy as np
from numba import literal_unroll, njit

from birdtable.core.castle import features
from birdtable.core.castle.features import card_row, castle_row, pile_row, piles_row, seat_row
from tests.fitting.castle.engine import (
    BEGUN,
    BOOM,
    CLOSED,
    DISCARDS,
    DOUBLE,
    DRAW,
    DROP,
    END,
    FLICK,
    FLICKED,
    HAND,
    KNOCKED,
    NO_CARD,
    OUTCOMES,
    PIG,
    PILE,
    PLAYED,
    PLUS,
    REROLL,
    ROLL,
    ROLLED,
    SIZE,
    SKIP,
    SKIPS,
    STANDS,
    STRUCTURE_PILE,
    TABLE,
    WAIT,
    WAITED,
    WON,
    front,
    mover,
    odds,
    owed,
    size,
    step,
    total,
)
from tests.fitting.compiled import add, allow, weigh

allow(features)

ONLOOKER = -1
SEAT_FEATURES, TABLE_FEATURES = 45, 29


@njit
def holds(game, watcher, seat, card):
    """Whether, for all that the watcher knows, a seat has a card."""
    return game[seat, HAND + card] > 0 if seat == watcher else total(game, seat, HAND) > 0


@njit
def cut_in(game):
    """The card that could be played out of turn now, or `WAIT`; and how many seats from the mover have passed."""
    if game[TABLE, STANDS]:
        return REROLL, np.int64(game[TABLE, WAITED])
    if not game[TABLE, BEGUN] and game[mover(game), SIZE]:
        return SKIP, max(np.int64(game[TABLE, WAITED]), 1)
    return WAIT, len(game)


@njit
def _may_cut_in(game, watcher, seat):
    card, waited = cut_in(game)
    return (seat - mover(game)) % (len(game) - 1) >= waited and holds(game, watcher, seat, card)


@njit
def _forced(game, rules, watcher):
    due, seat = owed(game, rules), mover(game)
    for each in range(len(game) - 1):
        if _may_cut_in(game, watcher, each):
            return WAIT
    has_card = holds(game, watcher, seat, PLUS) or holds(game, watcher, seat, PIG) or holds(game, watcher, seat, BOOM)
    return WAIT if has_card and not game[TABLE, PLAYED] and due != FLICK else due


@njit
def played_out(game, rules, watcher):
    """The move to play out before the net is asked, or `WAIT`."""
    forced = _forced(game, rules, watcher)
    return forced if forced == FLICK or (forced == ROLL and game[TABLE, BEGUN]) else WAIT


@njit
def _put(row, at, numbers):
    for number in literal_unroll(numbers):
        row[at] = number
        at += 1
    return at


@njit
def _castle(game, rules, seat):
    cards, doubles, to_double, rolls, rolls_before, hit = size(game, seat), 0, 0, 0.0, 0.0, 0.0
    for standing in range(1, cards + 1):
        first, second = front(game, seat, standing)
        one, two = rules.falls[first, second, 1], rules.falls[first, second, 2]
        hit, rolls, rolls_before = one + two, (1 + one * rolls + two * rolls_before) / (one + two), rolls
        doubles, to_double = (doubles + 1, 0) if first == DOUBLE else (doubles, to_double + 1)
    skips = np.int64(game[seat, SKIPS]) if cards else 0
    return castle_row(cards, doubles, to_double, hit, rolls, skips, 1 / rules.flick)


@njit
def _copies(game, watcher, card):
    """How many of a power card the watcher cannot see."""
    copies = np.int64(game[TABLE, PILE + card])
    for seat in range(len(game) - 1):
        copies += np.int64(game[seat, HAND + card]) * (seat != watcher)
    return copies


@njit
def describe(game, rules, watcher, rows):
    """Writes each seat's row of features, and then the table's."""
    players, turn, table, unseen = len(game) - 1, game[TABLE], rows[TABLE], 0
    for card in range(5):
        unseen += _copies(game, watcher, card)
    for card in range(5):
        _put(table, 2 * card, pile_row(_copies(game, watcher, card), unseen, np.int64(turn[DISCARDS + card])))
    doubles = np.int64(turn[STRUCTURE_PILE + DOUBLE])
    at = _put(table, 10, piles_row(total(game, TABLE, PILE), total(game, TABLE, STRUCTURE_PILE, 6), doubles))
    for index, number in enumerate(rules.for_table):
        table[at + index] = number
    for seat in range(players):
        row, cards, turns_away = rows[seat], total(game, seat, HAND), (seat - mover(game)) % players
        at, unknown = _put(row, 0, _castle(game, rules, seat)), cards * (seat != watcher)
        for card in range(5):
            known = np.int64(game[seat, HAND + card]) * (seat == watcher)
            at = _put(row, at, card_row(known, unknown, _copies(game, watcher, card), unseen))
        cuts_in = _may_cut_in(game, watcher, seat)
        at = _put(row, at, seat_row(cards, unknown, turns_away, players, cuts_in, turn[STANDS] > 0))
        if turns_away:
            at = _put(row, at, features.NOT_MOVING)
        else:
            will_roll = not turn[ROLLED] and not turn[FLICKED] and game[seat, SIZE] > 0
            will_draw = turn[ROLLED] > 0 and not turn[KNOCKED] and rules.draws
            will_flick = rules.same_turn and not turn[FLICKED] and not turn[CLOSED]
            may_play = not turn[PLAYED] and not turn[CLOSED]
            at = _put(row, at, (1, will_roll, may_play, will_draw, will_flick, turn[KNOCKED] * turn[STANDS]))
        for index, number in enumerate(rules.for_seats):
            row[at + index] = number


@njit(fastmath=True)
def _add_net_chances(found, weight, net, rows):
    seat, seat_bias, table, table_bias, own_and_rival, shared, shared_bias, last, last_bias, score = net
    players = len(rows) - 1
    everyone, apart = weigh(weigh(rows[TABLE], table, table_bias, False), shared, shared_bias, True), []
    for row in rows[:TABLE]:
        summary = weigh(row, seat, seat_bias, False)
        both = weigh(summary, own_and_rival, seat_bias[:0], True)
        add(everyone, both[len(everyone) :], 1)
        apart.append(both)
    total = 0.0
    for both in apart:
        add(both[: len(everyone)], everyone, 1)
        both[0] = np.exp(weigh(weigh(both, last, last_bias, True), score, last_bias[:0], True)[0])
        total += both[0]
    for index in range(players):
        found[index] += weight * apart[index][0] / total


@njit
def add_chances(found, weight, net, game, rules, watcher):
    """Adds the seats' chances, times a weight, to those `found`."""
    if game[TABLE, WON]:
        found[mover(game)] += weight
        return
    forced = played_out(game, rules, watcher)
    if forced == WAIT:
        rows = np.empty((len(game), SEAT_FEATURES), np.float32)
        describe(game, rules, watcher, rows)
        _add_net_chances(found, weight, net, rows)
        return
    for outcome in range(3):
        chance = odds(game, rules, forced, outcome)
        if chance:
            add_chances(found, weight * chance, net, _after(game, rules, watcher, forced, 0, outcome), rules, watcher)


@njit
def _after(game, rules, watcher, kind, target, outcome):
    game = step(game, rules, kind, target, outcome)
    return step(game, rules, END, 0, 0) if kind != FLICK and _forced(game, rules, watcher) == END else game


@njit
def _alike(falls, other):
    return falls[0] == other[0] and falls[2] == other[2]


@njit
def _stands_for(game, rules, watcher, kind, target, outcome):
    """The first outcome that looks the same to the watcher."""
    if kind == DRAW and watcher != mover(game):
        for other in range(outcome):
            if odds(game, rules, kind, other):
                return other
    if kind == PLUS and outcome != DOUBLE:
        behind = front(game, target, size(game, target))[0] if game[target, SIZE] else NO_CARD
        for other in range(outcome):
            if _alike(rules.falls[other, behind], rules.falls[outcome, behind]) and odds(game, rules, kind, other):
                return other
    return outcome


@njit
def after_choice(net, game, rules, watcher, kind, target):
    """The seats' chances after each outcome of a choice; and in a last row, their mean."""
    found = np.zeros((OUTCOMES + 1, len(game) - 1))
    for outcome in range(OUTCOMES):
        chance = odds(game, rules, kind, outcome)
        if chance:
            first = _stands_for(game, rules, watcher, kind, target, outcome)
            if first == outcome:
                add_chances(
                    found[outcome], 1.0, net, _after(game, rules, watcher, kind, target, outcome), rules, watcher
                )
            for seat in range(len(game) - 1):
                found[outcome, seat] = found[first, seat]
                found[OUTCOMES, seat] += chance * found[first, seat]
    return found


@njit
def _may_come_later(game, rules, kind, target):
    seat, due = mover(game), owed(game, rules)
    if due == END or kind == PLUS:
        return due != END
    left = step(game, rules, kind, target, 0)
    if not left[seat, SIZE]:
        return size(game, seat) == 1
    (first, second), (then, then_second) = front(game, seat, size(game, seat)), front(left, seat, size(left, seat))
    if DOUBLE in (first, then) and (kind == PIG or first != then):
        return False
    return _alike(rules.falls[first, second], rules.falls[then, then_second])


@njit
def prompt(game, rules):
    """The seat that is asked next, and its choices, each as a kind and a target."""
    (card, waited), seat, players = cut_in(game), mover(game), len(game) - 1
    for offset in range(waited, players):
        asked = (seat + offset) % players
        if game[asked, HAND + card]:
            return asked, [(WAIT, asked), (card, asked)]
    due = owed(game, rules)
    if due == DROP:
        return seat, [(DROP, each) for each in range(5) if game[seat, HAND + each]]
    choices, cards = [(due, 0)], game[seat, : game[seat, SIZE]]
    if due != DRAW and not game[TABLE, PLAYED]:
        for target in range(players):
            if target != seat and game[seat, HAND + PLUS] and total(game, TABLE, STRUCTURE_PILE, 6):
                choices.append((PLUS, target))
            if target != seat and game[seat, HAND + PIG] and DOUBLE in cards:
                choices.append((PIG, target))
        for at in range(min(len(cards), 1 if rules.boom_front else 12) if game[seat, HAND + BOOM] else 0):
            choices.append((BOOM, at))
    return seat, choices


@njit
def best(net, game, rules, seat, choices):
    chosen, top = choices[0], -1.0
    now = [each for each in choices if each[0] > BOOM or each[0] == REROLL or not _may_come_later(game, rules, *each)]
    for kind, target in now if len(now) > 1 else now[:0]:
        worth = after_choice(net, game, rules, seat, kind, target)[OUTCOMES, seat] + np.random.random() * 1e-9
        if worth > top:
            chosen, top = (kind, target), worth
    return chosen
