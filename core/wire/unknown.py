"""What the deck allows under cards whose backs nobody knows (W2, W3)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from birdtable.core.wire.cards import BACKS, DECK, FACES, PAIR, UNSEEN, Card
from birdtable.core.wire.counting import Pair, count_ways

_ALL_PAIRS = frozenset(DECK)


def pairs_left(cards: Iterable[Card]) -> frozenset[Pair]:
    """The pairs of the deck that are not among the cards with known backs."""
    return _ALL_PAIRS.difference([PAIR.get(card[:2]) for card in cards if card.down != UNSEEN])


def faces_over_unknown(cards: Iterable[Card]) -> list[str]:
    """The face of each card whose back is unknown."""
    return [card.up for card in cards if card.down == UNSEEN]


def layouts(cards: Sequence[Card]) -> tuple[int, Mapping[Pair, int], list[str]]:
    """The ways to give each of the 30 `cards` a pair, how many have each (face, back), and `faces_over_unknown`."""
    faces = faces_over_unknown(cards)
    return *count_ways(pairs_left(cards), faces), faces


def back_weights(cards: Sequence[Card], face: str) -> dict[str, int]:
    """Back → in how many layouts of all 30 `cards` it lies under an unknown `face`. Zeros are left out."""
    _, ways, _ = layouts(cards)
    return {back: ways[face, back] for back in BACKS[face] if ways.get((face, back))}


def with_backs_dealt(table: Mapping[str, Card], taken: Sequence[Card], rng: Random) -> dict[str, Card]:
    """A table whose unknown backs have been drawn one by one, so that each layout of the deck is equally likely."""
    dealt = dict(table)
    for place, card in table.items():
        if card.down == UNSEEN:
            weights = back_weights([*dealt.values(), *taken], card.up)
            dealt[place] = card._replace(down=rng.choices(list(weights), list(weights.values()))[0])
    return dealt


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


def spare_pairs(cards: Sequence[Card], rng: Random) -> list[Pair] | None:
    """The pairs left over, in random order, once each of some `cards` has been given one. None if they cannot be."""
    holder: dict[Pair, int] = {}

    def give_pair(index: int, tried: set[Pair]) -> bool:
        """Find a card a pair, moving other cards on to other pairs where that makes room."""
        card = cards[index]
        backs = [back for back in BACKS[card.up] if card.down in (back, UNSEEN)]
        for back in rng.sample(backs, len(backs)):
            pair = PAIR[card.up, back]
            if pair not in tried:
                tried.add(pair)
                if pair not in holder or give_pair(holder[pair], tried):
                    holder[pair] = index
                    return True
        return False

    if not all(give_pair(index, set()) for index in range(len(cards))):
        return None
    return [pair for pair in rng.sample(DECK, len(DECK)) if pair not in holder]
