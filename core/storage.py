"""Reading and writing records in the formats `birdtable/1` and `birdtable/2`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from birdtable.core import strict_json
from birdtable.core.engine import GAMES, game_name, rules_for
from birdtable.core.game import BadInput
from birdtable.core.reading import as_list, as_mapping, as_names, as_text, quote, required, word
from birdtable.core.record import MOST_MOVES, Record, replay

VERSIONS = {"birdtable/1": 1, "birdtable/2": 2}
MOST_BYTES = 2**20
_KEYS = ("format", "game", "title", "players", "rules", "setup", "moves", "captions")


def load(path: str | PathLike[str]) -> Record:
    """The record in a file. Raises `BadInput` unless it replays to its last move."""
    return loads(read_start(path, MOST_BYTES + 1))


def read_start(path: str | PathLike[str], size: int) -> bytes:
    """At most so many bytes of a user's file. Raises `BadInput` if it cannot be read."""
    try:
        with Path(path).open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise BadInput("record.no-file") from None
    except OSError as error:
        reason = "record.folder" if isinstance(error, IsADirectoryError) else "record.unreadable"
        raise BadInput(reason, cause=error.strerror) from None


def loads(data: bytes | str) -> Record:
    """The record in some JSON. Raises `BadInput` unless it replays to its last move."""
    data = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    if len(data) > MOST_BYTES:
        raise BadInput("record.too-big")
    return from_json(strict_json.read(data))


def dumps(record: Record) -> str:
    """A record as JSON, a line for each key."""
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in to_json(record).items())
    return "{" + ",\n ".join(lines) + "}\n"


def to_json(record: Record) -> dict[str, Any]:
    """A record as plain data, in `birdtable/1` wherever that suffices."""
    name, setup = "birdtable/2", dict(record.setup)
    if older := _in_version_1(record):
        name, record, setup = "birdtable/1", older, {**older.setup, **record.unread_setup}
    captions = {str(number): text for number, text in sorted(record.captions.items())}
    return {
        "format": name,
        "game": record.game,
        **({"title": record.title} if record.title else {}),
        "players": list(record.players),
        "rules": dict(record.rules),
        "setup": setup,
        "moves": list(record.moves),
        **({"captions": captions} if captions else {}),
        **record.extra,
    }


def from_json(data: object) -> Record:
    """The record in some plain data. One of our own keys that is null counts as left out."""
    strict_json.check(data)
    fields = {key: value for key, value in as_mapping(data, "").items() if value is not None or key not in _KEYS}
    version = _version(required(fields, "format"))
    game = game_name(required(fields, "game"), "game")
    moves = as_list(fields.get("moves", []), "moves")
    if len(moves) > MOST_MOVES:
        raise BadInput("record.too-many-moves", "moves", found=len(moves), most=MOST_MOVES)
    record = Record(
        game,
        as_names(required(fields, "players")),
        as_mapping(required(fields, "setup"), "setup"),
        as_mapping(fields.get("rules", {}), "rules"),
        tuple(move if isinstance(move, str) else quote(move) for move in moves),
        as_text(fields.get("title", ""), "title"),
        _captions(as_mapping(fields.get("captions", {}), "captions")),
        {key: value for key, value in fields.items() if key not in _KEYS},
    )
    if version == 1:
        return _tidy(_read_as_version_1(record))
    replay(record)
    record = _tidy(record)
    return _in_version_1(record) or record


def _in_version_1(record: Record) -> Record | None:
    """The same game as `birdtable/1` writes it, or None if it needs `birdtable/2`."""
    players = len(record.players)
    try:
        rules = rules_for(record.game, players, record.rules)
        older = GAMES[record.game].in_version_1(rules, players, record.setup, record.moves)
    except BadInput:  # a bad record is written as it is, and refused when it is read
        return record
    return replace(record, setup=older[0], moves=older[1]) if older else None


def _read_as_version_1(written: Record) -> Record:
    """The record, if it has a whole deal and no unknown card, and replays."""
    game, players = GAMES[written.game], len(written.players)
    unread = {key: value for key, value in written.setup.items() if key in game.POSITION_KEYS}
    setup = {key: value for key, value in written.setup.items() if key not in unread}
    record = replace(written, setup=setup, unread_setup=unread)
    try:
        game.check_deal(rules_for(record.game, players, record.rules), players, setup)
        for number, move in enumerate(record.moves, 1):
            try:
                game.parse(move, version=1)
            except BadInput as error:
                replay(record.upto(number - 1))  # an earlier fault is told first
                error.move = number
                raise
        replay(record)
    except BadInput as error:
        with suppress(BadInput):
            replay(written)
            error.advice = "record.needs-2"
        raise
    return record


def _tidy(record: Record) -> Record:
    """A valid record with its options, cards and moves in their standard spelling."""
    game = GAMES[record.game]
    in_force = game.read_rules(record.rules, len(record.players))
    rules = {key: _as_written(given, getattr(in_force, key)) for key, given in record.rules.items()}
    return replace(record, rules=rules, setup=game.tidy(record.setup), moves=tuple(map(game.parse, record.moves)))


def _as_written(given: Any, in_force: Any) -> Any:
    """An option in its standard spelling. Of a deck, that is just the counts that were given."""
    if isinstance(given, Mapping):
        return {word(card): int(count) for card, count in given.items()}
    return list(in_force) if isinstance(in_force, tuple) else in_force


def _version(value: object) -> int:
    name = as_text(value, "format").strip().lower()
    if name in VERSIONS:
        return VERSIONS[name]
    reason = "record.newer" if re.fullmatch(r"birdtable/[1-9][0-9]*", name) else "record.format"
    raise BadInput(reason, "format", value=quote(value), wanted=max(VERSIONS))


def _captions(given: Mapping[str, Any]) -> dict[int, str]:
    captions = {}
    for key, text in given.items():
        if not re.fullmatch("[0-9]{1,5}", key.strip()):
            raise BadInput("record.caption-key", "captions", value=quote(key))
        if int(key) in captions:
            raise BadInput("record.key-twice", "captions", value=quote(key))
        captions[int(key)] = as_text(text, f"captions.{int(key)}")
    return captions
