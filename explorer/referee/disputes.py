"""The disputes that can be tapped in. Each turns what was tapped into a record of a position, and asks the engine."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from typing import Any

from birdtable.core import Record, position
from birdtable.core.castle.cards import DIE, DOUBLE, STRUCTURES
from birdtable.core.wire.cards import BACKS, FACES
from birdtable.explorer.games.wire.examples import complete_setup
from birdtable.explorer.referee import power_cards
from birdtable.explorer.referee.power_cards import power
from birdtable.explorer.referee.verdict import Verdict, judge, voice_to_asker
from birdtable.explorer.ui.words import Words

Picks = tuple[str, ...]
"""What was tapped in each of a tool's rows; "" for a row with no tap."""
HELD = ("0", "1", "2", "3")
LAST = "last"
"""In place of the card behind the front one: there is none."""
_PLAYERS = ("1", "2")


def flip(words: Words, face: str, held: str) -> Verdict:
    """You turn up a face, and hold so many cards of its colour."""
    return judge(_before_a_flip(face, held), "flip A1", voice_to_asker(words))


@cache
def _before_a_flip(face: str, held: str) -> Any:
    colour = face[0]
    fitting = {f"{colour}{int(held) + 1}", *(other for other in FACES if other[1] == "1" and other[0] != colour)}
    was_showing = next(back for back in BACKS[face] if back not in fitting)  # one that fitted is another edge case
    setup = complete_setup({"table": {"A1": f"{was_showing}/{face}"}, "flocks": [{colour: int(held)}, {}]})
    return position(Record("wire", _PLAYERS, setup))


def roll(words: Words, front: str, first: str, second: str, behind: str = "") -> Verdict:
    """You roll for your front card. Until the card `behind` is named, it is one that cannot fall with it."""
    mine = (front,) if behind == LAST else (front, behind or DOUBLE, DOUBLE)
    return judge(_before_a_roll(mine), f"roll {first} {second}", voice_to_asker(words), ("knock", "flick"))


@cache
def _before_a_roll(castle: tuple[str, ...]) -> Any:
    return position(Record("castle", _PLAYERS, {"castles": [castle, [DOUBLE]], "hands": [[], []]}))


TOOLS: dict[str, Callable[..., Verdict]] = {"flip": flip, "roll": roll, "power": power}


def questions(tool: str) -> Iterable[Picks]:
    """Everything that can be asked with a tool."""
    by_tool: dict[str, Iterable[Picks]] = {
        "flip": product(FACES, HELD),
        "roll": product(STRUCTURES, DIE, DIE, ("", *STRUCTURES, LAST)),
        "power": power_cards.questions(),
    }
    return by_tool[tool]
