"""`best` in What's Up: it plays each flip forward through the others' answers, and judges where that leads.

The others are taken to flip a card that they know to fit, or else a face that is likeliest to hide one.
A set of cards is an integer, with a bit for each way that each card can lie.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from birdtable.core.wire.bots import fitting_backs
from birdtable.core.wire.cards import COLOUR, COUNT, DECK, FACES, UNSEEN
from birdtable.core.wire.odds import unseen_backs
from birdtable.core.wire.rules import DRY_TURNS, FLOCKS_TO_WIN, LAST_CARDS, added, needs, score
from birdtable.core.wire.state import Flocks, Rules, View
from birdtable.core.wire.unknown import faces_over_unknown

SHORTLIST = 4
"""How many flips, of those that look best at first, are followed through a guess of the next player's."""

WEIGHTS = (1.2, 1.95, 2.3, 2.15, 0.3, -0.7, -0.35, -0.7, 0.3, -0.2, -0.1, 1.8)
"""Of `_Search.signs`, in the log-odds of a win: a logistic regression over its games against `perfect` and itself."""

_LIES = (*DECK, *((down, up) for up, down in DECK))
_BIT = {lie: 1 << index for index, lie in enumerate(_LIES)}
_CARD = {bit: (up, down, _BIT[down, up]) for (up, down), bit in _BIT.items()}
_ONE = {face: 1 << 3 * index for index, face in enumerate(FACES)}  # counts by face are packed, three bits each


class _Collection(NamedTuple):
    flocks: Flocks
    to_go: int
    score: int
    fits: int  # cards whose back fits
    shows: int  # cards whose face would fit, were it underneath
    later: int  # cards whose back will fit after the next take of its colour
    guesses: tuple[tuple[str, ...], ...]  # faces, grouped by how many of their backs fit, the most first


@cache  # 256 collections, by seats and options
def _collection(flocks: Flocks, seats: int, rules: Rules) -> _Collection:
    needed, fifths = needs(flocks), fitting_backs(flocks)
    return _Collection(
        flocks,
        sum(sorted(3 - held for held in flocks)[: FLOCKS_TO_WIN[seats]]),
        score(flocks, rules),
        sum(bit for (_, down), bit in _BIT.items() if down in needed),
        sum(bit for (up, _), bit in _BIT.items() if up in needed),
        sum(bit for (_, down), bit in _BIT.items() if COUNT[down] == flocks[COLOUR[down]] + 2),
        tuple(tuple(face for face in FACES if fifths[face] == count) for count in (4, 3, 2, 1)),
    )


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


Position = tuple[tuple[_Collection, ...], int, int, int, int, int]
"""The collections, the searcher's first; the known cards; the unflipped faces; cards first seen in this search, either
way up; the turns with no take; the cards on the table."""


