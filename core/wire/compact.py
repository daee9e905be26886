"""A position of What's Up as a few integers, on which the evaluator tries its flips.

Everyone sees the same in this game, and where a card lies changes nothing, so sets of cards stand for the table. A test
holds `flip` and `sure_winners` to the engine's `step`.

A face is its index in `FACES`: three times its colour, plus its count less one. A card, as it lies, is its index in
`CARDS`, and a set of cards has a bit for each. Seats count from the mover, who is 0.

The fitting compiles the functions here with Numba, so they keep to integers, tuples and loops.
"""

from collections.abc import Sequence
from typing import NamedTuple

from birdtable.core.wire.cards import DECK, FACES
from birdtable.core.wire.rules import LAST_CARDS

CARDS = tuple(sides for pair in DECK for sides in (pair, pair[::-1]))
"""Each (face, back). Cards 2n and 2n + 1 are the nth pair of the deck, either way up."""
UP = tuple(FACES.index(face) for face, _ in CARDS)
DOWN = tuple(FACES.index(back) for _, back in CARDS)
BACK_OF = tuple(tuple(card for card, back in enumerate(DOWN) if back == face) for face in range(len(FACES)))
"""By face, the five cards whose back it is. Below are the same as a set, and the set that has it on either side."""
WITH_BACK = tuple(sum(1 << card for card in cards) for cards in BACK_OF)
WITH_SIDE = tuple(sum(1 << card for card, sides in enumerate(CARDS) if face in sides) for face in FACES)


class Setting(NamedTuple):
    """What the positions that follow from one view have in common."""

    players: int
    stall: int
    goal: int  # the complete flocks that win
    scores_cards: bool
    score: bytes  # by collection
    to_win: bytes  # by collection, the fewest cards that would win
    odds: Sequence[float]  # by card, the chance that an unflipped card with its face has its back


class Position(NamedTuple):
    collections: int  # eight bits a seat, which are two for the count held of each colour
    dry: int
    left: int  # the cards on the table
    known: int  # the set of those whose backs have been seen, or are certain
    unseen: int  # the set of the other pairs that are likely to be there, each the likelier way up
    unflipped: int  # four bits a face: how many cards with unknown backs show it


def collection(position: Position, seat: int) -> int:
    return position.collections >> 8 * seat & 255


def held(position: Position, seat: int, colour: int) -> int:
    return position.collections >> 8 * seat + 2 * colour & 3


def flip(setting: Setting, position: Position, card: int) -> Position:
    """The position after the mover has flipped a card. In it the next seat is 0."""
    collections, dry, left, known, unseen, unflipped = position
    if known >> card & 1:
        known ^= 1 << card
    else:
        unseen &= ~(3 << card // 2 * 2)
        unflipped -= 1 << 4 * UP[card]
    mine, colour = collections & 255, DOWN[card] // 3
    if mine >> 2 * colour & 3 == DOWN[card] % 3:
        mine, dry, left = mine + (1 << 2 * colour), 0, left - 1
    else:
        known, dry = known | 1 << (card ^ 1), dry + 1
    return Position(collections >> 8 | mine << 8 * (setting.players - 1), dry, left, known, unseen, unflipped)


def sure_winners(setting: Setting, position: Position) -> int:
    """A bit for each seat that has won, or for the mover if a card is sure to win it the game. Otherwise 0."""
    to_win, mine = setting.to_win, collection(position, 0)
    if not to_win[collection(position, setting.players - 1)]:
        return 1 << setting.players - 1
    if position.dry == setting.stall or position.left == LAST_CARDS:
        scores = [setting.score[collection(position, seat)] for seat in range(setting.players)]
        return sum([1 << seat for seat, score in enumerate(scores) if score == max(scores)])
    if to_win[mine] == 1:
        for colour in range(4):
            if held(position, 0, colour) == 2 and position.known & WITH_BACK[3 * colour + 2]:
                return 1
    return 0
