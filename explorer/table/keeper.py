"""Keeping the real-table page's games in the browser. docs/storage.md describes the formats.

A game with cards goes into My games. A score alone is no record, so it is kept beside them under a key of its own.
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from birdtable.core import BadInput, Record
from birdtable.core.reading import as_list, as_mapping, as_names, as_text
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.saved_game import SavedGame
from birdtable.explorer.table.following import Following
from birdtable.explorer.table.games import TABLE_GAMES
from birdtable.explorer.table.log import Log
from birdtable.explorer.ui.stored import Format, Stored
from birdtable.explorer.ui.words import Words

SCORE_FORMAT = Format("birdtable-score/1")
LAYOUT_FORMAT = Format("birdtable-layout/1")


def _texts(value: object) -> tuple[str, ...]:
    return tuple(as_text(text, "") for text in as_list(value, ""))


class Keeper:
    def __init__(self, game: str, words: Words, stored: Stored) -> None:
        self.game, self.words, self.library = game, words, Library(stored)
        self.stored = stored

    def _score_key(self, id: str) -> str:
        return f"{self.game}/score-{id}"

    def load(self, id: str) -> Following:
        """Raises `BadInput` if there is no such game, or if it cannot be read."""
        kinds = TABLE_GAMES[self.game]
        if saved := self.library.find(self.game, id):
            pad = kinds.pad(self.words)
            return Following(id, pad, Log.of(pad, saved.record, _texts(saved.notes.get("waiting", []))))
        sheet = self.stored.read(self._score_key(id), SCORE_FORMAT)
        if not sheet or not kinds.score_pad:
            raise BadInput("table.not-here")
        setup, rules = as_mapping(sheet.get("setup"), ""), as_mapping(sheet.get("rules"), "")
        start, pad = Record(self.game, as_names(sheet.get("players")), setup, rules), kinds.score_pad(self.words)
        pad.first_state(start)
        return Following(id, pad, Log(pad, start, _texts(sheet.get("faces"))))

    def keep(self, id: str, log: Log, continued: bool = False) -> None:
        """A game is `continued` when another goes on from its cards. It is then no longer offered for resuming."""
        is_over = continued or bool(log.state.end)
        if log.kind.keeps_record:
            notes = {"waiting": list(log.waiting), "continued": continued}
            saved = self.library.find(self.game, id) or SavedGame(log.record, "table", id)
            self.library.keep(replace(saved, record=log.record, cursor=None, notes=notes), is_over)
        else:
            start = {"players": log.start.players, "rules": log.start.rules, "setup": log.start.setup}
            fields = {"changed": round(1000 * time.time()), **start, "faces": log.entries}
            self.stored.write(self._score_key(id), SCORE_FORMAT, fields)

    def delete_score(self, id: str) -> None:
        self.stored.pop(self._score_key(id), None)

    def recent(self) -> Iterator[Following]:
        """Each unfinished game with cards and each score, the latest first."""
        dated = [(listing.changed, listing.id) for listing in self.library.listed(self.game, "table")]
        for key, text in self.stored.items():
            if key.startswith(self._score_key("")) and (sheet := SCORE_FORMAT.read(text)):
                changed = sheet.get("changed")
                dated.append((changed if isinstance(changed, int) else 0, key.removeprefix(self._score_key(""))))
        for _, id in sorted(dated, reverse=True):
            with suppress(BadInput):
                saved, game = self.library.find(self.game, id), self.load(id)
                if saved is None or not (game.log.state.end or saved.notes.get("continued")):
                    yield game

    def layout(self, page: str) -> Mapping[str, Any]:
        """What `keep_layout` was last given for a page."""
        return self.stored.read(f"{self.game}/layout-{page}", LAYOUT_FORMAT)

    def keep_layout(self, page: str, **fields: object) -> None:
        self.stored.write(f"{self.game}/layout-{page}", LAYOUT_FORMAT, fields)
