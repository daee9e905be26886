"""The entries of a game at a real table: tapping in the next one, and mending an earlier one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from birdtable.core import BadInput, Record, Refusal
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark, on_refusal
from birdtable.explorer.games.session import Session
from birdtable.explorer.table.pad import Entered, Pad
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.presses import Acts, choice, number

PAD_ACTS = ("place", "face", "any-face", "die", "flick", "power", "answer")


class Line(NamedTuple):
    """An entry in the list of entries."""

    who: str  # empty for one that waits
    label: str
    waits: bool


class Entries:
    """The legal entries are the session's moves. Those from the first illegal one on wait until it is mended.

    A score has no real cards to make moves with, so its session keeps all its entries as waiting.
    """

    def __init__(self, session: Session, pad: Pad) -> None:
        self.session, self.pad, self.words = session, pad, pad.words
        self._read_session()

    def _read_session(self, earlier: Entered | None = None) -> None:
        session = self.session
        self.texts = (*self.pad.entries_of(session.moments), *session.waiting)
        self.game = self.pad.enter(session.record, self.texts, earlier)
        state = self.game.state  # for My games: the record stops at the last entry, and a score's before the first
        session.notes["standing"] = {"next": state.next, "winners": list(state.winners)}
        if not self.pad.has_cards:
            session.notes["score"] = True
        self._stop_mending()

    def _stop_mending(self) -> None:
        self.chosen: int | None = None  # the index of an entry that was chosen for mending
        self.inserting = False  # the next entry goes before the one that is being mended, and not in its place
        self.fault: str | None = None  # one of the pad's `FAULTS`, which someone has just reported
        self.pad.picks = []

    @property
    def waiting(self) -> Sequence[str]:
        return self.texts[len(self.game.entries) :]

    @property
    def mending(self) -> int | None:
        """The index of the entry that the next one replaces: the one chosen, or else the first that is not legal."""
        return len(self.game.entries) if self.is_stuck else self.chosen

    @property
    def is_stuck(self) -> bool:
        """Whether the entry on show is one that the rules refuse."""
        return self.chosen is None and bool(self.waiting)

    @property
    def shown(self) -> Entered:
        """The game up to where the next entry goes."""
        return self.game if self.chosen is None else self.pad.before(self.game, self.chosen)

    @property
    def doubtful_card(self) -> str | None:
        return self.pad.doubtful_card(self.game, self.waiting[0]) if self.is_stuck else None

    def acts(self) -> Acts:
        return {
            **{act: partial(self._press, act) for act in PAD_ACTS},
            "mend": self._choose,
            "insert": lambda _: setattr(self, "inserting", not self.inserting),
            "delete": self._delete,
            "leave": lambda _: self._stop_mending(),
            "undo": self._undo,
            "fault": lambda name: setattr(self, "fault", choice(name, self.pad.FAULTS)),
        }

    def rewrite(self, start: Record, texts: Sequence[str]) -> None:
        """Make the game anew from these entries, and from a record's players, rules and first cards."""
        game = self.pad.enter(start, texts, self.game)
        moves = tuple(moment.move for moment in game.moments[1:]) if self.pad.has_cards else ()
        record = replace(self.session.record, players=start.players, rules=start.rules, setup=start.setup, moves=moves)
        self.session.change(record, texts[len(game.entries) :] if self.pad.has_cards else texts)
        self._read_session(game)

    def _splice(self, index: int, removed: int, *added: str) -> None:
        """Replaces `removed` entries from `index` on with the `added` ones."""
        self.rewrite(self.session.record, (*self.texts[:index], *added, *self.texts[index + removed :]))

    def _press(self, act: str, value: str) -> None:
        self.fault, shown = None, self.shown
        if shown.state.end:
            raise BadInput("refusal.over")
        if entry := self.pad.press(act, value, shown):
            self._splice(len(shown.entries), int(self.mending is not None and not self.inserting), entry)

    def _choose(self, index: str) -> None:
        """An entry after the first illegal one cannot be shown on the table, so that one is mended first."""
        chosen = number(index, range(len(self.texts)))
        self._stop_mending()
        self.chosen = chosen if chosen < len(self.game.entries) else None

    def _delete(self, _: str) -> None:
        if self.mending is not None:
            self._splice(self.mending, 1)

    def _undo(self, _: str) -> None:
        """Take back a half-made entry, or else the last change."""
        if self.pad.picks:
            self.pad.picks = []
        elif self.session.history:
            self.session.revert()
            self._read_session()
        else:
            raise BadInput("table.nothing-to-undo")

    def label(self, index: int) -> str:
        return self.pad.label(self.texts[index], self.game.names)

    def lines(self) -> list[Line]:
        movers = [self.game.names[self.game.moments[number].events[0].seat - 1] for number in self.game.numbers]
        return [
            Line(movers[index] if index < len(movers) else "", self.label(index), index >= len(movers))
            for index in range(len(self.texts))
        ]

    def remark(self) -> Remark:
        if self.fault:
            rule = self.pad.FAULTS[self.fault]
            text = rulebook.rule(rule, self.words, self.session.record.rules).text
            return Remark(self.words("table.broke", rule=rule, text=text), rule)
        refusal = self.game.refusal
        if refusal is None or not self.is_stuck:
            return self.pad.remark(self.shown)
        if not isinstance(refusal, Refusal):
            return Remark(explain_on_page(refusal, self.words))
        remark = on_refusal(refusal, self.words.at_table(self.game.names))
        return Remark(self.words("table.broke", rule=remark.rule, text=remark.text), remark.rule)
