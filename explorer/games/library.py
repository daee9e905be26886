"""My games: the games that a browser keeps, as plain data for any screen whose `storage` is `STORAGE`.

Each game has a key of its own and there is no shared list, so two tabs cannot lose each other's games.
No game is ever dropped to make room. docs/storage.md describes the format.

>>> from birdtable.core import deal
>>> library = Library({})
>>> saved = library.keep(SavedGame(deal("wire", ["Ada", "Bo"]), page="table"))
>>> Library(library.changes).find("wire", saved.id).record.players
('Ada', 'Bo')
"""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any, NamedTuple

from birdtable.core import BadInput, Record, position
from birdtable.core.engine import GAMES
from birdtable.core.reading import as_list, as_mapping
from birdtable.core.storage import from_json, to_json
from birdtable.explorer.games.settings import read_seed

STORAGE = "play"
FORMAT = "birdtable-play/2"
FIRST_FORMAT = "birdtable-play/1"
RESUME_KEY, RESUME_FORMAT = "resume", "birdtable-resume/1"
PAGES = ("play", "table")
_GAME_KEY = re.compile(r"(?P<game>[a-z]+)/(game|unreadable)-[\w-]{1,40}")


def new_id() -> str:
    """It starts with a letter, so it is never one of the first format's ids, which were seeds."""
    return f"g{token_hex(4)}"


@dataclass(frozen=True)
class SavedGame:
    """One game. Make a changed one with `dataclasses.replace`, which keeps its id."""

    record: Record
    page: str = "play"  # the page that resumes it, one of `PAGES`
    id: str = field(default_factory=new_id)
    cursor: int | None = None  # the move on show; None for the last
    lines: tuple[Record, ...] = ()  # other ways in which the same deal was played
    notes: Mapping[str, Any] = field(default_factory=dict)  # whatever else its page needs, as JSON
    changed: int = 0  # milliseconds since 1970, set by `Library.keep`; 0 if not known

    @property
    def key(self) -> str:
        return f"{self.record.game}/game-{self.id}"


class Listing(NamedTuple):
    """What is known of a stored game without replaying it. Its text may turn out to be unreadable."""

    key: str
    game: str
    id: str
    page: str
    seed: int | None
    changed: int

    @property
    def route(self) -> str:
        """The page that resumes it, when given `?game=ID`."""
        return f"/{self.game}/{self.page}"


