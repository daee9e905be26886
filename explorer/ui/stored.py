"""What a browser keeps for a screen: texts by key, each a JSON object in a versioned format.

docs/storage.md lists the keys and the formats. storage.js is the browser's side.

>>> SCORE = Format("score/2", earlier={"score/1": lambda old: {"points": old["wins"]}})
>>> stored = Stored({"best": '{"format": "score/1", "wins": 3}'})
>>> stored.read("best", SCORE)
{'points': 3}
>>> stored.write("best", SCORE, {"points": 4})
>>> stored.take_changes()
{'best': '{"format": "score/2", "points": 4}'}
"""

import json
from collections import UserDict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import crc32

Fields = dict[str, Any]


@dataclass(frozen=True)
class Format:
    """`earlier` has, by each earlier format's name, the function that turns its fields into this one's."""

    name: str
    earlier: Mapping[str, Callable[[Fields], Fields]] = field(default_factory=dict)

    def read(self, text: str) -> Fields | None:
        """The fields of some text; None if it is garbled, or in another or a later format."""
        try:
            fields = json.loads(text)
            name = fields.pop("format")
            return fields if name == self.name else self.earlier[name](fields)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return None

    def write(self, fields: Mapping[str, Any]) -> str:
        return json.dumps({"format": self.name, **fields}, ensure_ascii=False)


class Latest(NamedTuple):
    """Asks the browser for the values of one kind that changed last, by their field `changed`."""

    kind: str  # their keys, up to the dash before the id: "wire/game-"
    most: int
    label: str = ""  # only those that have it; `labelsOf` in storage.js gives a value its labels
    last_label: str = ""  # or any label from `label` to this one, in the order of the alphabet
    before: int | None = None  # only those that changed before this
    without: str = ""  # only those for which nothing is kept under this text followed by their key
    is_counted: bool = False  # whether `Stored.unsent` is to tell how many more there are


Want = str | Latest
"""A key; or a text that ends in "/", or is empty, for all the keys that begin with it; or a `Latest`."""


class Stored(UserDict[str, str]):
    """The texts that the browser has sent, with the screen's changes, which the host takes back to the browser.

    It holds at least what the screen wants, and may hold more.
    """

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.replace(texts or {})

    def replace(self, texts: Mapping[str, str], answered: Mapping[Want, int] | None = None) -> None:
        """Take up what the browser sent. `answered` has each want that it answers, with the count for `unsent`."""
        self.data, self._answered = dict(texts), dict(answered or {})
        self._changes: dict[str, str | None] = {}

    def __setitem__(self, key: str, text: str) -> None:
        if self.data.get(key) != text:
            self.data[key] = self._changes[key] = text

    def __delitem__(self, key: str) -> None:
        del self.data[key]
        self._changes[key] = None

    def read(self, key: str, format: Format) -> Fields:
        """The fields under a key; empty if there are none, or if they cannot be read."""
        return format.read(self.get(key, "")) or {}

    def write(self, key: str, format: Format, fields: Mapping[str, Any]) -> None:
        """Text that cannot be read is not lost: it moves to a key under `unreadable/`."""
        if (before := self.get(key)) and format.read(before) is None:
            self[f"unreadable/{key} {crc32(before.encode(errors='replace')):08x}"] = before
        self[key] = format.write(fields)

    def take_changes(self) -> dict[str, str | None]:
        """What has changed since this was last called. A deleted key has None."""
        changes, self._changes = self._changes, {}
        return changes

    def has_all(self, wants: Iterable[Want]) -> bool:
        return all(want in self._answered or want in self.data for want in wants)

    def unsent(self, want: Latest) -> int:
        """How many more the browser has that fit a counted want."""
        return self._answered.get(want, 0)

    def ask_again(self, want: Latest) -> None:
        """Have the browser answer a want anew, when the screen has used up its answer."""
        self._answered.pop(want, None)
