"""Dealing the Angry Birds Card Game, and reading a deal or a position that someone wrote down."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import chain
from random import Random
from typing import Any

from birdtable.core.castle.cards import (
    BIRDS,
    CASTLE_SIZE,
    DECK,
    DIE,
    HAND_LIMIT,
    HAND_SIZE,
    POWERS,
    STRUCTURES,
    UNKNOWN,
    WILD,
    Cards,
    cards_of,
)
from birdtable.core.castle.piles import unknown_cards
from birdtable.core.castle.rules import pass_turn
from birdtable.core.castle.state import HOUSE_NUMBERS, OPTIONS, Rules, State
from birdtable.core.game import BadInput
from birdtable.core.reading import (
    as_count,
    as_house_number,
    as_list,
    as_mapping,
    one_of,
    quote,
    read_options,
    required,
    word,
)

POSITION_KEYS: tuple[str, ...] = ("next", "skips")
MOST_OF_A_CARD = 1000
LONGEST_CASTLE = 100
MOST_SKIPS = 20
LEAST_FLICK_CHANCE = Fraction(1, 20)


def read_rules(given: Mapping[str, Any], players: int) -> Rules:
    options = read_options(given, OPTIONS, others=("deck", "size", "die"))
    size = as_house_number(given.get("size", CASTLE_SIZE), "rules.size", HOUSE_NUMBERS["size"])
    deck, die = _read_deck(given.get("deck", {})), _read_die(given.get("die", DIE))
    for reason, kinds, each in (("few-structures", STRUCTURES, size), ("few-powers", POWERS, HAND_LIMIT)):
        if (found := sum(deck[card] for card in kinds)) < each * players:
            where = "rules.deck" if "deck" in given else "rules.size"
            raise BadInput(f"record.{reason}", where, found=found, wanted=each * players)
    for bird in BIRDS:
        if deck[bird] and bird not in die and WILD not in die:
            raise BadInput("record.die-misses", "rules.die", value=bird)
    return Rules(**options, deck=tuple(deck.items()), size=size, die=die)


def _read_deck(written: object) -> dict[str, int]:
    counts = {}
    for name, count in as_mapping(written, "rules.deck").items():
        card = one_of(name, DECK, "rules.deck")
        if card in counts:
            raise BadInput("record.key-twice", "rules.deck", value=quote(card))
        if isinstance(count, bool) or count not in range(MOST_OF_A_CARD + 1):
            raise BadInput("record.deck-count", f"rules.deck.{card}", value=quote(count), most=MOST_OF_A_CARD)
        counts[card] = int(count)
    return DECK | counts


def _read_die(written: object) -> Cards:
    """Six faces, as a list or with commas between them."""
    faces = written.split(",") if isinstance(written, str) else written
    return tuple(one_of(face, DIE, "rules.die") for face in as_list(faces, "rules.die", len(DIE)))


def read_flick_chance(value: Fraction | float | str) -> Fraction:
    """
    >>> read_flick_chance("0,25"), read_flick_chance("1/3")
    (Fraction(1, 4), Fraction(1, 3))
    """
    text = "".join(str(value).split()).replace(",", ".")
    is_number = re.fullmatch(r"[0-9]{1,20}/[1-9][0-9]{0,20}|[0-9]?\.?[0-9]{1,20}", text)
    if is_number and LEAST_FLICK_CHANCE <= Fraction(text) <= 1:
        return Fraction(text)
    raise BadInput("record.flick-chance", value=quote(value), least=str(LEAST_FLICK_CHANCE))


def assume(state: State, flick_chance: Fraction) -> State:
    """The same position, with another chance that a flick hits."""
    return state._replace(rules=state.rules._replace(flick_chance=flick_chance))


def dealt_hand_size(rules: Rules) -> int:
    return HAND_SIZE if rules.powers == "on" else 0


def _parts(rules: Rules) -> tuple[tuple[str, Cards, int], ...]:
    """C4: each key of `setup`, the cards that it holds, and how many a player."""
    return ("castles", STRUCTURES, rules.size), ("hands", POWERS, dealt_hand_size(rules))


def deal(rules: Rules, players: int, rng: Random) -> dict[str, Any]:
    setup = {}
    for key, kinds, size in _parts(rules):
        cards = rng.sample(cards_of(rules.deck, kinds), size * players)
        setup[key] = [cards[seat::players] for seat in range(players)]
    return setup


def shuffled(rules: Rules, players: int, rng: Random) -> State:
    """What `start` makes of `deal`, without checking the cards."""
    castles, hands = deal(rules, players, rng).values()
    powers, structures = sorted(cards_of(rules.deck, POWERS)), sorted(cards_of(rules.deck, STRUCTURES))
    for card in chain(*hands, *castles):
        (powers if card in POWERS else structures).remove(card)
    sorted_hands = tuple([tuple(sorted(hand)) for hand in hands])
    return State(rules, tuple(map(tuple, castles)), sorted_hands, tuple(powers), tuple(structures), (0,) * players)


def tidy(setup: Mapping[str, Any]) -> dict[str, Any]:
    tidied = dict(setup)
    for key in ("castles", "hands"):
        if key in setup:
            tidied[key] = [[word(card) for card in cards] for cards in setup[key]]
    if "skips" in setup:
        tidied["skips"] = [int(count) for count in setup["skips"]]
    return tidied | ({"next": int(setup["next"])} if "next" in setup else {})


def start(rules: Rules, players: int, setup: Mapping[str, Any]) -> State:
    castles, structures = _read_cards(rules, players, setup, "castles", STRUCTURES, range(LONGEST_CASTLE + 1))
    hand_sizes = range(HAND_LIMIT + 1) if rules.powers == "on" else range(1)
    hands, powers = _read_cards(rules, players, setup, "hands", (*POWERS, UNKNOWN), hand_sizes)
    written = as_list(setup.get("skips", [0] * players), "setup.skips", players)
    skips = tuple(as_count(count, f"setup.skips[{index}]", 0, MOST_SKIPS) for index, count in enumerate(written))
    first = as_count(setup.get("next", 1), "setup.next", 1, players)
    sizes = {(len(castle), len(hand)) for castle, hand in zip(castles, hands, strict=True)}
    from_deal = sizes == {(rules.size, dealt_hand_size(rules))} and first == 1 and not any(skips)
    sorted_hands = tuple(tuple(sorted(hand)) for hand in hands)
    return pass_turn(State(rules, castles, sorted_hands, powers, structures, skips, from_deal=from_deal), first)[0]


def check_deal(rules: Rules, players: int, setup: Mapping[str, Any]) -> None:
    for key, kinds, size in _parts(rules):
        _read_cards(rules, players, setup, key, kinds, range(size, size + 1))


def in_version_1(
    rules: Rules, players: int, setup: Mapping[str, Any], moves: Sequence[str]
) -> tuple[dict[str, Any], tuple[str, ...]] | None:
    state = start(rules, players, setup)
    if not state.from_deal or unknown_cards(state) or any(UNKNOWN in move for move in moves):
        return None
    return {key: value for key, value in setup.items() if key not in POSITION_KEYS}, tuple(moves)


def _read_cards(
    rules: Rules, players: int, setup: Mapping[str, Any], key: str, kinds: Cards, sizes: range
) -> tuple[tuple[Cards, ...], Cards]:
    """Each seat's castle or hand, and the pile that they leave. `sizes` is how many cards a seat may have."""
    by_seat = [[]] * players if sizes[-1] == 0 and key not in setup else required(setup, key, "setup")
    pile, dealt = {card: count for card, count in sorted(rules.deck) if card in kinds}, []
    for index, written in enumerate(as_list(by_seat, f"setup.{key}", players)):
        where = f"setup.{key}[{index}]"
        if len(as_list(written, where, sizes[0] if len(sizes) == 1 else None)) not in sizes:
            raise BadInput("record.too-many-cards", where, found=len(written), most=sizes[-1])
        dealt.append(tuple([one_of(card, kinds, where) for card in written]))
        for card in dict.fromkeys(dealt[-1]):
            if card != UNKNOWN:
                pile[card] -= dealt[-1].count(card)
                if pile[card] < 0:
                    raise BadInput("record.not-in-deck", where, value=card, most=dict(rules.deck)[card])
    return tuple(dealt), sum([(card,) * count for card, count in pile.items()], ())
