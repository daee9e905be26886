"""What the review says of a choice in the Angry Birds Card Game. This module meets `registry.Reviewed`."""

from birdtable.core import WAIT
from birdtable.core.castle import View
from birdtable.core.castle.cards import POWERS
from birdtable.core.review import Judged
from birdtable.explorer.games.castle.advice import name_of
from birdtable.explorer.games.castle.moves import Choice
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import Words


def outcome(move: Judged) -> str:
    if move.choice == "flick":
        return "flick-hit" if move.facts.hit else "flick-miss"
    if move.choice == "roll":
        return "dice-gave" if move.facts.hit else "dice-took"
    return "card"


def forgotten(move: Judged, margin: float) -> None:
    """This game asks nothing of the memory."""


def what(move: Judged, view: View, words: Words) -> str:
    kind, _, dropped = Choice.read(move.choice)
    facts: dict[str, object] = {"seat": move.seat}
    if kind in ("roll", "flick"):
        play = move.facts
        kind += "-hit" if play.hit else "-miss"
        facts["chance"] = share(play.chance if play.hit else 1 - play.chance, words)
    elif kind in POWERS:
        kind, facts["choice"] = "card", name_of(view, move.choice, words)
    elif kind == WAIT:
        facts["card"] = next(Choice.read(choice).kind for choice in move.worths if choice != WAIT)
    elif dropped:
        facts["card"] = dropped
    return words(f"review.castle.{kind}", **words.spoken(facts))
