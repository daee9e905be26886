"""One game of My games, and the fields that it is stored as. docs/storage.md describes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any, NamedTuple, Self

from birdtable.core import BadInput, Record
from birdtable.core.reading import as_list, as_mapping
from birdtable.core.storage import from_json, to_json
from birdtable.explorer.games.settings import read_seed
from birdtable.explorer.ui.stored import Fields, Format

FORMAT = Format("birdtable-play/2", earlier={"birdtable-play/1": dict})
PAGES = ("play", "table")


def new_id() -> str:
    """A random id for a game. It starts with a letter, unlike the first format's ids, which were seeds."""
    return f"g{token_hex(4)}"


def game_key(game: str, id: str) -> str:
    return f"{game}/game-{id}"


class Listing(NamedTuple):
    """What is known of a stored game without replaying it. Its text may turn out to be unreadable."""

    key: str
    game: str
    id: str
    page: str
    seed: int | None
    changed: int

    @classmethod
    def of(cls, key: str, fields: Fields) -> Self:
        game, _, name = key.partition("/")
        id, record, changed = name.removeprefix("game-"), fields.get("record"), fields.get("changed")
        seed = read_seed(record.get("seed")) if isinstance(record, dict) else read_seed(id)
        page = fields["page"] if fields.get("page") in PAGES else "play"
        return cls(key, game, id, page, seed, changed if type(changed) is int and 0 <= changed < 10**14 else 0)

    @property
    def route(self) -> str:
        """The page that resumes it, when given `?game=ID`."""
        return f"/{self.game}/{self.page}"


@dataclass(frozen=True)
class SavedGame:
    """Make a changed one with `dataclasses.replace`, which keeps its id."""

    record: Record
    page: str = "play"  # the page that resumes it, one of `PAGES`
    id: str = field(default_factory=new_id)
    cursor: int | None = None  # the move on show; None for the last
    lines: tuple[Record, ...] = ()  # other ways in which the same deal was played
    notes: Mapping[str, Any] = field(default_factory=dict)  # whatever else its page needs, as JSON
    changed: int = 0  # milliseconds since 1970, set by `Library.keep`; 0 if not known

    @classmethod
    def of(cls, key: str, fields: Fields) -> Self:
        """Raises `BadInput` unless the fields hold a game that replays."""
        listing = Listing.of(key, fields)
        record, *lines = map(from_json, (fields.get("record"), *as_list(fields.get("lines"), "")))
        is_one_game = all(line.game == record.game and len(line.players) == len(record.players) for line in lines)
        if not is_one_game or key != game_key(record.game, listing.id):
            raise BadInput("play.garbled")
        cursor = fields["cursor"] if type(fields.get("cursor")) is int else None
        notes = as_mapping(fields.get("notes", {}), "")
        return cls(record, listing.page, listing.id, cursor, tuple(lines), notes, listing.changed)

    @property
    def key(self) -> str:
        return game_key(self.record.game, self.id)

    @property
    def is_score(self) -> bool:
        """Whether only the score of a real table was kept. Its record then has stand-in cards and no moves."""
        return "score" in self.notes

    @property
    def is_continued(self) -> bool:
        """Whether another game of a real table has gone on from this one's cards."""
        return self.notes.get("continued") is True

    def fields(self) -> Fields:
        records = {"record": to_json(self.record), "lines": [to_json(line) for line in self.lines]}
        return {"page": self.page, "changed": self.changed, "cursor": self.cursor, **records, "notes": dict(self.notes)}
