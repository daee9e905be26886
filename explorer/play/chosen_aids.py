"""The aids that were chosen on a game's play page. They are kept in that game's index."""

from collections.abc import Mapping
from typing import Any

from birdtable.explorer.games.library import INDEX_FORMAT, index_key
from birdtable.explorer.ui.stored import Stored


def read(stored: Stored, game: str) -> Mapping[str, Any]:
    aids = stored.read(index_key(game), INDEX_FORMAT).get("aids")
    return aids if isinstance(aids, dict) else {}


def change(stored: Stored, game: str, **aids: object) -> None:
    index = stored.read(index_key(game), INDEX_FORMAT)
    stored.write(index_key(game), INDEX_FORMAT, index | {"aids": {**read(stored, game), **aids}})
