"""What was tapped in at a real table, and the game that it makes.

An entry is a move that a person taps in. The moves that need no tap, such as `end` or `draw ?`, are worked out anew
after every change, so mending a miss into a hit also takes back its draw.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from birdtable.core import BadInput, Moment, Record, replay, step


class Entries(Protocol):
    """How one kind of game turns entries into moves."""

    keeps_record: bool
    """False where the moves are made with stand-in cards, and so are no record."""

    def first_state(self, start: Record) -> Any:
        """The position before the first entry."""

    def enter(self, state: Any, entry: str) -> Moment:
        """Make an entry's move. Raises `BadInput` if it may not come now."""

    def untapped_move(self, state: Any) -> str | None:
        """The move that goes towards finishing the turn and needs no tap, if one is due."""

    def belongs_to_turn(self, state: Any, entry: str) -> bool:
        """Whether a refused entry was meant for the turn in hand, so that its first refusal is the one to tell."""

    def entry_of(self, moment: Moment) -> str | None:
        """The entry that makes a recorded move; None for a move that needs no tap."""


class Replayed(NamedTuple):
    moments: list[Moment]  # up to the last entry that is legal
    numbers: list[int]  # each legal entry's move number
    ahead: list[Moment]  # `moments`, and then the moves that finish the turn with no tap
    refusal: BadInput | None  # of the first entry that is not legal


@dataclass(frozen=True)
class Log:
    """The entries from the first illegal one on are kept, and wait until it is mended."""

    kind: Entries
    start: Record  # its moves are not read
    entries: tuple[str, ...] = ()

    @classmethod
    def of(cls, kind: Entries, record: Record, waiting: tuple[str, ...] = ()) -> "Log":
        entries = filter(None, map(kind.entry_of, replay(record)[1:]))
        return cls(kind, record, (*entries, *waiting))

    @cached_property
    def replayed(self) -> Replayed:
        moments, numbers, refusal = [Moment("", self.kind.first_state(self.start), ())], [], None
        for entry in self.entries:
            try:
                moments += self._moments_of(moments[-1].state, entry)
            except BadInput as error:
                refusal = error
                break
            numbers.append(len(moments) - 1)
        return Replayed(moments, numbers, moments + self._finish_turn(moments[-1].state), refusal)

    def _finish_turn(self, state: Any) -> list[Moment]:
        moments = []
        while move := self.kind.untapped_move(state):
            state, events = step(state, move)
            moments.append(Moment(move, state, events))
        return moments

    def _moments_of(self, state: Any, entry: str) -> list[Moment]:
        """An entry's move, after as few of the moves that need no tap as make it legal."""
        untapped: list[Moment] = []
        refusals, now = [], state
        while True:
            try:
                return [*untapped, self.kind.enter(now, entry)]
            except BadInput as refusal:
                refusals.append(refusal)
            if not (move := self.kind.untapped_move(now)):
                raise refusals[0] if self.kind.belongs_to_turn(state, entry) else refusals[-1]
            now, events = step(now, move)
            untapped.append(Moment(move, now, events))

    @property
    def record(self) -> Record:
        return replace(self.start, moves=tuple(moment.move for moment in self.replayed.moments[1:]))

    @property
    def legal_count(self) -> int:
        return len(self.replayed.numbers)

    @property
    def waiting(self) -> tuple[str, ...]:
        return self.entries[self.legal_count :]

    @property
    def state(self) -> Any:
        """The position once the turn of the last legal entry is finished."""
        return self.replayed.ahead[-1].state

    def upto(self, count: int) -> "Log":
        return self if count >= len(self.entries) else replace(self, entries=self.entries[:count])

    def spliced(self, index: int, removed: int, *added: str) -> "Log":
        """The log with so many entries removed at an index, and others put there."""
        return replace(self, entries=(*self.entries[:index], *added, *self.entries[index + removed :]))
