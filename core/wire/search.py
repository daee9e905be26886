"""`best` in What's Up: it plays each flip forward through the others' answers, and judges where that leads.

The others are taken to flip a card that they know to fit, or else a face that is likeliest to hide one.
Seats are counted from the searcher's, which is 0.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, sqrt
from operator import mul
from random import Random

from birdtable.core.wire.bots import fitting_backs
from birdtable.core.wire.cards import COLOUR, COUNT, DECK, FACES, UNSEEN
from birdtable.core.wire.odds import unseen_backs
from birdtable.core.wire.rules import DRY_TURNS, LAST_CARDS, added, cards_to_win, needs, score
from birdtable.core.wire.state import Flocks, Rules, View
from birdtable.core.wire.unknown import faces_over_unknown

SHORTLIST = 4
"""How many flips, of those that look best at first, are followed through a guess of the next player's."""

WEIGHTS = (1.2, 1.95, 2.3, 2.15, 0.3, -0.7, -0.35, -0.7, 0.3, -0.2, -0.1, 1.8)
"""Of `_Search.features`, in the log-odds of a win: a logistic regression over games against `perfect` and itself."""

SEARCHER = 0

Lying = tuple[str, str]
"""A card as it lies: its face and its back."""

_ALL_LYING = (*DECK, *((back, face) for face, back in DECK))
_ORDER = {card: index for index, card in enumerate(_ALL_LYING)}


@dataclass(frozen=True, slots=True)
class _Player:
    flocks: Flocks
    cards_to_win: int
    score: int
    back_fits: frozenset[Lying]
    face_fits: frozenset[Lying]  # these would fit once someone has turned them over
    back_fits_later: frozenset[Lying]  # after the next take of the back's colour
    faces_to_guess: tuple[tuple[str, ...], ...]  # grouped by how many of their backs fit, the most first


@cache  # 256 collections, by seats and options
def _player(flocks: Flocks, seats: int, rules: Rules) -> _Player:
    needed, fitting = needs(flocks), fitting_backs(flocks)
    return _Player(
        flocks,
        cards_to_win(flocks, seats),
        score(flocks, rules),
        frozenset((face, back) for face, back in _ALL_LYING if back in needed),
        frozenset((face, back) for face, back in _ALL_LYING if face in needed),
        frozenset((face, back) for face, back in _ALL_LYING if COUNT[back] == flocks[COLOUR[back]] + 2),
        tuple(tuple(face for face in FACES if fitting[face] == count) for count in (4, 3, 2, 1)),
    )


@dataclass(slots=True)
class _Position:
    players: tuple[_Player, ...]
    known: frozenset[Lying]  # the cards on the table whose backs have been seen
    unflipped: dict[str, int]  # face → how many cards that were never flipped show it
    discovered: tuple[Lying, ...]  # the cards first seen in this search, each both ways up
    dry: int
    on_table: int

    def unflipped_count(self, face: str) -> int:
        return self.unflipped[face]