class Library:
    """What the browser holds, and what is to be written there: give `changes` to `Scene.store`.

    Make a new one in each `Screen.open`. Keys that are not games are left alone.
    """

    def __init__(self, stored: Mapping[str, str | None]) -> None:
        self.texts = {key: text for key, text in stored.items() if isinstance(text, str)}
        self.changes: dict[str, str | None] = {}
        self._entries = {key: _object(text) for key, text in self.texts.items() if _is_game_key(key)}
        self._loaded: dict[str, SavedGame] = {}

    def listed(self, game: str = "", page: str = "") -> list[Listing]:
        """The games, the one that changed last first. An empty `game` or `page` means any."""
        found = [_listing(key, entry) for key, entry in self._entries.items()]
        wanted = [each for each in found if game in ("", each.game) and page in ("", each.page)]
        undated = [f"{name}/game-{seed}" for name in GAMES for seed in self._index_list(name)]
        order = {key: place for place, key in enumerate(undated)}
        return sorted(wanted, key=lambda each: (-each.changed, order.get(each.key, len(order)), each.key))

    def load(self, key: str) -> SavedGame:
        """The game under a key. Raises `BadInput` if there is none, or if it cannot be read; its text stays."""
        if key not in self._loaded:
            try:
                self._loaded[key] = _saved_game(key, self._entries.get(key, {}))
            except BadInput:
                raise BadInput("play.garbled") from None
        return self._loaded[key]

    def find(self, game: str, id: str) -> SavedGame | None:
        """The game with an id, which may come from an address. Raises `BadInput` if it cannot be read."""
        key = f"{game}/game-{id}"
        return self.load(key) if key in self._entries else None

    def keep(self, saved: SavedGame, is_over: bool | None = None) -> SavedGame:
        """Store a game, and return it with its date. Only a change to its record or its lines renews the date.

        A caller that knows whether the game `is_over` spares a replay.
        """
        before = self._entries.get(saved.key, {})
        content = {"record": to_json(saved.record), "lines": [to_json(line) for line in saved.lines]}
        changed = _whole_number(before.get("changed"))
        if any(before.get(name) != value for name, value in content.items()):
            newest = max((_whole_number(entry.get("changed")) for entry in self._entries.values()), default=0)
            changed = max(round(1000 * time.time()), newest + 1)
        if is_over is None:
            is_over = bool(position(saved.record).end)
        about = {"format": FORMAT, "page": saved.page, "changed": changed, "over": is_over, "cursor": saved.cursor}
        self._entries[saved.key] = {**about, **content, "notes": dict(saved.notes)}
        self._loaded[saved.key] = replace(saved, changed=changed)
        self._write(saved.key, json.dumps(self._entries[saved.key], ensure_ascii=False))
        self._write_resume()
        return self._loaded[saved.key]

    def delete(self, key: str) -> None:
        if self._entries.pop(key, None) is not None:
            self._loaded.pop(key, None)
            self._write(key, None)
            self._write_resume()

    def restore(self, key: str, text: str) -> None:
        """Put back a deleted game, exactly as `texts` had it."""
        self._entries[key] = _object(text)
        self._loaded.pop(key, None)
        self._write(key, text)
        self._write_resume()

    def aids(self, game: str) -> Mapping[str, Any]:
        """The aids that were chosen on a game's play page."""
        aids = self._index(game).get("aids")
        return aids if isinstance(aids, dict) else {}

    def choose_aids(self, game: str, **aids: object) -> None:
        index = {"format": FIRST_FORMAT, "recent": self._index_list(game), "aids": {**self.aids(game), **aids}}
        self._write(f"{game}/index", json.dumps(index))

    def _index(self, game: str) -> Mapping[str, Any]:
        return _object(self.texts.get(f"{game}/index", "{}"))

    def _index_list(self, game: str) -> list[Any]:
        """The seeds of the first format's games, the latest first. Those games have no date."""
        recent = self._index(game).get("recent")
        return recent if isinstance(recent, list) else []

    def _write(self, key: str, text: str | None) -> None:
        if text is None:
            self.changes = {key: None, **self.changes} | {key: None}  # first, so that a full storage gets its room
            self.texts.pop(key, None)
        else:
            self.changes[key] = self.texts[key] = text

    def _write_resume(self) -> None:
        """Sum up the latest game that is begun and not over, for a page that has no Python."""
        self.changes.pop(RESUME_KEY, None)  # written last, so that a full storage takes the games first
        for listing in self.listed():
            if record := self._unfinished(listing.key):
                where = {"game": listing.game, "route": listing.route, "query": {"game": listing.id}}
                what = {"players": record.players, "title": record.title, "moves": len(record.moves)}
                summary = {"format": RESUME_FORMAT, **where, **what, "changed": listing.changed}
                return self._write(RESUME_KEY, json.dumps(summary, ensure_ascii=False))
        return self._write(RESUME_KEY, None)

    def _unfinished(self, key: str) -> Record | None:
        entry = self._entries[key]
        if entry.get("over") is True:
            return None
        try:
            record = self.load(key).record
        except BadInput:
            return None
        is_over = "over" not in entry and position(record).end
        return record if record.moves and not is_over else None


def _is_game_key(key: str) -> bool:
    match = _GAME_KEY.fullmatch(key)
    return match is not None and match["game"] in GAMES


def _object(text: str) -> dict[str, Any]:
    """The JSON object in some text, or an empty one."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def _whole_number(value: object) -> int:
    return value if type(value) is int and 0 <= value < 10**14 else 0


def _listing(key: str, entry: Mapping[str, Any]) -> Listing:
    game, _, name = key.partition("/")
    id, record = name.removeprefix("game-"), entry.get("record")
    seed = read_seed(record.get("seed")) if isinstance(record, dict) else read_seed(id)
    page = entry["page"] if entry.get("page") in PAGES else "play"
    return Listing(key, game, id, page, seed, _whole_number(entry.get("changed")))


def _saved_game(key: str, entry: Mapping[str, Any]) -> SavedGame:
    listing = _listing(key, entry)
    if entry.get("format") not in (FIRST_FORMAT, FORMAT) or key != f"{listing.game}/game-{listing.id}":
        raise BadInput("play.garbled")
    record, *lines = map(from_json, (entry.get("record"), *as_list(entry.get("lines"), "")))
    if any(line.game != listing.game or len(line.players) != len(record.players) for line in (record, *lines)):
        raise BadInput("play.garbled")
    cursor = entry["cursor"] if type(entry.get("cursor")) is int else None
    notes = as_mapping(entry.get("notes", {}), "")
    return SavedGame(record, listing.page, listing.id, cursor, tuple(lines), notes, listing.changed)
