"""Keeping only the score of What's Up: one tap a turn, for the face that showed.

The engine makes every ruling, on a table of stand-in cards. They are no real cards, so there is nothing to review.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from markupsafe import Markup

from birdtable.core import BadInput, Moment, Record, observe, position, step
from birdtable.core.engine import rules_for
from birdtable.core.reading import as_mapping, as_names
from birdtable.core.wire import State
from birdtable.core.wire.cards import BACKS, DEALT, FACES, Card
from birdtable.core.wire.setup import start_without_table
from birdtable.core.wire.unknown import spare_pairs
from birdtable.explorer.games.coach import Remark
from birdtable.explorer.games.history import read_texts
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.wire.board import Board
from birdtable.explorer.table.layout import Layout
from birdtable.explorer.table.pad import Entered, Pad, Parts
from birdtable.explorer.table.wire.pad import FAULTS, other_endings, standings
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import choice
from birdtable.explorer.ui.stored import Format, Latest, Stored

FIRST_FORMAT = Format("birdtable-score/1")
FIRST_SCORES = Latest("wire/score-", 1000)
"""Scores were once kept apart from My games, under these keys."""
_CASES_ABOUT_THE_CARD = ("was-showing", "same-card", "backs")


def with_stand_ins(start: Record) -> Record:
    """A position with any cards on the table that its flocks leave over. Raises `BadInput` if there can be none."""
    players = len(start.players)
    held = start_without_table(rules_for("wire", players, start.rules), players, start.setup).taken
    spare = spare_pairs(held, Random(0))
    if spare is None:
        raise BadInput("table.wire.cannot-fill")
    table = {place: face for place, (face, _) in zip(DEALT, spare, strict=False)}
    record = replace(start, setup={**start.setup, "table": table, "seen": []})
    position(record)
    return record


def take_first_scores(stored: Stored) -> Iterator[Session]:
    """Each score of the first format as a game, which the caller must keep: its old key is deleted."""
    for key in [key for key in stored if key.startswith(FIRST_SCORES.kind)]:
        with suppress(BadInput):  # what cannot be read stays where it is
            yield _read_first_format(key.removeprefix(FIRST_SCORES.kind), stored.read(key, FIRST_FORMAT))
            del stored[key]


def _read_first_format(id: str, fields: Mapping[str, Any]) -> Session:
    setup, rules = as_mapping(fields.get("setup"), ""), as_mapping(fields.get("rules"), "")
    session = Session(with_stand_ins(Record("wire", as_names(fields.get("players")), setup, rules)), "table")
    session.id, session.waiting, session.notes["score"] = id, read_texts(fields.get("faces")), True
    return session


class ScorePad(Pad):
    """The keys of a game in which only the score is kept. Each entry is the face that showed."""

    FAULTS = FAULTS
    has_cards = False

    def first_record(self, layout: Layout) -> Record:
        return with_stand_ins(layout.record())

    def moments_of(self, state: State, entry: str) -> list[Moment]:
        if entry not in FACES:
            raise BadInput("page.nonsense")
        place = next(iter(state.table))
        rigged = state.with_table(state.table | {place: Card(BACKS[entry][0], entry)})
        rigged = rigged._replace(rules=state.rules._replace(placement="fixed"))
        return [Moment(entry, *step(rigged, f"flip {place}"))]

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
