"""A position of the Angry Birds Card Game, as the rows of numbers that the net reads: the table's, and one a seat.

Change a feature, and the weights must be fitted again. A `?` in a hand is a card that the viewer cannot see.

The fitting compiles the functions named `…_row` with Numba, so they keep to plain numbers.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from birdtable.core.castle.cards import BIRDS, DOUBLE, HAND_LIMIT, POWERS, UNKNOWN, Cards
from birdtable.core.castle.odds import knock_counts, mean_rolls
from birdtable.core.castle.piles import unknown_cards
from birdtable.core.castle.state import Rules, State

Row = tuple[float, ...]
NOT_MOVING = (0.0,) * 6


class Setting(NamedTuple):
    """The features that stay the same all through a game."""

    mean_flicks: float
    for_seats: Row
    for_table: Row


def castle_row(size: int, doubles: int, to_double: int, hit: float, rolls: float, skips: int, flicks: float) -> Row:
    """`to_double` counts the birds before the first 2x. Square roots make a lead count for less in a longer race."""
    return (
        sqrt(rolls + skips + flicks) / 2 - 1.5, sqrt(size) - 1.5, min(rolls, 12) / 6,
        size == 0, size == 1, size == 2, size == 3, hit,
        min(doubles, 6) / 2, doubles > 0, doubles > 1, 0 < doubles == size, 0 < doubles == size - 1,
        doubles > 0 and to_double == 0, 1 / (1 + to_double) if doubles else 0, sqrt(skips),
    )  # fmt: skip


def card_row(known: int, unknown: int, copies: int, unseen: int) -> Row:
    """How many of one power card a hand has on average, and the chance that it has any.

    The hand has so many `known` copies and so many `unknown` cards, and the viewer's `unseen` cards have `copies`.
    """
    none = 0.0 if known else 1.0
    for drawn in range(unknown):
        none *= max(unseen - copies - drawn, 0) / max(unseen - drawn, 1)
    return known + unknown * copies / max(unseen, 1), 1 - none


def seat_row(cards: int, unknown: int, turns_away: int, players: int, may_cut_in: bool, roll_stands: bool) -> Row:
    return (
        unknown > 0, cards == 0, cards == HAND_LIMIT - 1, cards == HAND_LIMIT, turns_away == 1, turns_away / players,
        may_cut_in and roll_stands, may_cut_in and not roll_stands,
    )  # fmt: skip


def pile_row(copies: int, unseen: int, discarded: int) -> Row:
    """For one power card: how likely the next draw is to be it, and how many will come back from the discards."""
    return 5 * copies / unseen - 1 if unseen else 0, min(discarded, 6) / 4


def piles_row(to_draw: int, structures: int, doubles: int) -> Row:
    return 1 / (1 + to_draw), doubles / structures if structures else 0, structures == 0, structures < 4


@lru_cache(maxsize=64)
def setting(rules: Rules, players: int) -> Setting:
    flick, deck = float(rules.flick_chance), dict(rules.deck)
    powers, birds = sum(deck[card] for card in POWERS), sum(deck[card] for card in BIRDS)
    bird_falls = sum(deck[bird] * _hit_chance(bird, rules.die) for bird in BIRDS) / (birds or 1)
    for_seats = (flick, 0.1 / flick, rules.flick == "same-turn", rules.draw == "never", 2 / players)
    options = (rules.knock == "two", rules.pig == "one", rules.boom == "front")
    dice = (2 * bird_falls - 1, 2 * _hit_chance(DOUBLE, rules.die) - 1)
    shares = (5 * deck[card] / powers - 1 for card in POWERS)
    return Setting(1 / flick, for_seats, (*for_seats, *options, *dice, *shares))


def _hit_chance(card: str, die: Cards) -> float:
    return 1 - knock_counts((card,), "one", die)[0] / 36


@lru_cache(maxsize=4096)
def _castle(castle: Cards, skips: int, knock: str, die: Cards, flicks: float) -> Row:
    if not castle:
        return castle_row(0, 0, 0, 0, 0, 0, flicks)
    hit, rolls = _hit_chance(castle[0], die), float(mean_rolls(castle, knock, die))
    return castle_row(len(castle), castle.count(DOUBLE), (*castle, DOUBLE).index(DOUBLE), hit, rolls, skips, flicks)


@lru_cache(maxsize=1024)
def _hand(hand: Cards, unseen: Cards) -> Row:
    return sum(
        (card_row(hand.count(card), hand.count(UNKNOWN), unseen.count(card), len(unseen)) for card in POWERS), ()
    )


@lru_cache(maxsize=1024)
def _pile(unseen: Cards, discards: Cards) -> Row:
    return sum((pile_row(unseen.count(card), len(unseen), discards.count(card)) for card in POWERS), ())


def _turn(state: State) -> Row:
    """Where the mover stands in the turn."""
    turn, rules = state.turn, state.rules
    missed = turn.dice is not None and not turn.knocked
    will_roll = turn.dice is None and not turn.flicked and bool(state.castles[(state.next or 1) - 1])
    may_play, will_flick = not turn.played and not turn.closed, rules.flick == "same-turn" and not turn.flicked
    knocked = len(turn.knocked) if turn.stands else 0
    return 1, will_roll, may_play, missed and rules.draw == "miss", will_flick and not turn.closed, knocked


def features(state: State, fixed: Setting, may_cut_in: Sequence[int]) -> tuple[Row, list[Row]]:
    """The table's row, and each seat's. `may_cut_in` are the seats that can still play a Reroll or a Skip now."""
    rules, players, mover, unseen = state.rules, len(state.castles), state.next or 1, state.power_pile
    seats = []
    for seat, (castle, hand, skips) in enumerate(zip(state.castles, state.hands, state.skips, strict=True), 1):
        turns_away = (seat - mover) % players
        seats.append(
            _castle(castle, skips, rules.knock, rules.die, fixed.mean_flicks)
            + _hand(hand, unseen)
            + seat_row(len(hand), hand.count(UNKNOWN), turns_away, players, seat in may_cut_in, state.turn.stands)
            + (NOT_MOVING if turns_away else _turn(state))
            + fixed.for_seats
        )
    structures = state.structure_pile
    piles = piles_row(len(unseen) - unknown_cards(state), len(structures), structures.count(DOUBLE))
    return _pile(unseen, state.discards) + piles + fixed.for_table, seats
