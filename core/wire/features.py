"""A position of What's Up as the net reads it: a list of features, each a number that names one fact.

Each place in the list has its subject: a pair of the deck, a face, a seat's flock, or the game as a whole. A flip
changes only a few of those, so `changes` spares the net the rest.

Change a feature, and the weights must be fitted again. The fitting compiles the functions here with Numba, so they
keep to integers, lists and loops.
"""

from itertools import accumulate
from typing import NamedTuple

from birdtable.core.wire.compact import BACK_OF, DOWN, UP, WITH_BACK, WITH_SIDE, Position, Setting, collection, held
from birdtable.core.wire.rules import LAST_CARDS

NOTHING = 0
_ROLES = 29
_FIRST_ROLE = (0, 4, 13)
_KINDS = {
    "known card": _ROLES**2, "unseen card": _ROLES**2, "face": _ROLES * 4 * 4, "guess": 4 * 7 * 7 * 2,
    "flock": 4 * 4 * 8 * 8, "rules": 3 * 2 * 4, "stall rule": 3 * 17, "to stall": 3 * 17, "to last": 9,
    "lead and stall": 2 * 9 * 10, "lead": 2 * 4 * 25, "to win": 3 * 4 * 13,
}  # fmt: skip
"""How many features there are of each kind. Below is the number of the first of each, and how many there are in all."""
(
    _KNOWN, _UNSEEN, _FACE, _GUESS, _FLOCK, _RULES, _STALL_RULE, _TO_STALL, _TO_LAST, _LEAD_AND_STALL, _LEAD, _TO_WIN,
    FEATURES,
) = accumulate(_KINDS.values(), initial=NOTHING + 1)  # fmt: skip
_FACES_AT, _GUESSES_AT, _FLOCKS_AT = 30, 42, 54
"""Where in the list these begin. The 30 pairs come first."""
HEADS = 10


class Needs(NamedTuple):
    """What each face means to the mover and to the next seat. It depends on their collections, and on no card."""

    roles: list[int]  # its count, and how many takes each of the two is from holding it
    guesses: list[int]  # the feature of an unflipped card that shows it: whose need it is, and their chances of a take


def _take_chances(setting: Setting, position: Position, seat: int) -> list[float]:
    """By face, the chance that the back of an unflipped card which shows it fits a seat's collection."""
    chances = [0.0] * 12
    for colour in range(4):
        count = held(position, seat, colour)
        if count < 3:
            for card in BACK_OF[3 * colour + count]:
                chances[UP[card]] += setting.odds[card]
    return chances


def needs(setting: Setting, position: Position) -> Needs:
    my_takes, their_takes = _take_chances(setting, position, 0), _take_chances(setting, position, 1)
    roles, guesses = [], []
    for face in range(12):
        colour, count = face // 3, face % 3 + 1
        mine, theirs = max(count - held(position, 0, colour), 0), max(count - held(position, 1, colour), 0)
        roles.append(_FIRST_ROLE[count - 1] + mine * (count + 1) + theirs)
        sixths = int(my_takes[face] * 6 + 0.99) * 7 + int(their_takes[face] * 6 + 0.99)
        guesses.append(_GUESS + (sixths * 4 + (mine == 1) * 2 + (theirs == 1)) * 2)
    return Needs(roles, guesses)


def _pair(position: Position, roles: list[int], pair: int) -> int:
    """Whether its back is known, and the roles of its two faces."""
    kind, way_up = _KNOWN, position.known >> 2 * pair & 3
    if not way_up:
        kind, way_up = _UNSEEN, position.unseen >> 2 * pair & 3
    card = 2 * pair + way_up // 2
    return kind + roles[UP[card]] * _ROLES + roles[DOWN[card]] if way_up else NOTHING


def _face(position: Position, roles: list[int], face: int) -> int:
    """Its role, how many cards on the table have it, and under how many it is known to lie."""
    supply = ((position.known | position.unseen) & WITH_SIDE[face]).bit_count()
    sure = (position.known & WITH_BACK[face]).bit_count()
    return _FACE + roles[face] * 16 + (supply if supply < 3 else 3) * 4 + (sure if sure < 3 else 3)


