"""What the review says of a flip in What's Up. This module meets `registry.Reviewed`."""

from birdtable.core.review import Judged
from birdtable.core.wire import View
from birdtable.core.wire.review import GOOD_ODDS, Flip
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import Words


def outcome(move: Judged) -> str:
    flip: Flip = move.facts
    if flip.took:
        return "sure" if flip.chance == 1 else "good-odds" if flip.chance >= GOOD_ODDS else "lucky"
    if flip.chance:
        return "unlucky" if flip.chance >= GOOD_ODDS else "long-shot"
    return "block" if flip.blocks else "waiting"


def forgotten(move: Judged, margin: float) -> str | None:
    """The flip of a card that had been seen and was sure to fit, if it was as good as any and clearly better."""
    choice = f"flip {move.facts.forgotten}"
    worth = move.worths.get(choice, 0)
    return choice if move.worths[move.best] - worth < margin <= worth - move.worths[move.choice] else None


def what(move: Judged, view: View, words: Words) -> str:
    flip: Flip = move.facts
    facts = words.spoken({"place": flip.place, "face": flip.face, "chance": share(flip.chance, words)})
    return words(f"review.wire.{outcome(move)}", next=words.player(move.seat % len(view.flocks) + 1), **facts)
