"""A file of rolls that the teacher has dropped or pasted: shown first, and counted when they confirm it."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import count
from zlib import crc32

from birdtable.core import BadInput
from birdtable.core.castle.cards import Dice
from birdtable.explorer.classroom.activities.counts import MOST_GROUPS
from birdtable.explorer.classroom.model import DIGITS, Entry, NewGroup, Source
from birdtable.explorer.sheets.rolls import Choice, Count
from birdtable.explorer.sheets.sheet import MOST_ROLLS, too_long
from birdtable.explorer.sheets.table import Table, read_tables, with_rolls

LONGEST_LABEL = 30
_IDS = count(1)


class Draft:
    """A file that is not counted yet. Its sheets with the same headings share one choice of columns."""

    def __init__(self, name: str, data: bytes) -> None:
        self.id, self.name = next(_IDS), name
        self.choices: dict[str, Choice] = {}  # by a sheet's headings
        self.suggested = self.replaces = ""  # the keys of the sources that it seems to update, and is to replace
        self.error: BadInput | None = None  # why the file as a whole cannot be counted
        try:
            self.tables = read_tables(data)
        except BadInput as error:
            self.tables, self.error = [], error
        self.counted = with_rolls(self.tables) if self.tables else []  # the sheets that are to be counted
        self.shown = next(iter(self.counted), None)  # the sheet in the preview
        self.results: dict[Table, Count | BadInput] = {}
        if self.tables:
            self._count()

    def _count(self) -> None:
        """Counts every sheet afresh, and turns to the first that is unclear or wrong unless the one shown is."""
        self.results, self.error = {}, None
        for table in self.counted:
            try:
                self.results[table] = Count(table, self.choices.get(table.headings, Choice()))
            except BadInput as error:
                self.results[table] = error
            if self.rolls > MOST_ROLLS:
                self.error = too_long()
                break
        if self.troubled and self.shown in self.counted and self.shown not in self.troubled:
            self.shown = self.troubled[0]

    @property
    def counts(self) -> list[Count]:
        return [result for result in self.results.values() if isinstance(result, Count)]

    @property
    def troubled(self) -> list[Table]:
        return [table for table, result in self.results.items() if isinstance(result, BadInput)]

    @property
    def rolls(self) -> int:
        return sum(len(one.rolls) for one in self.counts)

    @property
    def is_ready(self) -> bool:
        return self.rolls > 0 and not self.troubled and not self.error

    @property
    def choice(self) -> Choice:
        """What the teacher has said of the sheet that is shown."""
        return self.choices.get(self.shown.headings, Choice()) if self.shown else Choice()

    @property
    def dice(self) -> tuple[str, ...]:
        """The letters of the shown sheet's columns of dice."""
        sure = tuple(column.letter for column in self.shown.sure_dice) if self.shown else ()
        return sure if self.choice.dice is None else self.choice.dice

    def change(self, what: str, value: str) -> None:
        """Answers a press on the preview. `what` is its act, less `draft-`."""
        if not (table := self.shown):
            return
        choice, letters = self.choice, [column.letter for column in table.columns]
        match what:
            case "sheet":
                self.shown = next((one for at, one in enumerate(self.tables) if str(at) == value), table)
                return
            case "replaces":
                self.replaces = value
                return
            case "counted" if not table.is_hidden:
                self.counted = [one for one in self.tables if (one in self.counted) != (one is table)]
            case "die" if value in letters:
                choice = choice._replace(dice=tuple(one for one in letters if (one in self.dice) != (one == value)))
            case "count" if value in ("", *letters):
                choice = choice._replace(times=value)
            case "hidden":
                choice = choice._replace(hidden=value == "count")
        self.choices[table.headings] = choice
        self._count()

    @property
    def _headings(self) -> str:
        """A checksum of the headings. They are not stored themselves, since one may be a student's name."""
        return format(crc32(self.counted[0].headings.encode(errors="replace")), "08x") if self.counted else ""

    def compare(self, sources: Sequence[Source], names: Mapping[str, str]) -> None:
        """Suggests replacing a source with the same headings: one from a file of the same name, or else the last."""
        alike = [source.key for source in sources if source.key.partition("-")[0] == self._headings]
        self.suggested = self.replaces = max(reversed(alike), key=lambda key: names.get(key) == self.name, default="")

    def new_key(self) -> str:
        """The key of the source that it is to become. A later file with the same headings can be told by it."""
        return f"{self._headings}-{secrets.token_hex(4)}"

    def groups(self) -> list[NewGroup]:
        """The groups to add. Past `MOST_GROUPS`, all the rolls make one group."""
        found = [group for one in self.counts for group in one.groups]
        if len(found) > MOST_GROUPS:
            found = [("", [dice for _, rolls in found for dice in rolls])]
        return [NewGroup([_entry(rolls)], " ".join(label.split())[:LONGEST_LABEL]) for label, rolls in found]


def _entry(rolls: Sequence[Dice]) -> Entry:
    return Entry("real", "", " ".join(DIGITS[dice] for dice in rolls))
