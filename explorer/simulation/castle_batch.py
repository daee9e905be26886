"""Many games of the Angry Birds Card Game at once, for `random`, and in a game of two for `careful`.

All games are at the same seat: where it is skipped, or the game is over, it just sits still. `mask` says where it acts.
"""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import cycle

import numpy as np

from birdtable.core.castle import bots as castle_bots
from birdtable.core.castle.bots import CUTS_IN
from birdtable.core.castle.cards import HAND_LIMIT, POWERS, ROLLS, STRUCTURES, Cards, rolls_of
from birdtable.core.castle.rules import falls
from birdtable.core.game import Bot
from birdtable.core.simulation import Match
from birdtable.explorer.simulation import castle_careful as careful
from birdtable.explorer.simulation.batch import Array, Log, Results, below, no_log, random_bits
from birdtable.explorer.simulation.castle_tables import (
    BOOM,
    DOUBLE_CODE,
    HANDS,
    IS_FULL,
    PIG,
    PLUS,
    REROLL,
    SKIP,
    Tables,
    TooBig,
)

CHUNK = 100_000
KNOWN_RULES: tuple[str, ...] = (
    "knock", "pig", "boom", "draw", "flick", "powers", "deck", "size", "die", "flick_chance",
)  # fmt: skip

_OWN_TURN = 3 << 2 * PLUS | 3 << 2 * PIG | 3 << 2 * BOOM
"""The bits of a hand that count the cards which are played on one's own turn."""
_FRONTS = [tuple(STRUCTURES[card - 1] for card in (code % 8, code // 8) if 0 < card < 7) for code in range(64)]
"""By a castle's lowest six bits, its first two cards."""
_NTH_CARD = np.array([[*hand, 0, 0, 0][:HAND_LIMIT] for hand in HANDS], np.int16)


def covers(bots: Sequence[Bot]) -> bool:
    """Whether this module can play for all of these bots."""
    return all(bot is castle_bots.random or (bot is castle_bots.careful and len(bots) == 2) for bot in bots)


@lru_cache(maxsize=64)
def _falls(knock: str, die: Cards) -> Array:
    """At `64 * roll + front`: how many cards fall."""
    return np.array([falls(front, dice, knock) for dice in rolls_of(die) for front in _FRONTS], np.int8)


def _spend(tables: Tables, seat: int, card: int, mask: Array) -> None:
    """Takes this power card out of a seat's hand, in the games of the mask."""
    tables.hands[seat] -= mask * np.int16(1 << 2 * card)


def _cut_in(tables: Tables, card: int, mover: int, mask: Array, fallen: Array | None = None) -> Array:
    """The games in which someone plays a Skip against the mover, or a Reroll of a roll that would leave cards `fallen`.

    The mover may Reroll too, and is asked first.
    """
    cut = np.zeros(len(tables), bool)
    for offset in range(1 if card == SKIP else 0, tables.seats):
        seat = (mover + offset) % tables.seats
        if tables.is_careful[seat]:
            willing = mask if fallen is None else careful.wants_to_reroll(tables, seat, mover, fallen)
        else:
            willing = random_bits(len(tables), np.uint8, tables.rng) < int(CUTS_IN * 256)
        plays = mask & ~cut & willing & tables.holds(seat, card)
        _spend(tables, seat, card, plays)
        tables.log(POWERS[card], seat, tables.ids, plays, mover)
        cut |= plays
    return cut


def _opponents(tables: Tables, seat: int, games: Array) -> Array:
    """For each of the games, another seat at random."""
    other = below(tables.seats - 1, len(games), tables.rng)
    other += other >= seat
    return other


def _plus(tables: Tables, seat: int, games: Array) -> None:
    """Puts a card from the pile in front of an opponent's castle."""
    card, tables.structures[games] = tables.structure_pile.draw(tables.structures.take(games), tables.rng)
    tables.add(target := _opponents(tables, seat, games), games, card + 1, 1)
    tables.log("plus", seat, tables.ids.take(games), None, target, card)


def _pig(tables: Tables, seat: int, games: Array) -> None:
    """Moves the seat's 2x cards, or with `pig: one` the frontmost, to an opponent's castle."""
    before, giving = tables.sizes[seat].take(games), games
    while len(giving):
        doubles = tables.doubles(tables.castles[seat].take(giving))
        tables.remove(seat, giving, frontmost := doubles & -doubles)
        giving = giving.compress((doubles != frontmost) & (tables.rules.pig == "all"))
    given = (before - tables.sizes[seat].take(games)).astype(tables.castles.dtype)
    tables.add(target := _opponents(tables, seat, games), games, ((1 << 3 * given) - 1) // 7 * DOUBLE_CODE, given)
    tables.log("pig", seat, tables.ids.take(games), None, target)


def _boom(tables: Tables, seat: int, games: Array) -> None:
    """Removes one card of the seat's own castle."""
    if tables.is_careful[seat]:
        position = careful.boom_position(tables, seat, games)
    else:
        position = below(tables.sizes[seat].take(games) if tables.rules.boom == "any" else 1, len(games), tables.rng)
    tables.remove(seat, games, 1 << 3 * position.astype(tables.castles.dtype))
    tables.log("boom", seat, tables.ids.take(games), None, position)


def _maybe_play(tables: Tables, seat: int, mask: Array, may_end: Array | None = None) -> None:
    """Lets a seat play a +1, a Pig or a Boom: before its roll, or after it, in the games where it `may_end` or not."""
    mask = mask & ~tables.played & (tables.hands[seat] & _OWN_TURN != 0)
    if not mask.any():
        return
    playable = {
        PLUS: mask & tables.holds(seat, PLUS) & (tables.structures != 0),
        PIG: mask & tables.holds(seat, PIG) & (tables.doubles(tables.castles[seat]) != 0),
        BOOM: mask & tables.holds(seat, BOOM) & (tables.sizes[seat] != 0),
    }
    if not tables.is_careful[seat]:
        chosen = _any_kind(tables, playable)
    elif may_end is None:
        chosen = careful.before_roll(tables, seat, playable)
    else:
        chosen = careful.before_end(tables, seat, {card: games & may_end for card, games in playable.items()})
    for card, plays in chosen.items():
        if len(games := plays.nonzero()[0]):
            _spend(tables, seat, card, plays)
            tables.played |= plays
            {PLUS: _plus, PIG: _pig, BOOM: _boom}[card](tables, seat, games)


def _any_kind(tables: Tables, playable: dict[int, Array]) -> dict[int, Array]:
    """A kind of move at random: one of the power cards that can be played, or else the move that is owed."""
    plus, pig, boom = playable.values()
    nth, games = np.zeros(len(tables), np.int8), (plus | pig | boom).nonzero()[0]
    nth[games] = below((np.int8(1) + plus + pig + boom).take(games), len(games), tables.rng)
    chosen = {}
    for card, can in playable.items():
        chosen[card] = can & (nth == 0)
        nth -= can
    return chosen


def _roll(tables: Tables, seat: int, mask: Array) -> None:
    """Rolls until a roll stands, or a power card has cleared the castle."""
    _maybe_play(tables, seat, mask)
    mask = mask & (tables.sizes[seat] != 0)
    dice = tables.rng.integers(len(ROLLS), size=len(tables), dtype=np.int16)
    tables.log("roll", seat, tables.ids, mask, dice)
    fronts = (tables.castles[seat] & 63).astype(np.int16)
    fallen = _falls(tables.rules.knock, tables.rules.die).take(dice * 64 + fronts)
    cancelled = _cut_in(tables, REROLL, seat, mask, fallen)
    stands = mask & ~cancelled
    fallen *= stands
    tables.castles[seat] >>= 3 * fallen
    tables.sizes[seat] -= fallen
    tables.missed = stands & (fallen == 0)
    if len(games := cancelled.nonzero()[0]):
        _roll(again := tables.only(games), seat, np.ones(len(games), bool))
        tables.update(games, again)


def _flick(tables: Tables, seat: int, mask: Array) -> Array:
    """Flicks at the King Pig, and returns the games in which he falls."""
    games, hit = mask.nonzero()[0], np.zeros(len(tables), bool)
    hit[games] = tables.rng.random(len(games)) < float(tables.rules.flick_chance)
    tables.log("flick", seat, tables.ids, mask, hit)
    return hit


def _drop_and_draw(tables: Tables, seat: int, games: Array) -> None:
    """Draws a power card, after dropping one from a full hand."""
    full = games.compress(IS_FULL.take(tables.hands[seat].take(games)))
    hands = tables.hands[seat].take(full)
    if tables.is_careful[seat]:
        dropped = careful.DROPS.take(hands)
    else:
        dropped = _NTH_CARD.take(hands * HAND_LIMIT + below(HAND_LIMIT, len(full), tables.rng))
    tables.hands[seat][full] -= 1 << 2 * dropped
    tables.log("drop", seat, tables.ids.take(full), None, dropped)
    tables.log("draw", seat, tables.ids.take(games), None, tables.draw(seat, games))


def _turn(tables: Tables, seat: int, mask: Array) -> Array:
    """Plays a seat's turn unless it is skipped, and returns the games that it won."""
    rules, at_king = tables.rules, tables.sizes[seat] == 0
    mask = mask & ~_cut_in(tables, SKIP, seat, mask & ~at_king)
    tables.turns += mask
    tables.played[:] = False
    _roll(tables, seat, mask)  # with a cleared castle, this is only the chance to play a card first
    won = _flick(tables, seat, mask & at_king)
    _maybe_play(tables, seat, mask & ~won, may_end=at_king | (tables.sizes[seat] != 0) | (rules.flick != "same-turn"))
    if rules.flick == "same-turn":
        just_cleared = mask & ~at_king & (tables.sizes[seat] == 0)
        won |= _flick(tables, seat, just_cleared)
        _maybe_play(tables, seat, just_cleared & ~won, may_end=mask)
    tables.log("end", seat, tables.ids, mask & ~won)
    if rules.draw == "miss" and rules.powers == "on":
        _drop_and_draw(tables, seat, (tables.missed & ~won).nonzero()[0])
    return won


def _play_out(tables: Tables) -> Results:
    """Deals, and plays until every game has been won."""
    tables.deal()
    shape, going = tables.sizes.shape, np.ones(len(tables), bool)
    results = Results(np.zeros(shape[1], np.uint8), tables.turns.copy(), np.zeros(shape, bool), tables.sizes.copy())
    for seat in cycle(range(tables.seats)):
        won = _turn(tables, seat, going)
        results.won[seat][tables.ids.compress(won)] = True
        going &= ~won
        if np.count_nonzero(going) < 0.8 * len(going):  # dropping finished games costs about as much as a turn
            done = (~going).nonzero()[0]
            results.turns[tables.ids[done]] = tables.turns[done]
            results.tally[:, tables.ids[done]] = tables.sizes[:, done]
            tables = tables.only(going.nonzero()[0])
            going = np.ones(len(tables), bool)
        if not len(tables):
            break
    return results


def play_match(match: Match, rng: np.random.Generator, log: Log = no_log) -> Results:
    """Deals and plays. If 64 bits prove too few, the very same games are played again with Python's integers."""
    try:
        return _play_out(Tables(match, deepcopy(rng), log, np.int64))
    except TooBig:
        log("again", 0, np.arange(match.games), None)
        return _play_out(Tables(match, rng, log, object))
