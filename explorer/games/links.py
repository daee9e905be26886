"""A position as short text for `?position=`, and back. docs/storage.md describes the text."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from birdtable.core import BadInput, Record, position
from birdtable.core.castle.cards import UNKNOWN
from birdtable.core.engine import GAMES
from birdtable.core.reading import quote
from birdtable.core.record import as_position
from birdtable.core.wire.cards import COLOURS, UNSEEN
from birdtable.core.wire.setup import places_of
from birdtable.explorer.games.option import as_text, changed_texts, from_text, rules_from
from birdtable.explorer.games.registry import TAUGHT

VERSION = "1"
LONGEST = 2000
_NOTHING = "0"
_WIRE_PLACE = re.compile(r"x|([RGYP][123])(?:([rgyp][123])(s?))?")
_STRUCTURES = {"red": "r", "blue": "b", "yellow": "y", "black": "k", "white": "w", "2x": "d"}
_POWERS = {"plus": "p", "pig": "g", "reroll": "r", "boom": "b", "skip": "s", UNKNOWN: "u"}


def encode(record: Record, seat: int | None = None, reveal: bool = False) -> str:
    """The position at a record's end, with its options. `seat` and `reveal` are those of `core.as_position`.

    >>> encode(Record("castle", ("Ada", "Bo"), {"castles": [["red", "2x"], []], "hands": [["boom"], ["pig"]]}), 1)
    '1c_1_rd-0_b-u_0-0'
    """
    record = as_position(record, seat, reveal)
    state, notation = position(record), _NOTATIONS[record.game]
    changed = changed_texts(TAUGHT[record.game].OPTIONS, state.rules._asdict())
    options = [as_text(changed)] if changed else []
    return "_".join([VERSION + record.game[0], str(state.next), *notation.write(state), *options])


def decode(text: str, names: Sequence[str], game: str | None = None) -> Record:
    """The position as a record, whose players are the first of `names`. Raises `BadInput`, also for another `game`.

    >>> decode("1c_1_rd-0_b-u_0-0", ["Ada", "Bo", "Cy"]).setup["hands"]
    [['boom'], ['?']]
    """
    tag, *parts = text.strip().split("_")
    found = next((name for name in GAMES if tag == VERSION + name[0]), None)
    if re.fullmatch("[2-9][a-z]", tag):
        raise BadInput("record.link-newer")
    if found and game and found != game:
        raise BadInput("record.link-game")
    try:
        if not found or len(text) > LONGEST:
            raise ValueError(text)
        mover, first, second, third, *options = parts
        rules = rules_from(TAUGHT[found].OPTIONS, from_text("_".join(options)))
        setup, players = _NOTATIONS[found].read(first, second, third, rules)
        setup["next"] = int(mover)
    except BadInput:
        raise
    except (ValueError, KeyError):
        raise BadInput("record.link", value=quote(text)) from None
    seated = [names[index] if index < len(names) else str(index + 1) for index in range(players)]
    record = Record(found, tuple(seated), setup, rules)
    position(record)
    return record


def _write_wire(state: Any) -> list[str]:
    table, cards = state.table, []
    for place in places_of(state.rules):
        card = table.get(place)
        if card is None:
            cards.append("x")
        else:
            cards.append(card.up + ("" if card.down == UNSEEN else card.down.lower()) + ("s" if card.flipped else ""))
    return ["".join(cards), "-".join("".join(map(str, held)) for held in state.flocks), str(state.dry)]


def _read_wire(cards: str, flocks: str, dry: str, rules: Mapping[str, Any]) -> tuple[dict[str, Any], int]:
    if _WIRE_PLACE.sub("", cards):
        raise ValueError(cards)
    held = [dict(zip(COLOURS, map(int, counts), strict=True)) for counts in flocks.split("-")]
    places = places_of(GAMES["wire"].read_rules(rules, len(held)))
    at_place = dict(zip(places, _WIRE_PLACE.findall(cards), strict=True))
    table = {place: f"{up}/{down.upper() or UNSEEN}" for place, (up, down, _) in at_place.items() if up}
    seen = [place for place, (_, _, is_seen) in at_place.items() if is_seen]
    return {"table": table, "flocks": held, "seen": seen, "dry": int(dry)}, len(held)


def _write_castle(state: Any) -> list[str]:
    def spell(by_seat: Sequence[Sequence[str]], letters: Mapping[str, str]) -> str:
        return "-".join("".join(letters[card] for card in cards) or _NOTHING for cards in by_seat)

    return [spell(state.castles, _STRUCTURES), spell(state.hands, _POWERS), "-".join(map(str, state.skips))]


def _read_castle(castles: str, hands: str, skips: str, rules: Mapping[str, Any]) -> tuple[dict[str, Any], int]:
    def read(by_seat: str, letters: Mapping[str, str]) -> list[list[str]]:
        card_of = {letter: card for card, letter in letters.items()}
        return [[] if cards == _NOTHING else [card_of[letter] for letter in cards] for cards in by_seat.split("-")]

    owed = [int(count) for count in skips.split("-")]
    return {"castles": read(castles, _STRUCTURES), "hands": read(hands, _POWERS), "skips": owed}, len(owed)


class _Notation(NamedTuple):
    write: Callable[[Any], list[str]]
    read: Callable[[str, str, str, Mapping[str, Any]], tuple[dict[str, Any], int]]


_NOTATIONS = {"wire": _Notation(_write_wire, _read_wire), "castle": _Notation(_write_castle, _read_castle)}
