"""Counting the ways in which the pairs not yet seen can lie under the faces that show.

A card is an edge of the transition graph, and as it lies it is an arrow from its face to its back. So we count the ways
to point the edges with the right number of arrows leaving each face. The 30 edges fall into five groups of six: the
cards whose faces are all ones, all twos and all threes, and the one-colour cards of two colours and of the other two.
The ways to lay each group are listed once, and a table's count only joins them.

For speed, a row of counts is packed into one integer, so that one `+` adds whole rows. `Shown` has four bits for each
face, in the order of `FACES`: how many cards show it. `FirstUp` has 24 bits for each pair, in the order of `DECK`:
how often it lies with its first face up.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import product

from birdtable.core.wire.cards import COLOURS, DECK, FACES

Pair = tuple[str, str]
Shown = int
FirstUp = int
Layouts = dict[Shown, tuple[int, FirstUp]]
"""The faces that a group shows → the ways to show them, and each pair's share of those, in twelfths."""

_FACE_BITS, _PAIR_BITS = 4, 24
_COLOUR_BITS = 3 * _FACE_BITS
_FACE_MASK, _COLOUR_MASK, _PAIR_MASK = (2**bits - 1 for bits in (_FACE_BITS, _COLOUR_BITS, _PAIR_BITS))
_SHARE_UNIT = 12  # six pairs show the same faces in at most four ways, so every share is so many twelfths

_ONE_CARD: dict[str, Shown] = {face: 1 << _FACE_BITS * index for index, face in enumerate(FACES)}
_PAIR_SHIFT = {pair: _PAIR_BITS * index for index, pair in enumerate(DECK)}
_ONES_MASK, _TWOS_MASK, _THREES_MASK = (
    sum(_FACE_MASK * _ONE_CARD[colour + count] for colour in COLOURS) for count in "123"
)
_RED_OR_GREEN_OUT_OF_RANGE = sum(0b1100 * _ONE_CARD[face] for face in FACES if face[0] in "RG")
"""The bits that are set when the count of a red or green face is over 3, or has gone below 0."""

_COLOUR_GROUPS = [frozenset(pair for pair in DECK if pair[0][0] == pair[1][0] in two) for two in ("RG", "YP")]
_COUNT_GROUPS = [frozenset(pair for pair in DECK if pair[0][1] == pair[1][1] == count) for count in "123"]


@cache  # five groups of six pairs have 320 subsets
def _layouts(pairs: frozenset[Pair]) -> Layouts:
    found: Layouts = {}
    for faces_up in product(*pairs):
        shown = sum(_ONE_CARD[face] for face in faces_up)
        first_up = sum(1 << _PAIR_SHIFT[pair] for pair, up in zip(pairs, faces_up, strict=True) if up == pair[0])
        ways, first_up_so_far = found.get(shown, (0, 0))
        found[shown] = ways + 1, first_up_so_far + first_up
    return {shown: (ways, first_up * _SHARE_UNIT // ways) for shown, (ways, first_up) in found.items()}


def _birds(shown: Shown) -> int:
    """How many ones, twos and threes show, whatever their colour. They are packed like one colour's faces."""
    return sum(shown >> _COLOUR_BITS * colour & _COLOUR_MASK for colour in range(len(COLOURS)))


@cache
def _layouts_by_birds(pairs: frozenset[Pair]) -> dict[int, list[tuple[Shown, int, FirstUp]]]:
    found: dict[int, list[tuple[Shown, int, FirstUp]]] = {}
    for shown, (ways, shares) in _layouts(pairs).items():
        found.setdefault(_birds(shown), []).append((shown, ways, shares))
    return found


@lru_cache(maxsize=512)
def _count(pairs: frozenset[Pair], shown: Shown) -> tuple[int, dict[Pair, int]]:
    red_green, yellow_purple = (_layouts_by_birds(pairs & group) for group in _COLOUR_GROUPS)
    ones, twos, threes = (_layouts(pairs & group) for group in _COUNT_GROUPS)
    # However the cards of ones lie, they show only ones, and so on. That fixes what the one-colour cards must show.
    one_colour_birds = _birds(shown) - sum(_birds(next(iter(group))) for group in (ones, twos, threes))
    total = first_up = 0
    for birds, rg_layouts in red_green.items():
        yp_layouts = yellow_purple.get(one_colour_birds - birds, ())
        for rg_shown, rg_ways, rg_shares in rg_layouts:
            unexplained = shown - rg_shown
            if unexplained & _RED_OR_GREEN_OUT_OF_RANGE:  # a group of one count shows a face 0 to 3 times
                continue
            for yp_shown, yp_ways, yp_shares in yp_layouts:
                rest = unexplained - yp_shown
                if rest & _ONES_MASK in ones and rest & _TWOS_MASK in twos and rest & _THREES_MASK in threes:
                    ones_ways, ones_shares = ones[rest & _ONES_MASK]
                    twos_ways, twos_shares = twos[rest & _TWOS_MASK]
                    threes_ways, threes_shares = threes[rest & _THREES_MASK]
                    ways = rg_ways * yp_ways * ones_ways * twos_ways * threes_ways
                    total += ways
                    first_up += ways * (rg_shares + yp_shares + ones_shares + twos_shares + threes_shares)
    first_up //= _SHARE_UNIT
    ways_by_card = {}
    for first, second in pairs:
        ways_by_card[first, second] = first_up >> _PAIR_SHIFT[first, second] & _PAIR_MASK
        ways_by_card[second, first] = total - ways_by_card[first, second]
    return total, ways_by_card


def count_ways(pairs: Iterable[Pair], faces: Iterable[str]) -> tuple[int, Mapping[Pair, int]]:
    """The ways to lay these pairs with these faces up, and for each (face, back) how many of the ways have it.

    No face may be given more than five times.

    >>> total, ways = count_ways([("R1", "R2"), ("R1", "R3")], ["R1", "R3"])
    >>> total, ways["R1", "R2"], ways["R1", "R3"]
    (1, 1, 0)
    """
    return _count(frozenset(pairs), sum(map(_ONE_CARD.__getitem__, faces)))
