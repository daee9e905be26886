"""A position of What's Up, as the rows of numbers that the net reads.

Change a feature, and the weights must be fitted again.

A set of cards is an integer with a bit for each way that a card can lie: five bits for each back, in the order of
`FACES`. So shifting a set by five bits goes from a 2 to the 1 of its colour.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from birdtable.core.net import Row
from birdtable.core.wire.cards import BACKS, COLOUR, COLOURS, COUNT, FACES, FULL_FLOCK
from birdtable.core.wire.rules import LAST_CARDS, cards_to_win, flocks_to_win, needs, score
from birdtable.core.wire.state import Flocks, Rules

BIT = {(face, back): 1 << 5 * FACES.index(back) + n for back in FACES for n, face in enumerate(BACKS[back])}
"""(face, back) → the set of that one card."""


def _cards(test: Callable[[str, str], bool]) -> int:
    return sum(bit for (face, back), bit in BIT.items() if test(face, back))


_ONE_FOR_EACH_BACK = _cards(lambda face, back: face == BACKS[back][0])
_BACK_BELOW_THREE = _cards(lambda _, back: COUNT[back] < FULL_FLOCK)


class Player(NamedTuple):
    """A collection, with the sets of cards that matter to it."""

    flocks: Flocks
    needs: tuple[str, ...]
    to_win: int
    score: int
    back_fits: int
    back_helps: int  # it fits, and brings the win nearer
    face_fits: int  # it would fit once someone has turned it over
    back_fits_later: int  # after the next take of its colour
    face_fits_later: int
    row: Row


@lru_cache(maxsize=2048)
def player(flocks: Flocks, players: int, rules: Rules) -> Player:
    needed, to_win = needs(flocks), cards_to_win(flocks, players, rules)
    later = [face for face in FACES if COUNT[face] == flocks[COLOUR[face]] + 2]
    least_useful = sorted(flocks)[-flocks_to_win(rules, players)]
    return Player(
        flocks,
        needed,
        to_win,
        score(flocks, rules),
        back_fits=_cards(lambda _, back: back in needed),
        back_helps=_cards(lambda _, back: back in needed and flocks[COLOUR[back]] >= least_useful),
        face_fits=_cards(lambda face, _: face in needed),
        back_fits_later=_cards(lambda _, back: back in later),
        face_fits_later=_cards(lambda face, _: face in later),
        row=(sqrt(to_win) - 2, to_win == 1, to_win == 2, len(needed) / 2 - 1, flocks.count(2) / 2, players - 2),
    )


class Position(NamedTuple):
    """What a watcher knows. Seats count from 0."""

    players: tuple[Player, ...]
    mover: int
    known: int  # the cards on the table whose backs have been seen, or are certain
    unflipped: tuple[str, ...]  # the face of each other card on the table
    supply: tuple[int, ...]  # by face, how many cards that have it are not known to be taken
    dry: int
    table: "Table"
    discovered: tuple[str, ...] = ()  # the two faces of a card that was first seen after `table` was looked at


class Table:
    """What the positions that follow from one view have in common: its rules, its cards and the odds of their backs."""

    def __init__(
        self, rules: Rules, cards: Mapping[str, tuple[str, str]], backs: Mapping[str, Mapping[str, float]]
    ) -> None:
        self.rules, self.cards, self.backs = rules, cards, backs
        self._takes: dict[Flocks, dict[str, float]] = {}

    def takes(self, flocks: Flocks, discovered: tuple[str, ...]) -> dict[str, float]:
        """Face → the chance that an unflipped card which shows it fits a collection.

        A `discovered` card is no longer under either of its faces. Its smaller effect on the other faces is left out.
        """
        needed = needs(flocks)
        if flocks not in self._takes:
            self._takes[flocks] = {
                face: sum([odds.get(back, 0) for back in needed]) for face, odds in self.backs.items()
            }
        takes = self._takes[flocks].copy()
        for face, back in zip(discovered, reversed(discovered), strict=True):
            if face in takes and 0 < (gone := self.backs[face].get(back, 0)) < 1:
                takes[face] = (takes[face] - gone * (back in needed)) / (1 - gone)
        return takes


def _guesses(takes: Mapping[str, float], faces: set[str], me: Player, following: Player) -> Row:
    """The best chance of a take under these faces: of all, of those whose miss leaves the next player nothing, and of
    those whose miss leaves this player a sure card. Rounding them lets the net reuse more of its sums."""
    best = safe = setting_up = -0.2
    for face in faces:
        chance = takes[face]
        if chance > best:
            best = chance
        if chance > setting_up and face not in following.needs:
            if chance > safe:
                safe = chance
            if face in me.needs:
                setting_up = chance
    return (best + 0.22) * 16 // 1 / 16, (safe + 0.22) * 16 // 1 / 16, (setting_up + 0.22) * 16 // 1 / 16, best > 0.99


@lru_cache(maxsize=4096)
def _scarcity(flocks: Flocks, supply: tuple[int, ...], goal: int) -> Row:
    """Whether the cards for a win are still there, and how few of them; and how many can still be taken at all."""
    efforts, reach = [], 0
    for colour, held in enumerate(flocks):
        left = supply[FULL_FLOCK * colour + held : FULL_FLOCK * (colour + 1)]
        reach += (*left, 0).index(0)
        if 0 not in left:
            efforts.append((sum([1 / count for count in left]), min(left, default=5)))
    if len(efforts) < goal:
        return 1, 0, 0, 0, reach / 6
    easiest = sorted(efforts)[:goal]
    scarcest = min([count for _, count in easiest])
    return 0, round(sum([effort for effort, _ in easiest]) * 4) / 8, scarcest == 1, scarcest == 2, reach / 6


_UP_TO_3 = tuple(min(count, 3) / 2 for count in range(31))


def _known_cards(known: int, backs: int, me: Player, following: Player, previous: Player) -> Row:
    """What the cards with known backs offer a player. `backs` has one bit for each face that lies under any of them."""
    sure, turnable = known & me.back_fits, known & me.face_fits
    sure_faces = backs & me.back_fits
    return (
        sure > 0,
        sure & me.back_helps > 0,
        sure_faces.bit_count() > 1,
        _UP_TO_3[sure.bit_count()],
        _UP_TO_3[(sure & following.back_fits).bit_count()],
        _UP_TO_3[(sure & previous.back_fits).bit_count()],
        sure & me.face_fits > 0,  # turning it over does not hide it
        sure & previous.face_fits > 0,
        sure_faces & backs >> 5 & _BACK_BELOW_THREE > 0,  # and the next of its colour is sure too
        _UP_TO_3[(backs & me.back_fits_later).bit_count()],
        _UP_TO_3[(turnable & ~following.face_fits).bit_count()],
        _UP_TO_3[(turnable & following.face_fits).bit_count()],
        _UP_TO_3[(known & me.face_fits_later).bit_count()],
        _UP_TO_3[(known & ~me.back_fits & ~following.face_fits).bit_count()],  # flips that give nothing away
    )


@lru_cache(maxsize=1024)
def _turn(turns_away: int, players: int, to_stall: int) -> Row:
    """Where a seat sits, and the flips that it has before a stall."""
    flips = (to_stall - turns_away + players - 1) // players
    has_last_flip = (to_stall - 1) % players == turns_away
    return (
        turns_away == 0,
        turns_away == 1,
        turns_away == players - 1,
        flips == 0,
        flips == 1,
        1 / (1 + flips),
        has_last_flip and flips < 5,
    )


@lru_cache(maxsize=1024)
def _table(rules: Rules, players: int, to_stall: int, seen: int, unflipped: int) -> Row:
    to_last = seen + unflipped - LAST_CARDS
    return (
        players - 2, flocks_to_win(rules, players) / len(COLOURS), rules.score == "cards", 4 / rules.stall,
        to_stall == 1, to_stall == 2, 2 / to_stall, min(to_stall, 16) / 8,
        seen / 8, unflipped / 15, not unflipped, to_last == 1, 2 / to_last,
    )  # fmt: skip


def rows(position: Position) -> tuple[Row, list[Row]]:
    players, mover, known, unflipped, supply, dry, table, discovered = position
    rules, count, faces = table.rules, len(players), set(unflipped)
    goal, to_stall = flocks_to_win(rules, count), rules.stall - dry
    backs = (known | known >> 1 | known >> 2 | known >> 3 | known >> 4) & _ONE_FOR_EACH_BACK
    *_, second, first = sorted([each.score for each in players])
    seats = []
    for seat, me in enumerate(players):
        following, lead = players[seat + 1 - count], me.score - (second if me.score == first else first)
        seats.append((
            *me.row,
            *_scarcity(me.flocks, supply, goal),
            *_turn((seat - mover) % count, count, to_stall),
            *_known_cards(known, backs, me, following, players[seat - 1]),
            *_guesses(table.takes(me.flocks, discovered), faces, me, following),
            lead > 0, lead == 0, lead == -1, (-8 if lead < -8 else 8 if lead > 8 else lead) / 4,
        ))  # fmt: skip
    return _table(rules, count, to_stall, known.bit_count(), len(unflipped)), seats
