"""The class's own dice, which a lesson can put in the place of simulated ones."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from birdtable.core import BadInput
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.words import Words

REFRESH_MS = 1000


class Rolled(NamedTuple):
    """What a class has rolled. It holds no result until the teacher reveals them."""

    is_revealed: bool = False
    has_order: bool = False
    scores: Sequence[tuple[int, int]] = ()  # each group's hits and rolls
    tapes: Sequence[Sequence[bool]] = ()  # hits and misses in the order rolled, which a typed total lacks


class Source(Protocol):
    """Where a class's rolls are kept. Each method may raise `BadInput`."""

    @property
    def typing(self) -> tuple[str, str]:
        """The `data-settled` and the `round` of the form for totals, which classroom/teacher/typing.js needs."""

    def read(self) -> Rolled: ...

    def reveal(self) -> None: ...

    def add(self, form: str) -> list[int]:
        """Makes a group of each total that the teacher has typed, and gives their ids."""

    def remove(self, groups: list[int]) -> None: ...


class OurDice:
    """The class's dice on a lesson's page: what has been rolled, and the teacher's presses that change it."""

    def __init__(self, source: Source, words: Words) -> None:
        self._source, self._words = source, words
        self.rolled = Rolled()
        self.typed: list[list[int]] = []  # the groups that each typed line has added, for Undo
        self.trouble = ""

    @property
    def typing(self) -> tuple[str, str]:
        return self._source.typing

    def act(self, act: str, value: str) -> None:
        if act != "tick":
            self.trouble = ""
        try:
            if (act, value) == ("dice", "real"):
                self._source.reveal()
            elif act == "type" and (added := self._source.add(value)):
                self.typed.append(added)
            elif act == "undo" and self.typed:
                self._source.remove(self.typed[-1])
                self.typed.pop()
        except BadInput as error:
            self.trouble = explain_on_page(error, self._words)

    def refresh(self, may_show: bool, is_wanted: bool) -> None:
        """Reads the rolls again. A store that cannot be read is mentioned only if they `is_wanted`."""
        try:
            self.rolled = self._source.read() if may_show else Rolled()
        except BadInput as error:
            self.rolled = Rolled()
            self.trouble = explain_on_page(error, self._words) if is_wanted else ""
