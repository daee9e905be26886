"""What is to be compared: a game, who plays it, and the changes to its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from birdtable.core import BadInput
from birdtable.core.castle.arranged import Arranged
from birdtable.core.simulation import Match, read_match
from birdtable.explorer.games.option import Option, changed_texts, rules_from
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.what_if.games import AIM, COMPARED, HEAD_START, SLOW_BOTS


def options_of(game: str) -> list[Option]:
    return [*TAUGHT[game].OPTIONS, *COMPARED[game].options]


@dataclass(frozen=True)
class Plan:
    """The players keep their order round the table, and take turns to start."""

    game: str
    bots: tuple[str, ...]  # from the game's `LADDER`
    changes: tuple[tuple[str, str], ...] = ()  # fields of `options_of(game)`, with their texts
    seed: int = 1

    @classmethod
    def read(cls, game: str, bots: Sequence[str], texts: Mapping[str, str], seed: int) -> "Plan":
        """From the fields as they were typed. Raises `BadInput` for rules that cannot be played."""
        options = options_of(game)
        plan = cls(game, tuple(bots), tuple(changed_texts(options, rules_from(options, texts)).items()), seed)
        match = plan.match(0)
        if match.arranged and max(match.arranged.head_starts) >= match.rules.size:
            raise BadInput("whatif.no-castle-left", size=match.rules.size)
        return plan

    @property
    def values(self) -> dict[str, Any]:
        """The changed options, by key."""
        return rules_from(options_of(self.game), dict(self.changes))

    @property
    def is_slow(self) -> bool:
        return any(bot in SLOW_BOTS for bot in self.bots)

    @property
    def ranks(self) -> list[int]:
        return [TAUGHT[self.game].LADDER.index(bot) for bot in self.bots]

    @property
    def stronger(self) -> list[int]:
        """The players who are highest on the ladder, counted from 0."""
        return [player for player, rank in enumerate(self.ranks) if rank == max(self.ranks)]

    @property
    def youngest(self) -> int:
        """The player who gets a head start: the last of the weakest."""
        return max(player for player, rank in enumerate(self.ranks) if rank == min(self.ranks))

    def as_usual(self) -> "Plan":
        return replace(self, changes=())

    def with_unequal_players(self) -> "Plan":
        """Itself; or if all play alike, with one of them a rung lower, or failing that higher."""
        ladder, rank = TAUGHT[self.game].LADDER, self.ranks[0]
        if len(set(self.bots)) > 1:
            return self
        return replace(self, bots=(*self.bots[1:], ladder[rank - 1]) if rank else (ladder[1], *self.bots[1:]))

    def seating(self, starter: int) -> list[int]:
        """The player in each seat, when this one starts."""
        return [(starter + seat) % len(self.bots) for seat in range(len(self.bots))]

    def match(self, starter: int) -> Match:
        """One game that this player starts."""
        return _match(self, starter)


@lru_cache(maxsize=256)  # each picture of the page needs its plan's matches again
def _match(plan: Plan, starter: int) -> Match:
    rules, seating = plan.values, plan.seating(starter)
    aim, fewer = rules.pop(AIM.key, None), rules.pop(HEAD_START.key, 0)
    match = read_match(plan.game, [plan.bots[player] for player in seating], 1, rules, aim)
    head_starts = tuple(fewer if player == plan.youngest else 0 for player in seating)
    return match._replace(arranged=Arranged(head_starts=head_starts)) if fewer else match


class Ready(NamedTuple):
    """A question that leads in. Its messages are `whatif.ready.NAME` and `whatif.ready.NAME.more`."""

    game: str
    bots: tuple[str, ...]
    texts: Mapping[str, str]
    asked: str  # the measure to predict
    art: str

    def asks(self, plan: Plan) -> bool:
        return (self.game, self.bots, self.texts) == (plan.game, plan.bots, dict(plan.changes))


READY = {
    "two-wilds": Ready("castle", ("careful", "random"), {"die-5": "wild"}, "turns", "wild"),
    "no-powers": Ready("castle", ("careful", "random"), {"powers": "off"}, "skill", "boom"),
    "head-start": Ready("castle", ("careful", "random"), {"head": "1"}, "skill", "blue"),
    "short-castles": Ready("castle", ("careful", "random"), {"size": "2"}, "first", "king"),
    "twelve-turns": Ready("wire", ("random", "random"), {"stall": "12"}, "ending", "purple"),
    "one-flock": Ready("wire", ("perfect", "memory-0"), {"flocks": "1"}, "skill", "green"),
}
