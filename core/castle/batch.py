"""Many games of the Angry Birds Card Game at once, with `random` in every seat.

A castle is one integer, three bits a card, its front lowest. A hand is one integer, two bits for each power's count.
A pile is an array of counts for each kind of card. All games are at the same seat: one that is skipped just sits still.
Each method takes the numbers of the games that it is to act in.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import cycle
from typing import Any

import numpy as np

from birdtable.core.batch import Array, Results, below
from birdtable.core.castle import bots as castle_bots
from birdtable.core.castle.bots import CUTS_IN
from birdtable.core.castle.cards import CASTLE_SIZE, HAND_LIMIT, HAND_SIZE, POWERS, ROLLS, STRUCTURES, Cards
from birdtable.core.castle.rules import falls
from birdtable.core.castle.state import Rules
from birdtable.core.engine import Bot

ENDINGS = ("king",)
Log = Callable[..., object]
"""Is told of each deal and move: its kind, the seat from 0, the games, and an array for each thing that it names."""

_PLUS, _PIG, _REROLL, _BOOM, _SKIP = range(len(POWERS))
_DOUBLE = len(STRUCTURES)  # a card is its place in STRUCTURES, counted from 1, so that 0 is no card
_FITS_INT64 = 21
_FRONTS = [tuple(STRUCTURES[card - 1] for card in (code % 8, code // 8) if 0 < card < 7) for code in range(64)]
_FALLS = {
    knock: np.array([falls(front, dice, knock) for front in _FRONTS for dice in ROLLS], np.int8)
    for knock in ("one", "two")
}
_HANDS = [
    [card for card in range(len(POWERS)) for _ in range(hand >> 2 * card & 3)] for hand in range(4 ** len(POWERS))
]
_HAND_SIZE = np.array([len(hand) for hand in _HANDS], np.int8)
_NTH_CARD = np.array([[*hand, 0, 0, 0][:HAND_LIMIT] for hand in _HANDS], np.int16)
_OWN_TURN = 3 << 2 * _PLUS | 3 << 2 * _PIG | 3 << 2 * _BOOM


class _TooLong(Exception):
    """A castle has outgrown 64 bits."""


def covers(bots: Sequence[Bot]) -> bool:
    return all(bot is castle_bots.random for bot in bots)


def _where(mask: Array, *arrays: Array) -> list[Array]:
    chosen = np.flatnonzero(mask)
    return [array.take(chosen) for array in arrays]


def _doubles(castles: Array, longest: int) -> Array:
    """The lowest bit of each card that is a 2x, the one card whose two high bits are set."""
    found: Array = castles >> 1 & castles >> 2 & (8**longest - 1) // 7
    return found


class _Tables:
    def __init__(self, games: int, seats: int, rules: Rules, rng: np.random.Generator, log: Log, wide: bool) -> None:
        self.seats, self.rules, self.rng, self.log = seats, rules, rng, log
        deck = dict(rules.deck)
        self.power_deck = [deck[card] for card in POWERS]
        self.structures = [np.full(games, deck[card], np.int16) for card in STRUCTURES]
        self.powers = [np.full(games, count, np.int16) for count in self.power_deck]
        self.structures_left = np.full(games, sum(deck[card] for card in STRUCTURES) - seats * CASTLE_SIZE, np.int16)
        self.longest = sum(deck[card] for card in STRUCTURES) if wide else _FITS_INT64
        self.castles: Array = np.zeros((seats, games), object if wide else np.int64)
        self.sizes = np.full((seats, games), CASTLE_SIZE, np.int16)
        self.hands = np.zeros((seats, games), np.int16)
        self.played, self.missed = np.zeros(games, bool), np.zeros(games, bool)

    def deal(self, castles: Sequence[Cards] | None) -> None:
        games = np.arange(self.castles.shape[1])
        for seat in range(self.seats):
            for position in range(CASTLE_SIZE):
                if castles is None:
                    card = self.from_pile(self.structures, games)
                else:
                    card = np.full(len(games), STRUCTURES.index(castles[seat][position]))
                    self.structures[card[0]] -= 1
                self.castles[seat] += (card.astype(np.int64) + 1) << 3 * position
                self.log("castles", seat, games, card)
            for _ in range(HAND_SIZE if self.rules.powers == "on" else 0):
                self.log("hands", seat, games, self.draw(seat, games))

    def chance(self, games: Array, chance: float) -> Array:
        return self.rng.random(len(games), np.float32) < chance

    def from_pile(self, pile: list[Array], games: Array) -> Array:
        counts = [kind.take(games) for kind in pile]
        nth = below(sum(counts), len(games), self.rng).astype(np.int16)
        card = np.zeros(len(games), np.int16)
        for kind, count in zip(pile, counts, strict=True):
            kind[games] = count - ((nth >= 0) & (nth < count))
            nth -= count
            card += nth >= 0
        return card

    def draw(self, seat: int, games: Array) -> Array:
        (empty,) = _where(sum(kind.take(games) for kind in self.powers) == 0, games)  # type: ignore[arg-type]
        if len(empty):  # the discards are whatever is in no hand
            for card, (kind, count) in enumerate(zip(self.powers, self.power_deck, strict=True)):
                kind[empty] = count - (self.hands[:, empty] >> 2 * card & 3).sum(axis=0)
        drawn = self.from_pile(self.powers, games)
        self.hands[seat][games] += 1 << 2 * drawn
        return drawn

    def cut_in(self, card: int, mover: int, games: Array) -> Array:
        """Whether someone plays this card against the mover, who is asked first for a Reroll and never for a Skip."""
        cut = np.zeros(len(games), bool)
        for offset in range(card == _SKIP, self.seats):
            seat = (mover + offset) % self.seats
            asked = np.flatnonzero((self.hands[seat].take(games) & 3 << 2 * card != 0) & ~cut)
            (willing,) = _where(self.chance(asked, CUTS_IN), asked)
            cut[willing] = True
            self.hands[seat][games[willing]] -= 1 << 2 * card
            self.log(POWERS[card], seat, games[willing], mover)
        return cut

    def build(self, seat: int, games: Array, cards: Array, count: Any) -> Array:
        """Puts cards at the front of a random opponent's castle, and says whose."""
        target: Array = (seat + 1 + below(self.seats - 1, len(games), self.rng)) % self.seats
        self.sizes[target, games] = sizes = self.sizes[target, games] + count
        if sizes.max(initial=0) > self.longest:
            raise _TooLong
        self.castles[target, games] = self.castles[target, games] << 3 * count | cards
        return target

    def remove(self, seat: int, games: Array, bit: Array) -> None:
        """Takes out of each castle the card whose lowest bit this is."""
        castles = self.castles[seat].take(games)
        self.castles[seat][games] = castles & bit - 1 | castles >> 3 & -bit
        self.sizes[seat][games] -= 1

    def plus(self, seat: int, games: Array) -> None:
        card = self.from_pile(self.structures, games)
        self.structures_left[games] -= 1
        self.log("plus", seat, games, self.build(seat, games, card + 1, 1), card)

    def pig(self, seat: int, games: Array) -> None:
        before, giving = self.sizes[seat].take(games), games
        while len(giving):
            doubles = _doubles(self.castles[seat].take(giving), self.longest)
            frontmost = doubles & -doubles
            self.remove(seat, giving, frontmost)
            (giving,) = _where((doubles != frontmost) & (self.rules.pig == "all"), giving)
        given = (before - self.sizes[seat].take(games)).astype(self.castles.dtype)
        self.log("pig", seat, games, self.build(seat, games, ((1 << 3 * given) - 1) // 7 * _DOUBLE, given))

    def boom(self, seat: int, games: Array) -> None:
        position = below(self.sizes[seat].take(games) if self.rules.boom == "any" else 1, len(games), self.rng)
        self.remove(seat, games, 1 << 3 * position.astype(self.castles.dtype))
        self.log("boom", seat, games, position)

    def maybe_play(self, seat: int, games: Array) -> None:
        """A kind of move at random: one of the power cards that can be played, or else the move that is owed."""
        hands = self.hands[seat].take(games)
        games, hands = _where((hands & _OWN_TURN != 0) & ~self.played.take(games), games, hands)
        if not len(games):
            return
        castles = self.castles[seat].take(games)
        useful = self.structures_left.take(games) > 0, _doubles(castles, self.longest) != 0, castles != 0
        cards = (_PLUS, self.plus), (_PIG, self.pig), (_BOOM, self.boom)
        playable = [(hands & 3 << 2 * card != 0) & use for (card, _), use in zip(cards, useful, strict=True)]
        nth = below(sum(playable, np.int8(1)), len(games), self.rng).astype(np.int8)
        for (card, effect), can in zip(cards, playable, strict=True):
            (playing,) = _where(can & (nth == 0), games)
            nth -= can
            if len(playing):
                self.hands[seat][playing] -= 1 << 2 * card
                self.played[playing] = True
                effect(seat, playing)

    def roll(self, seat: int, games: Array) -> None:
        """Rolls until a roll stands, or a power card has cleared the castle."""
        while len(games):
            self.maybe_play(seat, games)
            castles = self.castles[seat].take(games)
            games, castles = _where(castles != 0, games, castles)
            dice = below(len(ROLLS), len(games), self.rng)
            self.log("roll", seat, games, dice)
            cancelled = self.cut_in(_REROLL, seat, games)
            fallen = _FALLS[self.rules.knock].take((castles & 63).astype(np.intp) * len(ROLLS) + dice) * ~cancelled
            self.castles[seat][games] = castles >> 3 * fallen
            self.sizes[seat][games] -= fallen
            self.missed[games] = (fallen == 0) & ~cancelled
            (games,) = _where(cancelled, games)

    def turn(self, seat: int, games: Array, at_king: Array) -> Array:
        """Plays a turn of a seat, and says in which games it won."""
        self.played[:] = self.missed[:] = False
        self.roll(seat, *_where(~at_king, games))
        self.maybe_play(seat, games)
        flicks = self.sizes[seat].take(games) == 0 if self.rules.flick == "same-turn" else at_king
        (flicking,) = _where(flicks, games)
        hit = self.chance(flicking, float(self.rules.flick_chance))
        self.log("flick", seat, flicking, hit)
        self.maybe_play(seat, flicking[~hit])
        self.log("end", seat, games)
        won: Array = flicking[hit]
        if self.rules.draw == "miss" and self.rules.powers == "on":
            self.missed[won] = False
            drawing = np.flatnonzero(self.missed)
            hands = self.hands[seat].take(drawing)
            full, hands = _where(_HAND_SIZE.take(hands) == HAND_LIMIT, drawing, hands)
            dropped = _NTH_CARD[hands, below(HAND_LIMIT, len(full), self.rng)]
            self.hands[seat][full] -= 1 << 2 * dropped
            self.log("drop", seat, full, dropped)
            self.log("draw", seat, drawing, self.draw(seat, drawing))
        return won

    def play(self) -> Results:
        count = self.castles.shape[1]
        turns, won = np.zeros(count, np.uint32), np.zeros((self.seats, count), bool)
        live, going = np.arange(count), np.ones(count, bool)
        for seat in cycle(range(self.seats)):
            if not len(live):
                break
            at_king, skipped = self.sizes[seat].take(live) == 0, np.zeros(len(live), bool)
            exposed = np.flatnonzero(~at_king)
            skipped[exposed] = self.cut_in(_SKIP, seat, live.take(exposed))
            games, at_king = _where(~skipped, live, at_king)
            turns[games] += 1
            winning = self.turn(seat, games, at_king)
            won[seat][winning], going[winning] = True, False
            (live,) = _where(going.take(live), live)
        return Results(np.zeros(count, np.uint8), turns, won, self.sizes)


def play(
    games: int,
    seats: int,
    rules: Rules,
    rng: np.random.Generator,
    castles: Sequence[Cards] | None = None,
    log: Log = lambda *_: None,
) -> Results:
    """Deals and plays. If a castle outgrows 64 bits, the very same games are played again with Python's integers."""
    tables = _Tables(games, seats, rules, deepcopy(rng), log, wide=False)
    try:
        tables.deal(castles)
        return tables.play()
    except _TooLong:
        log("again", 0, np.arange(games))
        tables = _Tables(games, seats, rules, rng, log, wide=True)
        tables.deal(castles)
        return tables.play()
