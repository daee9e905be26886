"""Many games of What's Up at once, for `random`, `memory-K` and `perfect`.

None of these bots cares where a card lies, so a table is one integer: bit `i` is set if card `i` of `DECK` lies first
face up, and bit `32 + i` if second face up. A collection is a number from 0 to 255, two bits a colour.
"""

from collections.abc import Sequence
from itertools import count, product

import numpy as np

from birdtable.core.batch import Array, Results, below
from birdtable.core.engine import Bot
from birdtable.core.wire import bots as wire_bots
from birdtable.core.wire.bots import Memory, fitting_backs
from birdtable.core.wire.cards import COLOUR, COLOURS, DECK
from birdtable.core.wire.rules import DRY_TURNS, FLOCKS_TO_WIN, LAST_CARDS, fits, score
from birdtable.core.wire.state import Rules

ENDINGS = ("flocks", "three-left", "stall")
_MOST_TURNS = (len(DECK) - LAST_CARDS) * DRY_TURNS
_ALL_CARDS = 2 ** len(DECK) - 1
_BOTH_SIDES = np.uint64(2**32 + 1)

_SIDES = dict(enumerate(DECK)) | {32 + card: (second, first) for card, (first, second) in enumerate(DECK)}
_COLLECTIONS = [flocks[::-1] for flocks in product(range(4), repeat=len(COLOURS))]
_FULL_FLOCKS = np.array([flocks.count(3) for flocks in _COLLECTIONS], np.uint8)
_GAIN = np.array([4 ** COLOUR[_SIDES[bit][1]] if bit in _SIDES else 0 for bit in range(64)], np.uint8)
_FITS = np.array(
    [sum(1 << bit for bit, (_, back) in _SIDES.items() if fits(flocks, back)) for flocks in _COLLECTIONS], np.uint64
)
_GUESSES = np.array(
    [
        [sum(1 << bit for bit, (up, _) in _SIDES.items() if fitting_backs(mine)[up] == fifths) for mine in _COLLECTIONS]
        for fifths in (4, 3, 2, 1)
    ],
    np.uint64,
)
_SET_BITS = np.argsort(~np.arange(2**15, dtype=np.uint16)[:, None] >> np.arange(16, dtype=np.uint16) & 1, kind="stable")
_NTH_BIT = _SET_BITS.astype(np.uint8).ravel()
"""At `16 * word + n`, the place of a 15-bit word's nth set bit."""
del _SET_BITS


def covers(bots: Sequence[Bot]) -> bool:
    return all(bot is wire_bots.random or type(bot) is Memory for bot in bots)


def _top_scorers(table: Array, known: Array, mine: Array) -> Array:
    known = known * _BOTH_SIDES
    top: Array = table & known & _FITS.take(mine)
    unknown = table & ~known
    for guesses in _GUESSES:
        top |= (unknown & guesses.take(mine)) * (top == 0)
    top |= table * (top == 0)
    return top


def _any_card(sides: Array, rng: np.random.Generator) -> Array:
    """One of the cards of each set, with equal chance."""
    cards = (sides | sides >> 32).astype(np.uint32)
    nth = below(np.bitwise_count(cards), len(cards), rng).astype(np.uint8)
    in_low_half = np.bitwise_count(cards & 0x7FFF)
    high = (nth >= in_low_half).view(np.uint8)
    word = cards >> high * 15 & 0x7FFF
    card: Array = _NTH_BIT.take(word * 16 + (nth - high * in_low_half)) + high * 15
    return card


def deal(games: int, rng: np.random.Generator) -> Array:
    second_up = rng.integers(_ALL_CARDS + 1, size=games, dtype=np.uint64)
    return second_up << 32 | second_up ^ _ALL_CARDS


def play(table: Array, bots: Sequence[Bot], rules: Rules, rng: np.random.Generator) -> tuple[Results, Array]:
    """How each table's game comes out, and by turn the card that was flipped, as a bit."""
    games, seats = len(table), len(bots)
    end, turns = np.zeros(games, np.uint8), np.zeros(games, np.uint32)
    final, flips = np.zeros((seats, games), np.uint8), np.zeros((_MOST_TURNS, games), np.uint32)
    live, flocks = np.arange(games), np.zeros((seats, games), np.uint8)
    dry, seen = np.zeros(games, np.uint8), np.zeros(games, np.uint32)
    for turn in count():
        if not len(live):
            break
        bot, mine, pool = bots[turn % seats], flocks[turn % seats].astype(np.intp), table
        if isinstance(bot, Memory):
            forgets = bot.k is not None and bot.k < turn
            known = np.bitwise_or.reduce(flips[turn - (bot.k or 0) : turn]).take(live) if forgets else seen
            pool = _top_scorers(table, known, mine)
        card = _any_card(pool, rng)
        flips[turn][live] = bit = np.uint32(1) << card
        seen |= bit
        both = bit * _BOTH_SIDES
        side = table & both
        took = side & _FITS.take(mine) != 0
        table = table ^ side ^ (both ^ side) * ~took
        flocks[turn % seats] += _GAIN.take(card + (side > _ALL_CARDS).view(np.uint8) * 32) * took
        dry = (dry + 1) * ~took
        won = _FULL_FLOCKS.take(flocks[turn % seats]) == FLOCKS_TO_WIN[seats]
        over = won | (np.bitwise_count(table) == LAST_CARDS) | (dry == DRY_TURNS)
        if over.any():
            done, going = np.flatnonzero(over), np.flatnonzero(~over)
            ended = live[done]
            end[ended], turns[ended], final[:, ended] = ~won[done] * (2 - took[done]), turn + 1, flocks[:, done]
            live, table, dry, seen = live.take(going), table.take(going), dry.take(going), seen.take(going)
            flocks = flocks.take(going, axis=1)
    scores = np.array([score(flocks, rules) for flocks in _COLLECTIONS], np.uint8).take(final)
    by_flocks = _FULL_FLOCKS.take(final) == FLOCKS_TO_WIN[seats]
    return Results(end, turns, by_flocks | (end != 0) & (scores == scores.max(axis=0)), scores), flips
