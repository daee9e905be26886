"""What the deck allows under cards whose backs nobody knows (W2, W3)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from birdtable.core.wire.cards import BACKS, DECK, FACES, UNSEEN, Card
from birdtable.core.wire.counting import Pair, count_ways


def pairs_left(cards: Iterable[Card]) -> frozenset[Pair]:
    """The pairs of the deck that are not among the cards with known backs."""
    return frozenset(DECK).difference(card.pair for card in cards if card.down != UNSEEN)


def faces_over_unknown(cards: Iterable[Card]) -> list[str]:
    """The face of each card whose back is unknown."""
    return [card.up for card in cards if card.down == UNSEEN]


def back_weights(cards: Sequence[Card], face: str) -> dict[str, int]:
    """Back → in how many layouts of all 30 `cards` it lies under an unknown `face`. Zeros are left out."""
    _, ways = count_ways(pairs_left(cards), faces_over_unknown(cards))
    return {back: ways[face, back] for back in BACKS[face] if ways.get((face, back))}


def crowded_faces(cards: Sequence[Card]) -> tuple[str, ...]:
    """The fewest faces that show on more of the 30 `cards` than the deck has pairs left for; none if all can lie so.

    By Hall's marriage theorem there is such a set whenever the cards cannot be given a pair each. Twelve faces make
    4,095 sets, whatever the cards. No face may show more than five times.
    """
    pairs, showing = pairs_left(cards), Counter(faces_over_unknown(cards))
    if count_ways(pairs, showing.elements())[0]:
        return ()
    sets = (faces for size in range(1, len(FACES) + 1) for faces in combinations(FACES, size))
    return next(
        faces
        for faces in sets
        if sum(showing[face] for face in faces) > sum(one in faces or other in faces for one, other in pairs)
    )
