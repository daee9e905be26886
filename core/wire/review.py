"""What each flip of a game was worth, for a watcher who forgets nothing."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from birdtable.core.game import Chances, Moment
from birdtable.core.wire.odds import take
from birdtable.core.wire.rules import fits
from birdtable.core.wire.state import State, observe

GOOD_ODDS = Fraction(1, 2)


class Flip(NamedTuple):
    number: int  # of the move in the record, where a `put` counts too
    turn: int
    seat: int
    place: str
    face: str  # what the flip showed
    chance: Fraction  # of a take, by the whole table
    best: Fraction  # the highest such chance on the table, which need not be the best move
    took: bool
    forgotten: str | None  # the place of a card seen before that was sure to fit, if this flip was not sure
    blocks: bool  # the card was known to fit the next player, and now does not

    @property
    def forgot(self) -> bool:
        return self.forgotten is not None


def review_moves(moments: Sequence[Moment]) -> list[Flip]:
    """One for each flip."""
    steps = enumerate(pairwise(moments), 1)
    return [
        _review_flip(number, before.state, after) for number, (before, after) in steps if after.events[0].kind != "put"
    ]


def _review_flip(number: int, before: State, moment: Moment) -> Flip:
    after, (kind, _, seat, facts) = moment.state, moment.events[0]
    place, took, table = facts["place"], kind == "take", before.shown
    chances, next_flocks = take(observe(before, None)), before.flocks[seat % len(before.flocks)]
    sure = [(card.flipped, at) for at, card in table.items() if card.flipped and chances[at] == 1]
    forgotten = max(sure)[1] if sure and chances[place] < 1 else None
    gift = not took and not after.end and fits(next_flocks, facts["was"])
    blocks = not took and not gift and table[place].flipped != 0 and fits(next_flocks, facts["face"])
    best = max(chances.values())
    return Flip(number, after.turns, seat, place, facts["face"], chances[place], best, took, forgotten, blocks)


def review_summary(move: Any, moves: Sequence[str], wins: Sequence[Chances]) -> dict[str, object]:
    return {key: getattr(move.facts, key) for key in ("seat", "chance", "best", "took", "forgot")}
