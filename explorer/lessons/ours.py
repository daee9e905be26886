"""A lesson that can put the class's own dice in the place of simulated ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple, Protocol

from birdtable.core import BadInput
from birdtable.explorer.lessons.frame import Lesson
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.scene import Download, Scene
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

    def read(self) -> Rolled: ...

    def reveal(self) -> None: ...

    def add(self, form: str) -> list[int]:
        """Makes a group of each total that the teacher has typed, and gives their ids."""

    def remove(self, groups: list[int]) -> None: ...


class WithClass(Lesson):
    settings: ClassVar[Mapping[str, Setting]] = {"dice": one_of(("simulated", "real"))}
    source: Source | None = None  # only the teacher has one
    ours = Rolled()
    typed: tuple[list[int], ...] = ()  # the groups that each line has added, for Undo
    trouble = ""

    @property
    def is_real(self) -> bool:
        return self.chosen["dice"] == "real" and self.ours.is_revealed

    def act(self, act: str, value: str) -> Download | None:
        if act != "tick":
            self.trouble = ""
        if act == "run" or (act == "forward" and self.stage == "experiment"):
            self.choose("dice", "simulated")
        try:
            if self.source and (act, value) == ("dice", "real"):
                self.source.reveal()
            elif self.source and act == "type" and (added := self.source.add(value)):
                self.typed += (added,)
            elif self.source and act == "undo" and self.typed:
                self.source.remove(self.typed[-1])
                self.typed = self.typed[:-1]
        except BadInput as error:
            self.trouble = explain(error, self.words)
        return super().act(act, value)

    def scene(self) -> Scene:
        """While the class's results are on show, those from phones and from `/class` come in by themselves."""
        try:
            self.ours = self.source.read() if self.source and self.is_revealing else Rolled()
        except BadInput as error:
            self.ours = Rolled()
            self.trouble = explain(error, self.words) if self.chosen["dice"] == "real" else ""
        scene = super().scene()
        is_live = self.is_real and self.stage == "experiment"
        return replace(scene, say=self.trouble or scene.say, wait=REFRESH_MS if is_live else None)


class OurDice:
    """The class's dice on a lesson's page: what has been rolled, and the teacher's presses that change it."""

    def __init__(self, source: Source, words: Words) -> None:
        self._source, self._words = source, words
        self.rolled = Rolled()
        self.typed: list[list[int]] = []  # the groups that each typed line has added, for Undo
        self.trouble = ""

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
            self.trouble = explain(error, self._words)

    def refresh(self, may_show: bool, is_wanted: bool) -> None:
        """Reads the rolls again. A store that cannot be read is mentioned only if they `is_wanted`."""
        try:
            self.rolled = self._source.read() if may_show else Rolled()
        except BadInput as error:
            self.rolled = Rolled()
            self.trouble = explain(error, self._words) if is_wanted else ""
