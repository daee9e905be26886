"""What one tab of the teacher's page holds besides the stored class."""

from collections.abc import Callable
from dataclasses import dataclass, field

from birdtable.explorer.classroom.teacher.intake import Draft

LONGEST_NAME = 60  # of a class or a file


def number_or_zero(value: str) -> int:
    """The id or the count that a press carries. No row has the id 0, so a garbled press finds nothing."""
    return int(value) if value.isdecimal() and len(value) < 10 else 0


@dataclass
class Desk:
    drawer: str = ""
    address: str = ""
    notice: str = ""
    trouble: str = ""
    undo: Callable[[], object] | None = None  # takes back the press that `notice` tells of
    drafts: list[Draft] = field(default_factory=list)  # the first is shown
    file_names: dict[str, str] = field(default_factory=dict)  # by a source's key. Never stored: one may be a student's

    def offer_undo(self, notice: str, undo: Callable[[], object]) -> None:
        self.notice, self.undo = notice, undo
