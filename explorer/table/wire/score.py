"""Keeping only the score of What's Up: one tap a turn, for the face that showed.

The engine makes every ruling, on a table of stand-in cards. They are no real cards, so there is nothing to review.
"""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from birdtable.core import Moment, Record, observe
from birdtable.core.wire import State
from birdtable.core.wire.cards import FACES
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.games.wire.board import Board
from birdtable.explorer.games.wire.stand_ins import flip_showing, with_stand_ins
from birdtable.explorer.table.layout import Layout
from birdtable.explorer.table.pad import Entered, Pad, Parts
from birdtable.explorer.table.wire.pad import FAULTS, other_endings, standings
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import choice

_CASES_ABOUT_THE_CARD = ("was-showing", "same-card", "backs")


class ScorePad(Pad):
    """The keys of a game in which only the score is kept. Each entry is the face that showed."""

    FAULTS = FAULTS
    has_cards = False

    def first_record(self, layout: Layout) -> Record:
        return with_stand_ins(layout.record())

    def moments_of(self, state: State, entry: str) -> list[Moment]:
        return [flip_showing(state, entry)]

    def untapped_move(self, state: State) -> None:
        return None

    def entries_of(self, moments: Sequence[Moment]) -> list[str]:
        return []

    def press(self, act: str, value: str, game: Entered) -> str | None:
        return choice(value, FACES) if act == "face" else None

    def label(self, entry: str, names: Sequence[str]) -> str:
        return self.words(f"game.face.{entry}") if entry in FACES else entry

    def remark(self, game: Entered) -> Remark:
        remark = super().remark(game)
        return remark._replace(case=None) if remark.case in _CASES_ABOUT_THE_CARD else remark

    def latest_setup(self, game: Entered) -> dict[str, Any]:
        return super().latest_setup(game) | {"table": {}, "seen": []}

    def parts(self, game: Entered, odds: bool) -> Parts:
        words, names, view = self.words, game.names, observe(game.state)
        wires = Board(view, game.moments[-1].events, ("wires",)).html(words.at_table(names))
        prompt = words("table.wire.score-face", seat=names[(view.next or 1) - 1])
        keys = render("table/wire/keys", words, faces=FACES, picks=[], lifted=None, hint="")
        return Parts(standings(view, words), other_endings(view, words), wires, prompt, keys, Markup())
