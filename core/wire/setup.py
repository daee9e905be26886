"""Dealing What's Up, and reading a deal or a position that someone wrote down."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from birdtable.core.game import BadInput
from birdtable.core.reading import (
    as_count,
    as_house_number,
    as_list,
    as_mapping,
    as_text,
    quote,
    read_options,
    required,
    word,
)
from birdtable.core.wire.cards import BACKS, COLOURS, DEALT, DECK, FULL_FLOCK, PAIR, PLACES, SEEN_EARLIER, UNSEEN, Card
from birdtable.core.wire.counting import Pair
from birdtable.core.wire.notation import parse_card, without_face
from birdtable.core.wire.rules import LAST_CARDS, flocks_to_win
from birdtable.core.wire.state import HOUSE_NUMBERS, OPTIONS, Flocks, Rules, State
from birdtable.core.wire.unknown import crowded_faces

POSITION_KEYS: tuple[str, ...] = ("flocks", "seen", "next", "dry")


def read_rules(given: Mapping[str, Any], players: int) -> Rules:
    options = read_options(given, OPTIONS, others=tuple(HOUSE_NUMBERS))
    for key, allowed in HOUSE_NUMBERS.items():
        if key in given:
            options[key] = as_house_number(given[key], f"rules.{key}", allowed)
    return Rules(**options)


def deal(rules: Rules, players: int, rng: Random) -> dict[str, Any]:
    """W4: any order, and either side up."""
    pairs = rng.sample(DECK, len(DECK))
    return {"table": [f"{one}/{other}" if rng.random() < 0.5 else f"{other}/{one}" for one, other in pairs]}


def arrange(rules: Rules, players: int, castles: object) -> None:
    raise BadInput("simulate.no-castles", "castles")


def assume(state: State, flick_chance: Fraction) -> State:
    """This game has no flick, so there is nothing to assume."""
    return state


def places_of(rules: Rules) -> tuple[str, ...]:
    """The places where a card can lie."""
    return PLACES if rules.placement == "free" else DEALT


def held_faces(flocks: Sequence[Flocks]) -> list[str]:
    """The face of each card in the players' flocks."""
    return [
        f"{colour}{count}"
        for collection in flocks
        for colour, held in zip(COLOURS, collection, strict=True)
        for count in range(1, held + 1)
    ]


def start(rules: Rules, players: int, setup: Mapping[str, Any]) -> State:
    table = _read_table(required(setup, "table", "setup"), places_of(rules))
    for written in as_list(setup.get("seen", []), "setup.seen"):
        place = _read_place(written, PLACES, "setup.seen")
        if place not in table or table[place].down == UNSEEN:
            raise BadInput("record.seen-unknown", "setup.seen", place=place)
        table[place] = table[place]._replace(flipped=SEEN_EARLIER)
    state = start_without_table(rules, players, setup).with_table(table)
    _check_deck([*table.values(), *state.taken], len(table))
    check_not_ended(state)
    return state


def start_without_table(rules: Rules, players: int, setup: Mapping[str, Any]) -> State:
    """The flocks, the seat to play and the dry turns of a `setup`, with no card on the table yet."""
    flocks = _read_flocks(setup.get("flocks", [{}] * players), players)
    return State(
        rules,
        flocks,
        taken=tuple(Card(face, UNSEEN) for face in held_faces(flocks)),
        next=as_count(setup.get("next", 1), "setup.next", 1, players),
        dry=as_count(setup.get("dry", 0), "setup.dry", 0, rules.stall),
    )


def check_deal(rules: Rules, players: int, setup: Mapping[str, Any]) -> None:
    written = as_list(required(setup, "table", "setup"), "setup.table", len(DECK))
    _read_table(written, DEALT, backs_needed=True)


def _read_place(value: object, places: Sequence[str], where: str) -> str:
    if value in places:
        return str(value)
    place = word(as_text(value, where)).upper()
    if place not in places:
        raise BadInput("record.no-such-place", where, value=quote(value), last=places[-1])
    return place