class _Search:
    """Each method that returns a float gives the searcher's chance to win.

    `guesses` is how many more flips of unknown cards are followed. Beyond those, a guess is taken to miss.
    """

    def __init__(self, view: View) -> None:
        self.seats, self.rules, mover = len(view.flocks), view.rules, (view.next or 1) - 1
        self.backs = {
            face: [((face, back), float(chance)) for back, chance in chances.items()]
            for face, chances in unseen_backs(view).items()
        }
        self._ranked_faces: dict[Flocks, list[tuple[float, str]]] = {}
        showing = Counter(faces_over_unknown(view.table.values()))
        self.start = _Position(
            tuple(_player(flocks, self.seats, self.rules) for flocks in view.flocks[mover:] + view.flocks[:mover]),
            frozenset((card.up, card.down) for card in view.table.values() if card.down != UNSEEN),
            {face: showing[face] for face in FACES},
            (),
            view.dry,
            len(view.table),
        )

    def after_own_flip(self, card: Lying, guesses: int) -> float:
        """If the searcher flips this card now. Its back may be `UNSEEN`."""
        face, back = card
        if back == UNSEEN:
            return self.after_guess(self.start, SEARCHER, [face], guesses)
        return self.after_flip(self.start, SEARCHER, card, guesses)

    def after_flip(self, position: _Position, seat: int, card: Lying, guesses: int) -> float:
        players, known, unflipped = position.players, position.known, position.unflipped
        discovered, dry, on_table = position.discovered, position.dry, position.on_table
        face, back = card
        if card in known:
            known = known - {card}
        else:
            unflipped = unflipped.copy()
            unflipped[face] -= 1
            discovered = (*discovered, card, (back, face))
        if card in players[seat].back_fits:
            taker = _player(added(players[seat].flocks, back), self.seats, self.rules)
            if not taker.cards_to_win:
                return 1.0 if seat == SEARCHER else 0.0
            players, dry, on_table = (*players[:seat], taker, *players[seat + 1 :]), 0, on_table - 1
        else:
            known, dry = known | {(back, face)}, dry + 1
        after = _Position(players, known, unflipped, discovered, dry, on_table)
        return self.before_turn(after, (seat + 1) % self.seats, guesses)

    def after_guess(self, position: _Position, seat: int, faces: Sequence[str], guesses: int) -> float:
        """On average over the unflipped cards that show these faces. The odds are those of the real table."""
        total = weight = 0.0
        for face in faces:
            cards = position.unflipped_count(face)
            for card, chance in self.backs[face]:
                if card not in position.discovered:
                    total += cards * chance * self.after_flip(position, seat, card, guesses)
                    weight += cards * chance
        return total / weight if weight else self.estimate(position)

    def before_turn(self, position: _Position, seat: int, guesses: int) -> float:
        players, known, dry = position.players, position.known, position.dry
        if dry == DRY_TURNS or position.on_table == LAST_CARDS:
            scores = [player.score for player in players]
            return 1 / scores.count(max(scores)) if scores[SEARCHER] == max(scores) else 0.0
        if seat == SEARCHER:
            return self.estimate(position)
        if sure := known & players[seat].back_fits:
            in_order = sorted(sure, key=_ORDER.__getitem__)  # a set's own order changes from run to run
            return sum([self.after_flip(position, seat, card, guesses) for card in in_order]) / len(sure)
        if guesses:
            for faces in players[seat].faces_to_guess:
                if showing := [face for face in faces if position.unflipped_count(face)]:
                    return self.after_guess(position, seat, showing, guesses - 1)
        missed = _Position(players, known, position.unflipped, position.discovered, dry + 1, position.on_table)
        return self.before_turn(missed, (seat + 1) % self.seats, guesses)

    def estimate(self, position: _Position) -> float:
        """With the searcher to move, and no more looking ahead."""
        return 1 / (1 + exp(-sum(map(mul, WEIGHTS, self.features(position)))))

    def features(self, position: _Position) -> tuple[float, ...]:
        """What `WEIGHTS` weigh: the searcher's prospects beside those of the rival who is nearest to a win."""
        players, known, unflipped = position.players, position.known, position.unflipped
        me = players[SEARCHER]
        rival = players[1] if self.seats == 2 else min(players[1:], key=lambda other: other.cards_to_win)
        my_sure, rival_sure = len(known & me.back_fits), len(known & rival.back_fits)
        lateness = 2 / sqrt(me.cards_to_win + rival.cards_to_win)  # a card counts for more near the end
        lead = 1 if me.score > rival.score else -1 if me.score < rival.score else 0
        return (
            1,
            lateness * (rival.cards_to_win - me.cards_to_win),
            lateness if my_sure else 0,
            0 if my_sure else lateness * self.best_guess(me, unflipped),
            lateness if my_sure > 1 else 0,
            lateness if rival_sure else 0,
            lateness if rival_sure > 1 else 0,
            lateness * self.best_guess(rival, unflipped),
            lateness * min(2, len(known & me.back_fits_later)),
            lateness * min(2, len(known & rival.back_fits_later)),
            lateness * min(2, len(known & me.face_fits)),
            lead * position.dry / DRY_TURNS,
        )

    def best_guess(self, player: _Player, unflipped: Mapping[str, int]) -> float:
        """Not a chance to win, but a player's best chance of a take among the unflipped cards."""
        if player.flocks not in self._ranked_faces:
            chances = (
                (sum(chance for card, chance in backs if card in player.back_fits), face)
                for face, backs in self.backs.items()
            )
            self._ranked_faces[player.flocks] = sorted(chances, reverse=True)
        for chance, face in self._ranked_faces[player.flocks]:
            if unflipped[face]:
                return chance
        return 0.0


def best(view: View, choices: Sequence[str], rng: Random) -> str:
    if view.lifted:
        return rng.choice(choices)
    search, places = _Search(view), list(view.table)
    rng.shuffle(places)  # among equals, no place is a favourite
    place_of = {(view.table[place].up, view.table[place].down): place for place in places}
    shortlist = sorted(place_of, key=lambda card: -search.after_own_flip(card, guesses=0))[:SHORTLIST]
    return "flip " + place_of[max(shortlist, key=lambda card: search.after_own_flip(card, guesses=1))]
