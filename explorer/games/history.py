"""How a game stood before it was changed, in a form that is small enough to store with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from birdtable.core import Record
from birdtable.core.reading import as_count, as_list, as_mapping, as_names, as_text
from birdtable.core.record import MOST_MOVES
from birdtable.explorer.games.lines import common_start, latest_through
from birdtable.explorer.games.saved_game import SavedGame

_START = ("players", "rules", "setup")


class Version(NamedTuple):
    """An earlier game, as its difference from the game that replaced it.

    A game's steps are its moves, and then any entries of a real table that wait to become moves.
    """

    moves: int  # how many of its steps were moves
    cursor: int
    shared: int  # how many steps both games begin with
    rest: tuple[str, ...]  # its steps after those
    start: Mapping[str, Any]  # its `players`, `rules` and `setup`, where they differ

    @classmethod
    def of(
        cls, record: Record, waiting: Sequence[str], cursor: int, after: Record, waiting_after: Sequence[str]
    ) -> "Version":
        steps = (*record.moves, *waiting)
        shared = common_start(steps, (*after.moves, *waiting_after))
        start = {key: getattr(record, key) for key in _START if getattr(record, key) != getattr(after, key)}
        return cls(len(record.moves), cursor, shared, steps[shared:], start)

    def restored(self, record: Record, waiting: Sequence[str]) -> tuple[Record, tuple[str, ...]]:
        """Its record and its waiting entries, given those of the game that replaced it."""
        steps = (*record.moves, *waiting)[: self.shared] + self.rest
        return replace(record, moves=steps[: self.moves], **self.start), steps[self.moves :]

    def as_json(self) -> list[Any]:
        start = {key: list(value) if key == "players" else value for key, value in self.start.items()}
        return [self.moves, self.cursor, self.shared, list(self.rest), start]


def read_texts(value: object) -> tuple[str, ...]:
    return tuple(as_text(text, "") for text in as_list(value, ""))


def _read_count(value: object) -> int:
    return as_count(value, "", 0, 2 * MOST_MOVES)


def _read_start(value: object) -> dict[str, Any]:
    given = {key: part for key, part in as_mapping(value, "").items() if key in _START}
    return {key: as_names(part) if key == "players" else as_mapping(part, "") for key, part in given.items()}


def read_history(saved: SavedGame) -> list[Version]:
    """The versions that are stored with a game. Raises `BadInput` if they make no sense."""
    history = []
    for stored in as_list(saved.notes.get("history", []), ""):
        *counts, rest, start = as_list(stored, "", 5)
        moves, cursor, shared = map(_read_count, counts)
        history.append(Version(moves, cursor, shared, read_texts(rest), _read_start(start)))
    if line := latest_through(saved.lines, saved.record):  # earlier releases stored only lengths along this line
        for stored in as_list(saved.notes.get("undone", []), ""):
            moves, cursor = map(_read_count, as_list(stored, "", 2))
            history.append(Version(moves, cursor, 0, line.moves[:moves], {}))
    return history
