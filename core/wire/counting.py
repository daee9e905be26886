"""Counting the ways in which the pairs not yet seen can lie under the faces that show.

A card is an edge of the transition graph, and as it lies it is an arrow from its face to its back. So we count the ways
to point the edges with the right number of arrows leaving each face. The graph falls into cliques, a triangle for each
colour and a four for each count. The ways to point a clique are listed once, and only joined here.

Counts by face and counts by arrow are each packed into one integer, so that one `+` adds them all.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from birdtable.core.wire.cards import COLOURS, DECK, FACES

Pair = tuple[str, str]
Ways = dict[int, tuple[int, int]]
"""Faces that show, packed → the ways to show them, and by pair the share of those with its first face up, packed."""

_WHOLE = 12  # shares are in twelfths: six pairs show the same faces in at most four ways
_SHOWS = {face: 1 << 4 * index for index, face in enumerate(FACES)}
_SHIFT = {pair: 24 * index for index, pair in enumerate(DECK)}
_ONES, _TWOS, _THREES = (sum(15 * _SHOWS[colour + count] for colour in COLOURS) for count in "123")
_BEYOND_A_FOUR = sum(0b1100 * _SHOWS[face] for face in FACES[:6])  # a four shows a face 0 to 3 times
_HALVES = [frozenset(pair for pair in DECK if pair[0][0] == pair[1][0] in half) for half in ("RG", "YP")]
_FOURS = [frozenset(pair for pair in DECK if pair[0][1] == pair[1][1] == count) for count in "123"]


@cache  # five sets of six pairs have 320 subsets
def _ways(pairs: frozenset[Pair]) -> Ways:
    ways: Ways = {}
    for ups in product(*pairs):
        shown = sum(_SHOWS[face] for face in ups)
        firsts = sum(1 << _SHIFT[pair] for pair, up in zip(pairs, ups, strict=True) if up == pair[0])
        count, tally = ways.get(shown, (0, 0))
        ways[shown] = count + 1, tally + firsts
    return {shown: (count, tally * _WHOLE // count) for shown, (count, tally) in ways.items()}


def _by_count(shown: int) -> int:
    """Packed faces with the colours added up: how many ones, twos and threes."""
    return sum(shown >> 12 * colour & 0xFFF for colour in range(len(COLOURS)))


@cache
def _grouped(pairs: frozenset[Pair]) -> dict[int, list[tuple[int, int, int]]]:
    groups: dict[int, list[tuple[int, int, int]]] = {}
    for shown, (count, tally) in _ways(pairs).items():
        groups.setdefault(_by_count(shown), []).append((shown, count, tally))
    return groups


@lru_cache(maxsize=512)
def _count(pairs: frozenset[Pair], shown: int) -> tuple[int, dict[Pair, int]]:
    left, right = (_grouped(pairs & half) for half in _HALVES)
    ones, twos, threes = (_ways(pairs & four) for four in _FOURS)
    # However a four lies, it shows only its own count. That fixes how many of each count the triangles must show.
    owed = _by_count(shown) - sum(_by_count(next(iter(four))) for four in (ones, twos, threes))
    total = firsts = 0
    for group, lefts in left.items():
        rights = right.get(owed - group, ())
        for shown_left, left_ways, left_tally in lefts:
            rest = shown - shown_left
            if rest & _BEYOND_A_FOUR:
                continue
            for shown_right, right_ways, right_tally in rights:
                fours = rest - shown_right
                if fours & _ONES in ones and fours & _TWOS in twos and fours & _THREES in threes:
                    (a, tally_a), (b, tally_b), (c, tally_c) = (
                        ones[fours & _ONES],
                        twos[fours & _TWOS],
                        threes[fours & _THREES],
                    )
                    total += (ways := left_ways * right_ways * a * b * c)
                    firsts += ways * (left_tally + right_tally + tally_a + tally_b + tally_c)
    firsts //= _WHOLE
    arrows = {}
    for pair in pairs:
        arrows[pair] = firsts >> _SHIFT[pair] & 0xFFFFFF
        arrows[pair[1], pair[0]] = total - arrows[pair]
    return total, arrows


def count_ways(pairs: Iterable[Pair], faces: Iterable[str]) -> tuple[int, dict[Pair, int]]:
    """The ways to lay these pairs with these faces up, and for each (face, back) how many of the ways have it.

    >>> total, ways = count_ways([("R1", "R2"), ("R1", "R3")], ["R1", "R3"])
    >>> total, ways["R1", "R2"], ways["R1", "R3"]
    (1, 1, 0)
    """
    total, arrows = _count(frozenset(pairs), sum(_SHOWS[face] for face in faces))
    return total, dict(arrows)
