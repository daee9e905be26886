"""Reading and writing records in the format `birdtable/1`."""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from birdtable.core.engine import GAMES, game_name
from birdtable.core.game import BadInput
from birdtable.core.reading import as_list, as_mapping, as_text, quote, required
from birdtable.core.record import MOST_MOVES, Record, replay

FORMAT = "birdtable/1"
MOST_BYTES = 2**20
MOST_DEPTH = 50
LONGEST_NAME = 60
_KEYS = ("format", "game", "title", "players", "rules", "setup", "moves", "captions")


def load(path: str | PathLike[str]) -> Record:
    """The record in a file. Raises `BadInput` unless it replays to its last move."""
    try:
        with Path(path).open("rb") as file:
            return loads(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadInput("record.unreadable", cause=error.strerror) from None


def loads(data: bytes | str) -> Record:
    """The record in some JSON. Raises `BadInput` unless it replays to its last move."""
    return from_json(_parse(_decode(data.encode(errors="surrogatepass") if isinstance(data, str) else data)))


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
    _check_values(data)
    fields = {key: value for key, value in as_mapping(data, "").items() if value is not None or key not in _KEYS}
    _check_format(required(fields, "format"))
    game = game_name(required(fields, "game"), "game")
    moves = as_list(fields.get("moves", []), "moves")
    if len(moves) > MOST_MOVES:
        raise BadInput("record.too-many-moves", "moves", found=len(moves), most=MOST_MOVES)
    record = Record(
        game,
        tuple(_name(name, f"players[{i}]") for i, name in enumerate(as_list(required(fields, "players"), "players"))),
        as_mapping(required(fields, "setup"), "setup"),
        as_mapping(fields.get("rules", {}), "rules"),
        tuple(move if isinstance(move, str) else quote(move) for move in moves),
        as_text(fields.get("title", ""), "title"),
        _captions(as_mapping(fields.get("captions", {}), "captions")),
        {key: value for key, value in fields.items() if key not in _KEYS},
    )
    replay(record)
    return replace(record, moves=tuple(map(GAMES[game].parse, record.moves)))


def _decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise BadInput("record.too-big")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadInput("record.encoding", line=data.count(b"\n", 0, error.start) + 1) from None


def _parse(text: str) -> object:
    if not text.strip():
        raise BadInput("record.empty")
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        cut = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
        reason = "record.cut-short" if cut else "record.not-json"
        raise BadInput(reason, line=error.lineno, column=error.colno, value=quote(text[error.pos :][:12])) from None
    except RecursionError:
        raise BadInput("record.too-deep", most=MOST_DEPTH) from None
    except BadInput:
        raise
    except ValueError:  # Python refuses to read an integer of thousands of digits
        raise BadInput("record.bad-number") from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadInput("record.key-twice", value=quote(Counter(key for key, _ in pairs).most_common(1)[0][0]))
    return fields


def _check_values(value: object, where: str = "", depth: int = 0) -> None:
    """Refuse what could be read but not written again."""
    if depth > MOST_DEPTH:
        raise BadInput("record.too-deep", where, most=MOST_DEPTH)
    if isinstance(value, float) and not math.isfinite(value):
        raise BadInput("record.bad-number", where)
    if isinstance(value, str) and not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise BadInput("record.bad-text", where)
    if isinstance(value, dict):
        for key, item in value.items():
            _check_values(key, where, depth)
            _check_values(item, where or quote(key).strip('"'), depth + 1)
    elif isinstance(value, list):
        for item in value:
            _check_values(item, where, depth + 1)


def _check_format(value: object) -> None:
    name = as_text(value, "format").strip().lower()
    if name != FORMAT:
        newer = re.fullmatch(r"birdtable/[1-9][0-9]*", name)
        raise BadInput("record.newer" if newer else "record.format", "format", value=quote(value), wanted=FORMAT)


def _name(value: object, where: str) -> str:
    name = as_text(value, where)
    if not name.strip() or len(name) > LONGEST_NAME:
        raise BadInput("record.name", where, most=LONGEST_NAME)
    return name


def _captions(given: Mapping[str, Any]) -> dict[int, str]:
    captions = {}
    for key, text in given.items():
        if not re.fullmatch("[0-9]{1,5}", key.strip()):
            raise BadInput("record.caption-key", "captions", value=quote(key))
        if int(key) in captions:
            raise BadInput("record.key-twice", "captions", value=quote(key))
        captions[int(key)] = as_text(text, f"captions.{int(key)}")
    return captions
