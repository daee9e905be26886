"""A position of the Angry Birds Card Game in a link. This module meets `registry.Linked`."""

from collections.abc import Mapping, Sequence
from typing import Any

from birdtable.core.castle import State
from birdtable.core.castle.cards import UNKNOWN

_NOTHING = "0"
_STRUCTURES = {"red": "r", "blue": "b", "yellow": "y", "black": "k", "white": "w", "2x": "d"}
_POWERS = {"plus": "p", "pig": "g", "reroll": "r", "boom": "b", "skip": "s", UNKNOWN: "u"}


def write(state: State) -> list[str]:
    def spell(by_seat: Sequence[Sequence[str]], letters: Mapping[str, str]) -> str:
        return "-".join("".join(letters[card] for card in cards) or _NOTHING for cards in by_seat)

    return [spell(state.castles, _STRUCTURES), spell(state.hands, _POWERS), "-".join(map(str, state.skips))]


def read(castles: str, hands: str, skips: str, /, rules: Mapping[str, Any]) -> tuple[dict[str, Any], int]:
    def unspell(by_seat: str, letters: Mapping[str, str]) -> list[list[str]]:
        card_of = {letter: card for card, letter in letters.items()}
        return [[] if cards == _NOTHING else [card_of[letter] for letter in cards] for cards in by_seat.split("-")]

    owed = [int(count) for count in skips.split("-")]
    return {"castles": unspell(castles, _STRUCTURES), "hands": unspell(hands, _POWERS), "skips": owed}, len(owed)
