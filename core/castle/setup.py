"""Dealing the Angry Birds Card Game, and checking a deal that someone wrote down."""

import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Any

from birdtable.core.castle.cards import CASTLE_SIZE, DECK, HAND_LIMIT, HAND_SIZE, POWERS, STRUCTURES, Cards
from birdtable.core.castle.state import OPTIONS, Rules, State
from birdtable.core.game import BadInput
from birdtable.core.reading import as_list, as_mapping, one_of, quote, read_options, required, word

MOST_OF_A_CARD = 1000
LEAST_FLICK_CHANCE = Fraction(1, 20)


def read_rules(given: Mapping[str, Any], players: int) -> Rules:
    rules, counts = Rules(**read_options(given, OPTIONS, others=("deck",))), {}
    for name, count in as_mapping(given.get("deck", {}), "rules.deck").items():
        card = one_of(name, DECK, "rules.deck")
        if card in counts:
            raise BadInput("record.key-twice", "rules.deck", value=quote(card))
        if isinstance(count, bool) or count not in range(MOST_OF_A_CARD + 1):
            raise BadInput("record.deck-count", f"rules.deck.{card}", value=quote(count), most=MOST_OF_A_CARD)
        counts[card] = int(count)
    deck = DECK | counts
    for reason, kinds, each in (("few-structures", STRUCTURES, CASTLE_SIZE), ("few-powers", POWERS, HAND_LIMIT)):
        if (found := sum(deck[card] for card in kinds)) < each * players:
            raise BadInput(f"record.{reason}", "rules.deck", found=found, wanted=each * players)
    return rules._replace(deck=tuple(deck.items()))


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


def _pile(rules: Rules, kinds: Cards) -> Counter[str]:
    return Counter({card: count for card, count in rules.deck if card in kinds})


def _parts(rules: Rules) -> tuple[tuple[str, Cards, int], ...]:
    """C4: each key of `setup`, the cards that it holds, and how many a player."""
    return ("castles", STRUCTURES, CASTLE_SIZE), ("hands", POWERS, HAND_SIZE if rules.powers == "on" else 0)


def deal(rules: Rules, players: int, rng: Random) -> dict[str, Any]:
    setup = {}
    for key, kinds, size in _parts(rules):
        cards = rng.sample(list(_pile(rules, kinds).elements()), size * players)
        setup[key] = [cards[seat::players] for seat in range(players)]
    return setup


def shuffled(rules: Rules, players: int, rng: Random) -> State:
    return start(rules, players, deal(rules, players, rng))


def tidy(setup: Mapping[str, Any]) -> dict[str, Any]:
    keys = [key for key in ("castles", "hands") if key in setup]
    return {**setup, **{key: [[word(card) for card in cards] for cards in setup[key]] for key in keys}}


def start(rules: Rules, players: int, setup: Mapping[str, Any]) -> State:
    if rules.powers == "off":
        setup = {"hands": [[]] * players, **setup}
    (castles, structures), (hands, powers) = (_dealt(rules, players, setup, *part) for part in _parts(rules))
    return State(rules, castles, tuple(tuple(sorted(hand)) for hand in hands), powers, structures, (0,) * players)


def _dealt(
    rules: Rules, players: int, setup: Mapping[str, Any], key: str, kinds: Cards, size: int
) -> tuple[tuple[Cards, ...], Cards]:
    """Each seat's cards of one sort, and the pile that they leave."""
    pile, dealt = _pile(rules, kinds), []
    for index, written in enumerate(as_list(required(setup, key, "setup"), f"setup.{key}", players)):
        where = f"setup.{key}[{index}]"
        dealt.append(tuple(one_of(card, kinds, where) for card in as_list(written, where, size)))
        pile.subtract(dealt[-1])
        for card in dealt[-1]:
            if pile[card] < 0:
                raise BadInput("record.not-in-deck", where, value=card, most=dict(rules.deck)[card])
    return tuple(dealt), tuple(sorted(pile.elements()))
