"""Many games of What's Up at once, for `random`, `memory-K` and `perfect`.

None of these bots cares where a card lies, so a table is one integer: bit `i` is set if card `i` of `DECK` lies first
face up, and bit `32 + i` if second face up. A collection is a number from 0 to 255, two bits a colour.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from birdtable.core.game import Bot
from birdtable.core.simulation import Match
from birdtable.core.wire import bots as wire_bots
from birdtable.core.wire.bots import Memory
from birdtable.core.wire.cards import COLOUR, COLOURS, DECK
from birdtable.core.wire.rules import LAST_CARDS, fits, fitting_backs, flocks_to_win, score
from birdtable.core.wire.state import Rules
from birdtable.explorer.simulation.batch import Array, Log, Results, below, no_log

CHUNK = 50_000
KNOWN_RULES: tuple[str, ...] = ("placement", "score", "stall", "flocks")
_BY_FLOCKS, _THREE_LEFT, _STALL = range(3)  # the endings, in the order of the game's list
_ALL_CARDS = 2 ** len(DECK) - 1
_BOTH_SIDES = np.uint64(2**32 + 1)
"""Times a set of cards, this gives the bits of both their sides."""

_SIDES = dict(enumerate(DECK)) | {32 + card: (second, first) for card, (first, second) in enumerate(DECK)}
"""A table's bit → the face that is up and the one that is down."""
_COLLECTIONS = [flocks[::-1] for flocks in product(range(4), repeat=len(COLOURS))]
_GAIN = np.array([4 ** COLOUR[_SIDES[bit][1]] if bit in _SIDES else 0 for bit in range(64)], np.uint8)
"""By bit, what taking that card's back adds to a collection's number."""
_FITS = np.array(
    [sum(1 << bit for bit, (_, back) in _SIDES.items() if fits(flocks, back)) for flocks in _COLLECTIONS], np.uint64
)
"""By collection, the bits of the cards whose backs fit it."""
_GUESSES = np.array(
    [
        [sum(1 << bit for bit, (up, _) in _SIDES.items() if fitting_backs(mine)[up] == fifths) for mine in _COLLECTIONS]
        for fifths in (4, 3, 2, 1)
    ],
    np.uint64,
)
"""For 4, 3, 2 and 1 fitting backs of the five, by collection: the bits of the cards whose faces have that many."""
_SET_BITS = np.argsort(~np.arange(2**15, dtype=np.uint16)[:, None] >> np.arange(16, dtype=np.uint16) & 1, kind="stable")
_NTH_BIT = _SET_BITS.astype(np.uint8).ravel()
"""At `16 * word + n`, the place of a 15-bit word's nth set bit."""
del _SET_BITS


def covers(bots: Sequence[Bot]) -> bool:
    """Whether this module can play for all of these bots."""
    return all(bot is wire_bots.random or type(bot) is Memory for bot in bots)


def _top_scorers(table: Array, known: Array, mine: Array) -> Array:
    """The cards that a memory bot likes best: a known fit, else the unknown ones likeliest to fit, else any."""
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


def _full_flocks(flocks: Array) -> Array:
    """How many complete flocks each collection has."""
    full: Array = np.bitwise_count(flocks & flocks >> 1 & 0b01010101)
    return full


def _flips_remembered(bot: Bot, rules: Rules) -> int | None:
    """How many flips a bot remembers, if it is one that can ever forget."""
    most_turns = (len(DECK) - LAST_CARDS) * rules.stall
    return bot.k if isinstance(bot, Memory) and bot.k is not None and bot.k < most_turns else None


def play_match(match: Match, rng: np.random.Generator, log: Log = no_log) -> Results:
    """Deals the games and plays them to their ends. A game that has ended is dropped from the arrays."""
    games, bots, rules = match.games, match.bots, match.rules
    seats, second_up = len(bots), rng.integers(_ALL_CARDS + 1, size=games, dtype=np.uint64)
    playing, table = np.arange(games), second_up << 32 | second_up ^ _ALL_CARDS
    log("deal", 0, playing, None, second_up)
    flocks, dry, seen = np.zeros((seats, games), np.uint8), np.zeros(games, np.uint8), np.zeros(games, np.uint32)
    end, turns, final = np.zeros(games, np.uint8), np.zeros(games, np.uint32), flocks.copy()
    spans = [_flips_remembered(bot, rules) for bot in bots]
    recent = np.zeros((max(span or 0 for span in spans), games), np.uint32)  # the last flips, a ring, by game number
    turn = 0
    while len(playing):
        seat, span = turn % seats, spans[turn % seats]
        mine, known = flocks[seat].astype(np.intp), seen
        if span is not None and span < turn:
            known = np.bitwise_or.reduce(recent.take(range(turn - span, turn), axis=0, mode="wrap")).take(playing)
        card = _any_card(_top_scorers(table, known, mine) if isinstance(bots[seat], Memory) else table, rng)
        log("flip", seat, playing, None, card)
        seen |= (bit := np.uint32(1) << card)
        if len(recent):
            recent[turn % len(recent)][playing] = bit
        both = bit * _BOTH_SIDES
        side = table & both
        took = side & _FITS.take(mine) != 0
        table ^= both - (both - side) * took  # a taken card leaves the table, and any other turns over
        flocks[seat] += _GAIN.take(card + (side > _ALL_CARDS).view(np.uint8) * 32) * took
        dry, turn = (dry + 1) * ~took, turn + 1
        won = _full_flocks(flocks[seat]) == flocks_to_win(rules, seats)
        over = won | (dry == rules.stall) | (np.bitwise_count(table) == LAST_CARDS)
        if len(done := over.nonzero()[0]):
            ended, going = playing.take(done), (~over).nonzero()[0]
            end[ended] = np.select([won[done], took[done]], [_BY_FLOCKS, _THREE_LEFT], _STALL)
            turns[ended], final[:, ended] = turn, flocks[:, done]
            playing, table, dry, seen = playing.take(going), table.take(going), dry.take(going), seen.take(going)
            flocks = flocks.take(going, axis=1)
    scores = np.array([score(flocks, rules) for flocks in _COLLECTIONS], np.uint8).take(final)
    by_flocks = _full_flocks(final) == flocks_to_win(rules, seats)
    return Results(end, turns, by_flocks | (end != _BY_FLOCKS) & (scores == scores.max(axis=0)), scores)
