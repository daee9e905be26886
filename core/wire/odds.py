"""What a card's back can be, and its chance of a take: by its face alone, and by the whole table."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from birdtable.core.wire.cards import BACKS, PAIR, UNSEEN
from birdtable.core.wire.rules import fitting_backs, needs
from birdtable.core.wire.state import View
from birdtable.core.wire.unknown import faces_over_unknown, layouts, pairs_left

Chances = dict[str, Fraction]
_NEVER, _FIFTH, _SURE = Fraction(0), Fraction(1, 5), Fraction(1)


class Certainty(NamedTuple):
    """Why a back is certain, though nobody has seen it.

    `last-pair`: the other four pairs of this face have been seen.
    `only-card`: the pair must be somewhere, and no other card that was never flipped shows either of its faces.
    `counting`: with any back of `ruled_out`, the other cards could not all be given a pair.
    """

    reason: str
    face: str
    back: str
    seen: tuple[str, ...]  # the backs that this face has been seen with
    ruled_out: tuple[str, ...]  # the backs that are neither seen nor the certain one


def unseen_backs(view: View) -> dict[str, Chances]:
    """Face → back → its chance, for a card that shows that face and was never flipped. Zeros are left out."""
    total, ways, faces = layouts(view.cards)
    return {
        face: {back: Fraction(count, total * cards) for back in BACKS[face] if (count := ways.get((face, back)))}
        for face, cards in Counter(faces).items()
    }


def backs(view: View) -> dict[str, Chances]:
    """Place → back → its chance by the whole table, for a watcher who forgets nothing. Zeros are left out."""
    unseen = unseen_backs(view)
    return {
        place: dict(unseen[card.up]) if card.down == UNSEEN else {card.down: _SURE}
        for place, card in view.table.items()
    }


def backs_by_face(view: View) -> dict[str, Chances]:
    """Place → back → its chance for someone who looks at that one face and remembers nothing."""
    return {place: dict.fromkeys(BACKS[card.up], _FIFTH) for place, card in view.table.items()}


def take(view: View, seat: int | None = None) -> Chances:
    """Place → the chance by the whole table that its back fits a seat: the one whose turn it is, unless named."""
    if view.next is None:
        return {}
    needed = needs(view.flocks[(seat or view.next) - 1])
    total, ways, faces = layouts(view.cards)
    by_face = {
        face: Fraction(sum(ways.get((face, back), 0) for back in needed), total * cards)
        for face, cards in Counter(faces).items()
    }
    return {
        place: by_face[card.up] if card.down == UNSEEN else _SURE if card.down in needed else _NEVER
        for place, card in view.table.items()
    }


def take_by_face(view: View, seat: int | None = None) -> Chances:
    """`take`, by each card's face alone."""
    if view.next is None:
        return {}
    fitting = fitting_backs(view.flocks[(seat or view.next) - 1])
    return {place: Fraction(fitting[card.up], len(BACKS[card.up])) for place, card in view.table.items()}


def certainties(view: View) -> dict[str, Certainty]:
    """Place → why its back is certain, for the cards that were never flipped."""
    unseen, pairs, faces = unseen_backs(view), pairs_left(view.cards), faces_over_unknown(view.cards)
    found = {}
    for place, (face, down, _) in view.table.items():
        if down == UNSEEN and len(unseen[face]) == 1:
            (back,) = unseen[face]
            seen = tuple(other for other in BACKS[face] if PAIR[face, other] not in pairs)
            ruled_out = tuple(other for other in BACKS[face] if other != back and other not in seen)
            reason = "last-pair" if not ruled_out else "counting" if back in faces else "only-card"
            found[place] = Certainty(reason, face, back, seen, ruled_out)
    return found


def odds_summary(view: View) -> dict[str, object]:
    """The odds as `birdtable odds --json` prints them."""
    return {"backs": backs(view), "take": take(view)}
