"""The cards of many games of the Angry Birds Card Game, packed into arrays of integers.

A castle has three bits a card, its front lowest. A hand has two bits for the count of each power. A pile has a field
for each kind of card, which counts that kind and all before it. Where 64 bits are too few, the arrays hold Python's
own integers.
"""

from collections.abc import Sequence
from copy import copy
from itertools import accumulate
from typing import Any, Self

import numpy as np

from birdtable.core.castle.arranged import Arranged
from birdtable.core.castle.bots import careful
from birdtable.core.castle.cards import HAND_LIMIT, HAND_SIZE, POWERS, STRUCTURES
from birdtable.core.simulation import Match
from birdtable.explorer.simulation.batch import Array, Log, below

DOUBLE_CODE = len(STRUCTURES)  # in a castle a card is its place in STRUCTURES, counted from 1, so that 0 is no card
PLUS, PIG, REROLL, BOOM, SKIP = range(len(POWERS))
HANDS = [[card for card in range(len(POWERS)) for _ in range(hand >> 2 * card & 3)] for hand in range(4 ** len(POWERS))]
"""By a hand's number, its cards."""
IS_FULL = np.array([len(hand) == HAND_LIMIT for hand in HANDS])
_ARRAYS = ("ids", "castles", "sizes", "hands", "structures", "powers", "turns", "played", "missed")


class TooBig(Exception):
    """A castle or a pile does not fit in 64 bits."""


class Pile:
    """How piles of one sort of card are packed."""

    def __init__(self, counts: Sequence[int], dtype: Any) -> None:
        width = sum(counts).bit_length() + 1  # one spare bit, so that all fields can be compared in one subtraction
        if dtype is not object and width * len(counts) > 63:
            raise TooBig
        self.one_of = np.array(
            list(accumulate(1 << width * kind for kind in reversed(range(len(counts)))))[::-1], dtype
        )
        self.full = sum(count * int(one) for count, one in zip(counts, self.one_of, strict=True))
        self.ones, self.last = int(self.one_of[0]), width * (len(counts) - 1)
        self.spare_bits = self.ones << width - 1

    def draw(self, piles: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        """A card from each pile, and the piles without it."""
        nth = below((piles >> self.last).astype(np.int16), len(piles), rng).astype(piles.dtype)
        card = np.bitwise_count((nth * self.ones | self.spare_bits) - piles & self.spare_bits).astype(np.int16)
        return card, piles - self.one_of.take(card)


class Tables:
    """The last axis of every array is the game. Seats count from 0, and `games` are places along that axis."""

    def __init__(self, match: Match, rng: np.random.Generator, log: Log, dtype: Any) -> None:
        games, seats, rules = match.games, len(match.bots), match.rules
        self.match, self.seats, self.rules, self.rng, self.log = match, seats, rules, rng, log
        self.is_careful = [bot is careful for bot in match.bots]
        structures, powers = ([dict(rules.deck)[card] for card in kinds] for kinds in (STRUCTURES, POWERS))
        self.structure_pile, self.power_pile = Pile(structures, dtype), Pile(powers, dtype)
        self.longest = sum(structures) if dtype is object else 63 // 3
        self.ids: Array = np.arange(games)
        self.castles: Array = np.zeros((seats, games), dtype)
        self.sizes: Array = np.zeros((seats, games), np.int16)
        self.hands: Array = np.zeros((seats, games), np.int16)
        self.structures: Array = np.full(games, self.structure_pile.full, dtype)
        self.powers: Array = np.full(games, self.power_pile.full, dtype)
        self.turns: Array = np.zeros(games, np.uint32)
        self.played: Array = np.zeros(games, bool)
        self.missed: Array = np.zeros(games, bool)

    def __len__(self) -> int:
        return len(self.ids)

    def only(self, games: Array) -> Self:
        """A copy that holds just these games."""
        part = copy(self)
        vars(part).update({name: getattr(self, name).take(games, axis=-1) for name in _ARRAYS})
        return part

    def update(self, games: Array, part: Self) -> None:
        """Writes back the games that `only` took out."""
        for name in _ARRAYS:
            for row, new in zip(*np.atleast_2d(getattr(self, name), getattr(part, name)), strict=True):
                row[games] = new

    def deal(self) -> None:
        """Deals each seat its hand, and its castle unless the castles are given."""
        castles, head_starts = self.match.arranged or Arranged()
        for seat, head_start in enumerate(head_starts or [0] * self.seats):
            self.sizes[seat] = size = self.rules.size - head_start
            for position in range(size):
                if castles is None:
                    card, self.structures = self.structure_pile.draw(self.structures, self.rng)
                else:
                    card = np.full(len(self), STRUCTURES.index(castles[seat][position]))
                    self.structures -= self.structure_pile.one_of[card[0]]
                self.castles[seat] += (card.astype(np.int64) + 1) << 3 * position
                self.log("castles", seat, self.ids, None, card)
            for _ in range(HAND_SIZE if self.rules.powers == "on" else 0):
                self.log("hands", seat, self.ids, None, self.draw(seat, np.arange(len(self))))

    def draw(self, seat: int, games: Array) -> Array:
        """Adds a power card to a seat's hand in each of the games, and returns the cards."""
        piles = self.powers.take(games)
        if len(empty := np.flatnonzero(piles == 0)):  # the discards are whatever is in no hand
            hands = self.hands.take(games[empty], axis=1)
            held = np.array([(hands >> 2 * card & 3).sum(axis=0) for card in range(len(POWERS))])
            piles[empty] = self.power_pile.full - self.power_pile.one_of @ held
        card, self.powers[games] = self.power_pile.draw(piles, self.rng)
        self.hands[seat][games] += 1 << 2 * card
        return card

    def holds(self, seat: int, card: int) -> Array:
        """The games in which a seat holds this power card."""
        holds: Array = self.hands[seat] & 3 << 2 * card != 0
        return holds

    def birds(self, castles: Array) -> Array:
        """The lowest bit of each card that is a bird."""
        found: Array = (castles | castles >> 1 | castles >> 2) & (8**self.longest - 1) // 7 ^ self.doubles(castles)
        return found

    def doubles(self, castles: Array) -> Array:
        """The lowest bit of each card that is a 2x, the one card whose two high bits are set."""
        found: Array = (castles & castles >> 1) >> 1 & (8**self.longest - 1) // 7
        return found

    def remove(self, seat: int, games: Array, bit: Array) -> None:
        """Takes out of each castle the card whose lowest bit this is."""
        castles = self.castles[seat].take(games)
        self.castles[seat][games] = castles & bit - 1 | castles >> 3 & -bit
        self.sizes[seat][games] -= 1

    def add(self, seats: Array, games: Array, cards: Array, count: Array | int) -> None:
        """Puts cards at the front of a castle in each game."""
        where = seats.astype(np.intp) * len(self) + games
        sizes, castles = self.sizes.reshape(-1), self.castles.reshape(-1)
        sizes[where] = grown = sizes.take(where) + count
        if grown.max() > self.longest:
            raise TooBig
        castles[where] = castles.take(where) << 3 * count | cards
