"""The exact answers for a castle game with no power cards, over every deal. Nobody has a choice to make in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, pairwise, zip_longest
from math import comb, prod
from operator import mul
from typing import NamedTuple

from birdtable.core.castle.cards import STRUCTURES, Cards
from birdtable.core.castle.odds import knock_counts
from birdtable.core.castle.race import still_playing
from birdtable.core.castle.state import Rules

Pile = tuple[tuple[str, int], ...]
MOST_STEPS = 5000
"""More ways to add a castle to a deal than this would keep a press waiting."""


class Race(NamedTuple):
    turns: float  # the mean
    wins: tuple[float, ...]  # by seat


@lru_cache(maxsize=64)
def mean_race(rules: Rules, head_starts: tuple[int, ...]) -> Race | None:
    """None if power cards are in play, if the order of a castle matters, or if the deals are too many.

    >>> round(mean_race(Rules(powers="off"), (0, 0)).wins[0], 4)
    0.5381
    """
    pile, seats = _pile(rules), len(head_starts)
    piles, castles = (comb(cards + len(pile) - 1, cards) for cards in (rules.size * (seats - 1), rules.size))
    if rules.powers == "on" or rules.knock != "one" or seats**2 * piles * castles > MOST_STEPS:
        return None
    sizes = [rules.size - fewer for fewer in head_starts]
    # A seat wins when its turn comes and the next one's does not.
    mean_turns = [sum(_turn_comes(seat, sizes, rules)) for seat in range(seats)]
    wins = (own - following for own, following in pairwise([*mean_turns, mean_turns[0] - 1]))
    return Race(sum(mean_turns), tuple(wins))


def _pile(rules: Rules) -> Pile:
    """The structure cards, with one card standing for all that the same number of rolls knock out."""
    alike: dict[object, str] = {}
    pile = Counter[str]()
    for card, count in rules.deck:
        if card in STRUCTURES and count:
            pile[alike.setdefault(knock_counts((card,), "one", rules.die), card)] += count
    return tuple(pile.items())


def _deals(pile: Pile, size: int) -> Iterator[tuple[Cards, float, Pile]]:
    """Each castle that a pile can give, in any order: its cards, its chance and the pile that it leaves."""
    counts = dict(pile)
    for castle in combinations_with_replacement(counts, size):
        if ways := prod(comb(count, castle.count(card)) for card, count in pile):
            left = tuple((card, count - castle.count(card)) for card, count in pile)
            yield castle, ways / comb(sum(counts.values()), size), left


def _turn_comes(mover: int, sizes: Sequence[int], rules: Rules) -> Sequence[float]:
    """By round, the chance that nobody has won before a seat's turn. Seats count from 0."""

    @cache
    def none_has_won(seat: int, pile: Pile) -> list[float]:
        """The same for this seat and those after it, whose castles come from the pile."""
        terms = []
        for castle, chance, left in _deals(pile, sizes[seat]):
            playing: Sequence[float] = still_playing(castle, rules)[1 if seat < mover else 0 :]
            if seat + 1 < len(sizes):
                playing = list(map(mul, playing, none_has_won(seat + 1, left)))
            terms.append([chance * each for each in playing])
        return list(map(sum, zip_longest(*terms, fillvalue=0.0)))

    return none_has_won(0, _pile(rules))
