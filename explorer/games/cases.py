"""Each edge case as a position to play: a record that stops just before the move in question."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from birdtable.core import Record
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import PERSON, default_names
from birdtable.explorer.ui.words import Words

_DATA = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))


class Example(NamedTuple):
    case: str
    record: Record
    move: str  # "" where the case is a wish
    wish: str
    option: str  # what switches between its readings, if it has two

    def task(self, words: Words) -> str:
        """The question, and what to press to see it answered."""
        kind, *rest = (self.move or "wish").removeprefix("1: ").split()
        facts: dict[str, object] = {"question": words(f"cases.{self.case}"), "name": self.record.players[1]}
        if kind == "wish":
            facts |= {"menu": words("play.may"), "wish": words(f"play.wish.{self.wish}")}
        elif kind == "roll":
            facts |= {"first": words.term(f"game.die.{rest[0]}"), "second": words.term(f"game.die.{rest[1]}")}
        elif kind in ("plus", "pig", "skip"):
            kind, facts["card"] = "card", words.term(f"game.card.{kind}")
        return words(f"referee.try.{kind}", **facts, at=rest[0] if rest else "")


def example(case: str, words: Words) -> Example:
    game = rulebook.game_of(rulebook.CASES[case])
    given = _DATA[game]["examples"][case]
    setup, moves = _wire(given) if game == "wire" else _castle(given)
    names = default_names(words)[: given.get("players", 2)]
    extra = {"seed": 0, "seats": [PERSON, *(TAUGHT[game].KIND_OPPONENT for _ in names[1:])]}
    record = Record(game, names, setup, given.get("rules", {}), tuple(moves), extra=extra)
    return Example(case, record, given.get("move", ""), given.get("wish", ""), given.get("option", ""))


def _wire(given: Mapping[str, Any]) -> tuple[Mapping[str, Any], list[str]]:
    return _DATA["wire"]["setup"], [f"flip {place}" for place in given.get("flips", "").split()]


def _castle(given: Mapping[str, Any]) -> tuple[Mapping[str, Any], list[str]]:
    castles, hands = _DATA["castle"]["setup"]["castles"], _DATA["castle"]["setup"]["hands"]
    castle, hand, theirs = (given.get(key, "").split() for key in ("castle", "hand", "theirs"))
    setup = {"castles": [castle or castles[0], castles[1]], "hands": [hand or hands[0], theirs or hands[1]]}
    moves = f"{_DATA['castle']['openings'].get(given.get('opening'), '')}, {given.get('moves', '')}"
    return setup, [move.strip() for move in moves.split(",") if move.strip()]