def _guess(position: Position, guesses: list[int], face: int) -> int:
    showing = position.unflipped >> 4 * face & 15
    return guesses[face] + (showing > 1) if showing else NOTHING


def _flocks(setting: Setting, position: Position, colour: int) -> list[tuple[int, int]]:
    """For each seat, a place and its feature: which of the faces that its flock lacks are there, and which are sure."""
    known, there, face = position.known, position.known | position.unseen, 3 * colour
    sure = (known & WITH_BACK[face] > 0) + (known & WITH_BACK[face + 1] > 0) * 2 + (known & WITH_BACK[face + 2] > 0) * 4
    left = (there & WITH_SIDE[face] > 0) + (there & WITH_SIDE[face + 1] > 0) * 2 + (there & WITH_SIDE[face + 2] > 0) * 4
    found = []
    for seat in range(setting.players):
        count = held(position, seat, colour)
        feature = _FLOCK + (seat * 4 + count) * 64 + (sure >> count) * 8 + (left >> count)
        found.append((_FLOCKS_AT + colour * setting.players + seat, feature))
    return found


def _lead(setting: Setting, position: Position, seat: int, most: int) -> int:
    """A seat's score less the best of the others', held within ±`most` and then counted from 0."""
    scores = [setting.score[collection(position, each)] for each in range(setting.players)]
    lead = scores.pop(seat) - max(scores)
    return min(max(lead, -most), most) + most


def _turns(count: int) -> int:
    """One of 17 classes: each number up to 11 has its own."""
    return count if count < 12 else min(9 + count // 4, 16)


def _whole_game(setting: Setting, position: Position) -> list[int]:
    more, by_cards, to_stall = setting.players - 2, int(setting.scores_cards), setting.stall - position.dry
    found = [
        _RULES + (more * 2 + by_cards) * 4 + setting.goal - 1,
        _STALL_RULE + more * 17 + _turns(setting.stall),
        _TO_STALL + more * 17 + _turns(to_stall),
        _TO_LAST + min(position.left - LAST_CARDS, 8),
        _LEAD_AND_STALL + (by_cards * 9 + _lead(setting, position, 0, 4)) * 10 + min(to_stall, 9),
    ]
    for seat in range(setting.players):
        found.append(_LEAD + (by_cards * 4 + seat) * 25 + _lead(setting, position, seat, 12))
        found.append(_TO_WIN + (more * 4 + seat) * 13 + setting.to_win[collection(position, seat)])
    return found


def features(setting: Setting, position: Position, needs: Needs) -> list[int]:
    found = [_pair(position, needs.roles, pair) for pair in range(30)]
    found += [_face(position, needs.roles, face) for face in range(12)]
    found += [_guess(position, needs.guesses, face) for face in range(12)]
    for colour in range(4):
        found += [feature for _, feature in _flocks(setting, position, colour)]
    return found + _whole_game(setting, position)


def changes(setting: Setting, position: Position, needs: Needs, card: int) -> list[tuple[int, int]]:
    """Each place in the list of features that depends on one card, with its feature."""
    (roles, guesses), up, down = needs, UP[card], DOWN[card]
    found = _flocks(setting, position, up // 3)
    if down // 3 != up // 3:
        found += _flocks(setting, position, down // 3)
    found.append((card // 2, _pair(position, roles, card // 2)))
    found.append((_FACES_AT + up, _face(position, roles, up)))
    found.append((_FACES_AT + down, _face(position, roles, down)))
    found.append((_GUESSES_AT + up, _guess(position, guesses, up)))
    return found


def head(setting: Setting, position: Position) -> int:
    """Which of the net's `HEADS` answers. With two players the game changes most with the lead and the coming stall."""
    if setting.players > 2:
        return 5 + setting.players
    is_behind = setting.score[collection(position, 0)] < setting.score[collection(position, 1)]
    return min((setting.stall - position.dry - 1) // 2, 3) * 2 + is_behind
