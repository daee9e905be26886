"""Keeping only the score of What's Up: one tap a turn, for the face that showed.

The engine makes every ruling, on a table of stand-in cards. They are no real cards, so there is no record to review.
"""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import BadInput, Moment, Record, observe, step
from birdtable.core.engine import rules_for
from birdtable.core.wire import State
from birdtable.core.wire.cards import BACKS, DEALT, DECK, FACES, INDEX, PLACES, UNSEEN, Card
from birdtable.core.wire.setup import check_not_ended, start_without_table
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.games.wire import views
from birdtable.explorer.table.log import Log
from birdtable.explorer.table.pad import Pad, Parts
from birdtable.explorer.table.wire.pad import SLIPS, other_endings, standings
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import choice

_STAND_IN = Card(FACES[0], UNSEEN)
_CASES_ABOUT_THE_CARD = ("was-showing", "same-card", "backs")


class ScorePad(Pad):
    """An entry is a face."""

    SLIPS = SLIPS
    keeps_record = False

    def first_state(self, start: Record) -> State:
        players = len(start.players)
        rules = rules_for("wire", players, start.rules)._replace(placement="fixed")
        state = start_without_table(rules, players, start.setup)
        lying = DEALT[: max(0, len(DECK) - len(state.taken))]
        state = state._replace(slots=tuple(_STAND_IN if place in lying else None for place in PLACES))
        check_not_ended(state)
        return state

    def enter(self, state: State, entry: str) -> Moment:
        if entry not in FACES:
            raise BadInput("page.nonsense")
        place, slots = next(iter(state.table)), list(state.slots)
        slots[INDEX[place]] = Card(BACKS[entry][0], entry)
        return Moment(entry, *step(state._replace(slots=tuple(slots)), f"flip {place}"))

    def untapped_move(self, state: State) -> None:
        return None

    def entry_of(self, moment: Moment) -> str:
        return moment.move

    def press(self, act: str, value: str, log: Log) -> str | None:
        return choice(value, FACES) if act == "face" else None

    def label(self, entry: str, names: Sequence[str]) -> str:
        return self.words(f"game.face.{entry}") if entry in FACES else entry

    def remark(self, log: Log) -> Remark:
        remark = super().remark(log)
        return remark._replace(case=None) if remark.case in _CASES_ABOUT_THE_CARD else remark

    def lying(self, log: Log) -> dict[str, Any]:
        return super().lying(log) | {"table": {}, "seen": []}

    def parts(self, log: Log, odds: bool) -> Parts:
        words, names, view = self.words, log.start.players, observe(log.state)
        wires = views.wires(view, names, words, log.replayed.moments[-1].events)
        prompt = words("table.wire.score-face", seat=names[(view.next or 1) - 1])
        keys = render("table/wire/keys", words, faces=FACES, picks=[], lifted=None, hint="")
        return Parts(standings(view, words), other_endings(view, words), wires, prompt, keys, Markup())
