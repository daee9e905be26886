"""My games: the games that a browser keeps, for any screen whose `storage` is `STORAGE`.

Each game has a key of its own and there is no shared list, so two tabs cannot lose each other's games.
A screen has only the games that it wants: by their keys, or through `latest`.

>>> from birdtable.core import deal
>>> stored = Stored()
>>> saved = Library(stored).keep(SavedGame(deal("wire", ["Ada", "Bo"]), page="table"))
>>> Library(stored).find("wire", saved.id).record.players
('Ada', 'Bo')
"""

import re
import time
from dataclasses import replace
from functools import lru_cache

from birdtable.core import BadInput, position
from birdtable.core.engine import GAMES
from birdtable.explorer.games.saved_game import FORMAT, Listing, SavedGame, game_key
from birdtable.explorer.ui.stored import Fields, Format, Latest, Stored, Want

STORAGE = "play"
INDEX_FORMAT = Format("birdtable-play/1")
MISTAKES = "practice/"
"""Before a game's key, this gives the key of what practice keeps about that game."""
_GAME_KEY = re.compile(r"(?P<game>[a-z]+)/(game|unreadable)-[\w-]{1,40}")


def index_key(game: str) -> str:
    return f"{game}/index"


def latest(stored: Stored, game: str, most: int, label: str = "") -> list[Want]:
    """What a screen must want for `Library.listed` to begin with the latest games that have a label.

    A game's labels are "", "page PAGE", "seed SEED", and "over" or "unfinished PAGE".
    """
    return [Latest(game_key(game, ""), most, label), index_key(game), *_undated_keys(stored, game)[:most]]


class Library:
    """The games among what is stored. Other keys are left alone."""

    def __init__(self, stored: Stored) -> None:
        self.stored = stored

    def listed(self, game: str = "", page: str = "") -> list[Listing]:
        """The games, the one that changed last first. An empty `game` or `page` means any."""
        found = [_listing(key, text) for key, text in self.stored.items() if _is_game_key(key)]
        wanted = [each for each in found if game in ("", each.game) and page in ("", each.page)]
        undated = [key for name in GAMES for key in _undated_keys(self.stored, name)]
        order = {key: place for place, key in enumerate(undated)}
        return sorted(wanted, key=lambda each: (-each.changed, order.get(each.key, len(order)), each.key))

    def load(self, key: str) -> SavedGame:
        """The game under a key. Raises `BadInput` if there is none, or if it cannot be read; its text stays."""
        try:
            return _saved_game(key, self.stored.get(key, ""))
        except BadInput:
            raise BadInput("play.garbled") from None

    def find(self, game: str, id: str) -> SavedGame | None:
        """The game with an id, which may come from an address. Raises `BadInput` if it cannot be read."""
        key = game_key(game, id)
        return self.load(key) if key in self.stored else None

    def keep(self, saved: SavedGame, is_over: bool | None = None) -> SavedGame:
        """Store a game, and return it with its date. Only a change to its moves, cards or words renews the date.

        A caller that knows whether the game `is_over` spares a replay.
        """
        before, fields = self.stored.read(saved.key, FORMAT), saved.fields()
        changed = Listing.of(saved.key, before).changed
        if _content(before) != _content(fields):
            changed = max([round(1000 * time.time()), *(each.changed + 1 for each in self.listed()[:1])])
        if is_over is None:
            is_over = bool(position(saved.record).end)
        self.stored.write(saved.key, FORMAT, fields | {"changed": changed, "over": is_over})
        return replace(saved, changed=changed)

    def delete(self, key: str) -> dict[str, str]:
        """Returns the texts that went. To put the game back, update `stored` with them."""
        return {each: self.stored.pop(each) for each in (key, MISTAKES + key) if each in self.stored}


def _content(fields: Fields) -> tuple[object, ...]:
    """What a change to a stored game must touch to renew its date."""
    notes = fields.get("notes")
    return fields.get("record"), fields.get("lines"), isinstance(notes, dict) and notes.get("waiting")


def _is_game_key(key: str) -> bool:
    match = _GAME_KEY.fullmatch(key)
    return match is not None and match["game"] in GAMES


def _undated_keys(stored: Stored, game: str) -> list[str]:
    """The keys of the first format's games, the latest first."""
    seeds = stored.read(index_key(game), INDEX_FORMAT).get("recent")
    return [game_key(game, str(seed)) for seed in seeds] if isinstance(seeds, list) else []


@lru_cache(maxsize=256)
def _listing(key: str, text: str) -> Listing:
    return Listing.of(key, FORMAT.read(text) or {})


@lru_cache(maxsize=256)
def _saved_game(key: str, text: str) -> SavedGame:
    return SavedGame.of(key, FORMAT.read(text) or {})
