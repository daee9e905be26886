"""A position of the Angry Birds Card Game, as the rows of numbers that the net reads.

Change a feature, and the weights must be fitted again. A `?` in a hand is a card that the viewer cannot see.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from birdtable.core.castle.cards import BIRDS, DOUBLE, HAND_LIMIT, POWERS, UNKNOWN, Cards
from birdtable.core.castle.odds import knock_counts, mean_rolls
from birdtable.core.castle.piles import unknown_cards
from birdtable.core.castle.state import Rules, State
from birdtable.core.net import Row

_NOT_MOVING = (0,) * 6


class Setting(NamedTuple):
    """The features that stay the same all through a game."""

    mean_flicks: float
    for_seats: Row
    for_table: Row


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
def _castle(castle: Cards, skips: int, knock: str, die: Cards, mean_flicks: float) -> Row:
    """A castle's features. Square roots make a lead count for less in a longer race."""
    size, doubles, rolls = len(castle), castle.count(DOUBLE), float(mean_rolls(castle, knock, die))
    skips = skips if castle else 0
    return (
        sqrt(rolls + skips + mean_flicks) / 2 - 1.5, sqrt(size) - 1.5, min(rolls, 12) / 6,
        size == 0, size == 1, size == 2, _hit_chance(castle[0], die) if castle else 0,
        min(doubles, 6) / 2, doubles > 0, 0 < doubles == size, 0 < doubles == size - 1, castle[:1] == (DOUBLE,),
        sqrt(skips),
    )  # fmt: skip


@lru_cache(maxsize=256)
def _hand(hand: Cards) -> Row:
    return (*map(hand.count, (*POWERS, UNKNOWN)), len(hand) == HAND_LIMIT)


@lru_cache(maxsize=1024)
def _piles(unseen: Cards, discards: Cards, in_hands: int) -> Row:
    """What the next draw or an unseen card is likely to be, and how soon the discards come back."""
    left = len(unseen) - in_hands
    return (
        *(5 * unseen.count(card) / len(unseen) - 1 if unseen else 0 for card in POWERS),
        *(min(discards.count(card), 6) / 4 for card in POWERS),
        1 / (1 + left),
    )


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
    rules, players, mover, stands = state.rules, len(state.castles), state.next or 1, state.turn.stands
    seats = []
    for seat, (castle, hand, skips) in enumerate(zip(state.castles, state.hands, state.skips, strict=True), 1):
        turns_away, cuts_in = (seat - mover) % players, seat in may_cut_in
        seats.append(
            _castle(castle, skips, rules.knock, rules.die, fixed.mean_flicks)
            + _hand(hand)
            + (_NOT_MOVING if turns_away else _turn(state))
            + (turns_away == 1, turns_away / players, cuts_in and stands, cuts_in and not stands)
            + fixed.for_seats
        )
    pile = state.structure_pile
    structures = (round(pile.count(DOUBLE) / len(pile), 1) if pile else 0, not pile, len(pile) < 4)
    return fixed.for_table + _piles(state.power_pile, state.discards, unknown_cards(state)) + structures, seats