def _read_table(written: object, places: Sequence[str], backs_needed: bool = False) -> dict[str, Card]:
    if not isinstance(written, Mapping):
        written = dict(zip(DEALT, as_list(written, "setup.table", len(DECK)), strict=True))
    table: dict[str, Card] = {}
    lies_at: dict[Pair, str] = {}
    for key, text in written.items():
        place = _read_place(key, places, "setup.table")
        if place in table:
            raise BadInput("record.key-twice", "setup.table", value=quote(place))
        where = f"setup.table, {place}"
        card = table[place] = parse_card(as_text(text, where), where)
        if card.down == UNSEEN:
            if backs_needed:
                raise BadInput("record.wire-card", where, value=quote(text))
        elif not (pair := PAIR.get(card[:2])):
            raise BadInput("record.no-such-card", where, value=card.text)
        elif lies_at.setdefault(pair, place) != place:
            raise BadInput("record.card-twice", where, value=card.text, place=lies_at[pair])
    return table


def _read_flocks(written: object, players: int) -> tuple[Flocks, ...]:
    flocks = []
    for index, given in enumerate(as_list(written, "setup.flocks", players)):
        where, held = f"setup.flocks[{index}]", {}
        for key, count in as_mapping(given, where).items():
            colour = word(as_text(key, where)).upper()
            if colour not in set(COLOURS):
                raise BadInput("record.not-one-of", where, value=quote(key), allowed=", ".join(COLOURS))
            if colour in held:
                raise BadInput("record.key-twice", where, value=quote(colour))
            held[colour] = as_count(count, f"{where}.{colour}", 0, FULL_FLOCK)
        flocks.append(tuple(held.get(colour, 0) for colour in COLOURS))
    return tuple(flocks)


def _check_deck(cards: Sequence[Card], on_table: int) -> None:
    """W3: the deck's 30 pairs can be given to these cards, one each."""
    if len(cards) != len(DECK):
        raise BadInput("record.card-total", "setup", table=on_table, flocks=len(cards) - on_table, wanted=len(DECK))
    if all(card.down != UNSEEN for card in cards):
        return
    sides = Counter(face for card in cards for face in (card.up, card.down) if face != UNSEEN)
    face, found = sides.most_common(1)[0]
    if found > len(BACKS[face]):
        raise BadInput("record.face-too-often", "setup", face=face, found=found, most=len(BACKS[face]))
    if crowded := crowded_faces(cards):
        showing = sum(card.up in crowded and card.down == UNSEEN for card in cards)
        raise BadInput("record.faces-crowded", "setup", faces=", ".join(crowded), found=showing)


def check_not_ended(state: State) -> None:
    for seat, flocks in enumerate(state.flocks, 1):
        if flocks.count(FULL_FLOCK) >= flocks_to_win(state.rules, len(state.flocks)):
            raise BadInput("record.won-already", f"setup.flocks[{seat - 1}]", seat=seat)
    if len(state.shown) <= LAST_CARDS:
        raise BadInput("record.few-left", "setup.table", most=LAST_CARDS)
    if state.dry == state.rules.stall:
        raise BadInput("record.stalled", "setup.dry", most=state.rules.stall)


def tidy(setup: Mapping[str, Any]) -> dict[str, Any]:
    tidied, table = dict(setup), setup["table"]
    if isinstance(table, Mapping):
        tidied["table"] = {word(place).upper(): parse_card(card, "").text for place, card in table.items()}
    else:
        tidied["table"] = [parse_card(card, "").text for card in table]
    if "seen" in setup:
        tidied["seen"] = [word(place).upper() for place in setup["seen"]]
    if "flocks" in setup:
        tidied["flocks"] = [{word(key).upper(): int(n) for key, n in held.items()} for held in setup["flocks"]]
    return tidied | {key: int(setup[key]) for key in ("next", "dry") if key in setup}


def in_version_1(
    rules: Rules, players: int, setup: Mapping[str, Any], moves: Sequence[str]
) -> tuple[dict[str, Any], tuple[str, ...]] | None:
    state = start(rules, players, setup)
    cards = state.table.values()
    if not state.from_deal or any(card.down == UNSEEN for card in cards):
        return None
    others = {key: value for key, value in setup.items() if key not in POSITION_KEYS}
    return others | {"table": [card.text for card in cards]}, tuple(map(without_face, moves))