class _Search:
    def __init__(self, view: View) -> None:
        self.seats, self.rules, mover = len(view.flocks), view.rules, (view.next or 1) - 1
        self.backs = {
            face: [(_BIT[face, back], float(chance)) for back, chance in chances.items()]
            for face, chances in unseen_backs(view).items()
        }
        self.likely: dict[Flocks, list[tuple[float, int]]] = {}
        self.start: Position = (
            tuple(_collection(flocks, self.seats, self.rules) for flocks in view.flocks[mover:] + view.flocks[:mover]),
            sum(_BIT[card.up, card.down] for card in view.table.values() if card.down != UNSEEN),
            sum(_ONE[face] for face in faces_over_unknown(view.table.values())),
            0,
            view.dry,
            len(view.table),
        )

    def flip(self, position: Position, seat: int, card: int, guesses: int) -> float:
        """The searcher's chance to win once a seat has flipped a card, with so many guesses still to be followed."""
        held, known, unflipped, seen, dry, cards = position
        up, down, turned = _CARD[card]
        if not known & card:
            unflipped, seen = unflipped - _ONE[up], seen | card | turned
        known &= ~card
        if card & held[seat].fits:
            taker = _collection(added(held[seat].flocks, down), self.seats, self.rules)
            if not taker.to_go:
                return float(seat == 0)
            held, dry, cards = (*held[:seat], taker, *held[seat + 1 :]), 0, cards - 1
        else:
            known, dry = known | turned, dry + 1
        return self.value((held, known, unflipped, seen, dry, cards), (seat + 1) % self.seats, guesses)

    def guess(self, position: Position, seat: int, faces: Sequence[str], guesses: int) -> float:
        """`flip`, on average over the unflipped cards that show these faces. The odds are those of the real table."""
        total = weight = 0.0
        for face in faces:
            cards = position[2] // _ONE[face] & 7
            for card, chance in self.backs[face]:
                if not card & position[3]:
                    total += cards * chance * self.flip(position, seat, card, guesses)
                    weight += cards * chance
        return total / weight if weight else self.judge(position)

    def value(self, position: Position, seat: int, guesses: int) -> float:
        """The searcher's chance to win, with a seat to move."""
        held, known, unflipped, seen, dry, cards = position
        if dry == DRY_TURNS or cards == LAST_CARDS:
            scores = [collection.score for collection in held]
            return (scores[0] == max(scores)) / scores.count(max(scores))
        sure = known & held[seat].fits
        if seat == 0:
            return self.judge(position)
        if sure:
            values = [self.flip(position, seat, card, guesses) for card in _each(sure)]
            return sum(values) / len(values)
        for faces in held[seat].guesses if guesses else ():
            if showing := [face for face in faces if unflipped & 7 * _ONE[face]]:
                return self.guess(position, seat, showing, guesses - 1)
        return self.value((held, known, unflipped, seen, dry + 1, cards), (seat + 1) % self.seats, guesses)

    def likeliest(self, collection: _Collection, unflipped: int) -> float:
        """The best chance of a take among the unflipped cards."""
        if collection.flocks not in self.likely:
            chances = (
                (sum(chance for card, chance in backs if card & collection.fits), 7 * _ONE[face])
                for face, backs in self.backs.items()
            )
            self.likely[collection.flocks] = sorted(chances, reverse=True)
        for chance, faces in self.likely[collection.flocks]:
            if unflipped & faces:
                return chance
        return 0.0

    def signs(self, position: Position) -> tuple[float, ...]:
        """What bodes well or ill for the searcher, whose turn it is, against whichever other is nearest to a win."""
        held, known, unflipped, _, dry, _ = position
        mine, theirs = held[0], held[1] if self.seats == 2 else min(held[1:], key=lambda other: other.to_go)
        sure, threats = (known & mine.fits).bit_count(), (known & theirs.fits).bit_count()
        near, ahead = 2 / sqrt(mine.to_go + theirs.to_go), (mine.score > theirs.score) - (mine.score < theirs.score)
        return (
            1,
            near * (theirs.to_go - mine.to_go),
            near * (sure > 0),
            near * (0 if sure else self.likeliest(mine, unflipped)),
            near * (sure > 1),
            near * (threats > 0),
            near * (threats > 1),
            near * self.likeliest(theirs, unflipped),
            near * min(2, (known & mine.later).bit_count()),
            near * min(2, (known & theirs.later).bit_count()),
            near * min(2, (known & mine.shows).bit_count()),
            ahead * dry / DRY_TURNS,
        )

    def judge(self, position: Position) -> float:
        return 1 / (1 + exp(-sum(map(mul, WEIGHTS, self.signs(position)))))

    def worth(self, card: tuple[str, str], guesses: int) -> float:
        """The searcher's chance to win if it flips this card now."""
        up, down = card
        if down == UNSEEN:
            return self.guess(self.start, 0, [up], guesses)
        return self.flip(self.start, 0, _BIT[up, down], guesses)


def best(view: View, choices: Sequence[str], rng: Random) -> str:
    if view.lifted:
        return rng.choice(choices)
    search, places = _Search(view), list(view.table)
    rng.shuffle(places)  # among equals, no place is a favourite
    cards = {view.table[place][:2]: place for place in places}
    shortlist = sorted(cards, key=lambda card: -search.worth(card, guesses=0))[:SHORTLIST]
    return "flip " + cards[max(shortlist, key=lambda card: search.worth(card, guesses=1))]
