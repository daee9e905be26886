"""A game that is being followed: new entries, mending earlier ones, and undo."""

from functools import partial
from typing import NamedTuple

from birdtable.core import BadInput, Refusal
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark, on_refusal
from birdtable.explorer.table.log import Log
from birdtable.explorer.table.pad import Pad
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.presses import Acts, choice, number

PAD_ACTS = ("place", "face", "any-face", "moving", "die", "flick", "power", "answer")


class Line(NamedTuple):
    """An entry in the list of entries."""

    who: str  # empty for one that waits
    label: str
    waits: bool


class Following:
    def __init__(self, id: str, pad: Pad, log: Log) -> None:
        self.id, self.pad, self.log, self.words = id, pad, log, pad.words
        self.earlier: list[Log] = []
        self.chosen: int | None = None  # the index of an entry that was chosen for mending
        self.inserting = False  # the next entry goes before the one that is being mended, and not in its place
        self.slip: str | None = None  # one of the pad's `SLIPS`, which someone has just reported
        self._shown = log, len(log.entries), log

    @property
    def mending(self) -> int | None:
        """The index of the entry that the next one replaces: the one chosen, or else the first that is not legal."""
        if self.chosen is not None:
            return self.chosen
        return self.log.legal_count if self.log.waiting else None

    @property
    def is_stuck(self) -> bool:
        """Whether the entry on show is one that the rules refuse."""
        return bool(self.log.waiting) and self.mending == self.log.legal_count

    @property
    def shown(self) -> Log:
        """The game up to where the next entry goes."""
        count = len(self.log.entries) if self.mending is None else self.mending
        if self._shown[0] is not self.log or self._shown[1] != count:
            self._shown = self.log, count, self.log.upto(count)
        return self._shown[2]

    def acts(self) -> Acts:
        return {
            **{act: partial(self._press, act) for act in PAD_ACTS},
            "mend": self._choose,
            "insert": lambda _: setattr(self, "inserting", not self.inserting),
            "delete": self._delete,
            "leave": lambda _: self._settle(),
            "undo": self._undo,
            "slip": lambda name: setattr(self, "slip", choice(name, self.pad.SLIPS)),
        }

    def change(self, log: Log) -> None:
        self.earlier.append(self.log)
        self.log = log
        self._settle()

    def _settle(self) -> None:
        self.chosen, self.inserting, self.slip, self.pad.picks = None, False, None, []

    def _press(self, act: str, value: str) -> None:
        self.slip = None
        if self.shown.state.end:
            raise BadInput("refusal.over")
        if entry := self.pad.press(act, value, self.shown):
            replaces = self.mending is not None and not self.inserting
            self.change(self.log.spliced(len(self.shown.entries), int(replaces), entry))

    def _choose(self, index: str) -> None:
        """An entry after the first illegal one cannot be shown on the table, so that one is mended first."""
        chosen = number(index, range(len(self.log.entries)))
        self._settle()
        self.chosen = chosen if chosen < self.log.legal_count else None

    def _delete(self, _: str) -> None:
        if self.mending is not None:
            self.change(self.log.spliced(self.mending, 1))

    def _undo(self, _: str) -> None:
        """Take back a half-made entry, or else the last change. After a reload, that is the last entry."""
        if not self.pad.picks:
            if self.earlier:
                self.log = self.earlier.pop()
            elif self.mending is not None and self.mending < len(self.log.entries) - 1:
                raise BadInput("table.nothing-to-undo")  # the last entry is out of sight, and would go unnoticed
            elif self.log.entries:
                self.log = self.log.upto(len(self.log.entries) - 1)
            else:
                raise BadInput("table.nothing-to-undo")
            self._settle()
        self.pad.picks = []

    def label(self, index: int) -> str:
        return self.pad.label(self.log.entries[index], self.log.start.players)

    def lines(self) -> list[Line]:
        moments, numbers, names = self.log.replayed.moments, self.log.replayed.numbers, self.log.start.players
        movers = [names[moments[number].events[0].seat - 1] for number in numbers]
        return [
            Line(movers[index] if index < len(movers) else "", self.label(index), index >= len(movers))
            for index in range(len(self.log.entries))
        ]

    def remark(self) -> Remark:
        if self.slip:
            rule = self.pad.SLIPS[self.slip]
            return Remark(self.words("table.broke", rule=rule, text=rulebook.rule(rule, self.words).text), rule)
        refusal = self.log.replayed.refusal
        if refusal is None or not self.is_stuck:
            remark = self.pad.remark(self.shown)
            return remark._replace(text=f"{remark.text} ({remark.rule})")
        if not isinstance(refusal, Refusal):
            return Remark(explain_on_page(refusal, self.words))
        remark = on_refusal(refusal, self.words.at_table(self.log.start.players))
        return Remark(self.words("table.broke", rule=remark.rule, text=remark.text), remark.rule)
