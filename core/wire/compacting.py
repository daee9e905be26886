"""Turns a view of What's Up into a `compact` position, with all that the table tells of the backs not yet seen."""

from array import array
from functools import cache
from itertools import product

from birdtable.core.wire.cards import COLOURS, FACES, FULL_FLOCK, UNSEEN
from birdtable.core.wire.compact import CARDS, UP, Position, Setting
from birdtable.core.wire.rules import cards_to_win, flocks_to_win, score
from birdtable.core.wire.state import Rules, View
from birdtable.core.wire.unknown import layouts

CARD = {sides: card for card, sides in enumerate(CARDS)}
_COLLECTION = {flocks[::-1]: n for n, flocks in enumerate(product(range(FULL_FLOCK + 1), repeat=len(COLOURS)))}


def mover_of(view: View) -> int:
    """The seat, from 0, that flips next. Once the game is over, the one after the first winner."""
    return (view.winners[0] if view.next is None else view.next if view.lifted else view.next - 1) % len(view.flocks)


@cache
def _by_collection(rules: Rules, players: int) -> tuple[bytes, bytes]:
    """Each collection's score, and the cards that it needs to win."""
    scores = bytes(score(flocks, rules) for flocks in _COLLECTION)
    return scores, bytes(cards_to_win(flocks, players, rules) for flocks in _COLLECTION)


def _setting(view: View) -> Setting:
    rules, players, odds = view.rules, len(view.flocks), array("d", [0]) * len(CARDS)
    total, ways, unknown = layouts(view.cards)
    for (face, back), count in ways.items():
        if count:
            odds[CARD[face, back]] = count / (total * unknown.count(face))
    goal, scores_cards = flocks_to_win(rules, players), rules.score == "cards"
    return Setting(players, rules.stall, goal, scores_cards, *_by_collection(rules, players), odds)


def compacted(view: View) -> tuple[Setting, Position]:
    setting, mover = _setting(view), mover_of(view)
    certain = dict(sides for sides, chance in zip(CARDS, setting.odds, strict=True) if chance == 1)
    collections = known = unflipped = unseen = 0
    for seat, flocks in enumerate(view.flocks[mover:] + view.flocks[:mover]):
        collections |= _COLLECTION[flocks] << 8 * seat
    for face, back, _ in view.table.values():
        if back != UNSEEN or face in certain:
            known |= 1 << CARD[face, certain[face] if back == UNSEEN else back]
        else:
            unflipped += 1 << 4 * FACES.index(face)
    on_table = [chance and chance * (unflipped >> 4 * up & 15) for up, chance in zip(UP, setting.odds, strict=True)]
    for card in range(0, len(CARDS), 2):
        if on_table[card] + on_table[card + 1] > 0.4:  # under 1 only if some taken cards have unknown backs
            unseen |= 1 << card + (on_table[card + 1] > on_table[card] + 1e-9)
    return setting, Position(collections, view.dry, len(view.table), known, unseen, unflipped)
