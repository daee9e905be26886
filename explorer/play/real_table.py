"""A game of a real table on a play page: it can be reviewed, captioned and exported there, but not played."""

from dataclasses import replace

from birdtable.core import BadInput
from birdtable.explorer.games.library import SavedGame
from birdtable.explorer.play.session import Pending, Session


class RealTableSession(Session):
    """Its record may have cards that nobody saw, so no dice are rolled in it and no bot moves."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved.record)
        self.record, self.id, self._saved = saved.record, saved.id, replace(saved, changed=0)

    def as_saved(self) -> SavedGame:
        """All else stays as the table's page left it."""
        return replace(self._saved, record=self.record)

    @property
    def can_be_reviewed(self) -> bool:
        """People at a real table often stop before the ending."""
        return bool(self.record.moves)

    def pending(self) -> Pending | None:
        return None

    def move(self, move: str) -> None:
        raise BadInput("play.real-table")

    def undo(self) -> bool:
        raise BadInput("play.real-table")

    def branch(self) -> None:
        raise BadInput("play.real-table")

    def may_order(self, seat: int) -> bool:
        return False
