"""What the page needs of each game besides its options: further things to change, its endings and exact answers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from birdtable.core.castle.cards import STRUCTURES
from birdtable.core.castle.odds import knock_counts
from birdtable.core.castle.state import FLICK_CHANCE, HOUSE_NUMBERS, Rules
from birdtable.explorer.games.option import Option
from birdtable.explorer.ui.words import Words
from birdtable.explorer.what_if.race import Race, mean_race

AIM = Option("aim", str(FLICK_CHANCE), ("1/20", "1/10", "1/5", "1/3", "1/2", "2/3", "1"))
HEAD_START = Option("head", 0, range(HOUSE_NUMBERS["size"][-1]))
SLOW_BOTS = ("clever", "best")
"""These look ahead, so a game of theirs takes as long as a hundred others."""


class Compared(NamedTuple):
    bots: tuple[str, ...]  # who plays, unless the reader says otherwise
    options: Sequence[Option]  # what can be changed here, though it is no rule of a record
    endings: Sequence[str]  # as the page tells them apart; its sentence is about the first
    ending: Callable[[str, Sequence[int]], str]  # from the engine's ending and each seat's tally
    exact: Callable[[Any, tuple[int, ...]], Race | None]  # from the rules and each seat's head start
    note: Callable[[Any, Words], str]  # what is known about some rules without playing


def _wire_note(rules: Any, words: Words) -> str:
    return words("whatif.note.placement") if rules.placement == "free" else ""


def _castle_ending(end: str, cards_left: Sequence[int]) -> str:
    """Every game ends with the King Pig, so they are told apart by how near the runner-up came."""
    runner_up = sorted(cards_left)[1]
    return "duel" if runner_up == 0 else "close" if runner_up <= 2 else "clear"


def _castle_note(rules: Rules, words: Words) -> str:
    if rules.die == Rules().die:
        return ""
    by_hits = defaultdict(list)
    for card in STRUCTURES:
        by_hits[knock_counts((card,), "one", rules.die)[1]].append(words(f"game.card.{card}"))
    return words(
        "whatif.note.die", counts="; ".join(f"{hits}/36 ({', '.join(cards)})" for hits, cards in by_hits.items())
    )


COMPARED = {
    "castle": Compared(
        ("careful", "random"), (AIM, HEAD_START), ("duel", "close", "clear"), _castle_ending, mean_race, _castle_note
    ),
    "wire": Compared(
        ("perfect", "memory-0"), (), ("stall", "flocks", "three-left"), lambda end, _: end, lambda *_: None, _wire_note
    ),
}
