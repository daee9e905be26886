"""Reading and writing records in the format `birdtable/1`."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from birdtable.core import strict_json
from birdtable.core.engine import GAMES, game_name
from birdtable.core.game import BadInput
from birdtable.core.reading import as_list, as_mapping, as_names, as_text, quote, required, word
from birdtable.core.record import MOST_MOVES, Record, replay

FORMAT = "birdtable/1"
MOST_BYTES = 2**20
_KEYS = ("format", "game", "title", "players", "rules", "setup", "moves", "captions")


def load(path: str | PathLike[str]) -> Record:
    """The record in a file. Raises `BadInput` unless it replays to its last move."""
    try:
        with Path(path).open("rb") as file:
            return loads(file.read(MOST_BYTES + 1))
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
    captions = {str(number): text for number, text in sorted(record.captions.items())}
    values = (FORMAT, record.game, record.title, list(record.players), dict(record.rules), dict(record.setup))
    known = dict(zip(_KEYS, (*values, list(record.moves), captions), strict=True))
    return {key: value for key, value in known.items() if value or key in ("rules", "moves")} | dict(record.extra)


def from_json(data: object) -> Record:
    strict_json.check(data)
    fields = {key: value for key, value in as_mapping(data, "").items() if value is not None or key not in _KEYS}
    _check_format(required(fields, "format"))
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
    replay(record)
    return _tidy(record)


def _tidy(record: Record) -> Record:
    """A good record in the one spelling that the rest of the program needs to know."""
    game = GAMES[record.game]
    rules = {
        key: word(value) if key in game.OPTIONS else {word(card): int(count) for card, count in value.items()}
        for key, value in record.rules.items()
    }
    return replace(record, rules=rules, setup=game.tidy(record.setup), moves=tuple(map(game.parse, record.moves)))


def _check_format(value: object) -> None:
    name = as_text(value, "format").strip().lower()
    if name != FORMAT:
        newer = re.fullmatch(r"birdtable/[1-9][0-9]*", name)
        raise BadInput("record.newer" if newer else "record.format", "format", value=quote(value), wanted=FORMAT)


def _captions(given: Mapping[str, Any]) -> dict[int, str]:
    captions = {}
    for key, text in given.items():
        if not re.fullmatch("[0-9]{1,5}", key.strip()):
            raise BadInput("record.caption-key", "captions", value=quote(key))
        if int(key) in captions:
            raise BadInput("record.key-twice", "captions", value=quote(key))
        captions[int(key)] = as_text(text, f"captions.{int(key)}")
    return captions
