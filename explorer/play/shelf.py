"""The games that a browser keeps, in the format `birdtable-play/1`: one under `game-SEED` each, and an `index`."""

import json
from collections.abc import Mapping
from typing import Any

from birdtable.core import BadInput
from birdtable.core.reading import as_list, as_mapping
from birdtable.core.storage import from_json, to_json
from birdtable.explorer.games.settings import read_seed
from birdtable.explorer.play.session import Session

FORMAT = "birdtable-play/1"
MOST_GAMES = 30


def _read(text: str) -> Mapping[str, Any]:
    try:
        entry = as_mapping(json.loads(text), "")
    except (ValueError, RecursionError):
        raise BadInput("play.garbled") from None
    if entry.get("format") != FORMAT:
        raise BadInput("play.garbled")
    return entry


class Shelf:
    """What the browser holds for one game's page, and what is to be written there."""

    def __init__(self, game: str, stored: Mapping[str, str]) -> None:
        self.game, self.stored = game, stored
        self.changes: dict[str, str | None] = {}
        try:
            index = _read(stored.get("index", ""))
            seeds, self.aids = as_list(index.get("recent"), ""), dict(as_mapping(index.get("aids"), ""))
        except BadInput:
            seeds, self.aids = [], {}
        kept = (read_seed(seed) for seed in (*seeds, *(key.removeprefix("game-") for key in stored)))
        self.recent = [seed for seed in dict.fromkeys(kept) if seed is not None and f"game-{seed}" in stored]

    def take(self, seed: int) -> Session | None:
        """The saved game with this seed. One that cannot be read is set aside, not written over."""
        text = self.stored.get(f"game-{seed}")
        if text is None:
            return None
        try:
            entry = _read(text)
            record, *lines = map(from_json, (entry.get("record"), *as_list(entry.get("lines"), "")))
            if any((line.game, line.players) != (self.game, record.players) for line in (record, *lines)):
                raise BadInput("play.garbled")
        except BadInput:
            self.changes[f"unreadable-{seed}"] = text
            raise BadInput("play.garbled") from None
        session = Session(record, lines)
        if type(entry.get("cursor")) is int:
            session.go_to(entry["cursor"])
        return session

    def put(self, session: Session) -> Mapping[str, str | None]:
        """All that the browser must write to keep this game, as the latest."""
        seed = session.settings.seed
        seeds = list(dict.fromkeys((seed, *self.recent)))
        self.recent = seeds[:MOST_GAMES]
        self.changes |= {f"game-{old}": None for old in seeds[MOST_GAMES:]}
        lines = [to_json(line) for line in session.lines]
        entry = {"format": FORMAT, "record": to_json(session.record), "cursor": session.cursor, "lines": lines}
        index = {"format": FORMAT, "recent": self.recent, "aids": self.aids}
        return self.changes | {f"game-{seed}": json.dumps(entry), "index": json.dumps(index)}
