"""The review of What's Up, in words."""

from collections.abc import Sequence
from fractions import Fraction

from birdtable.core import observe
from birdtable.core.wire import State
from birdtable.core.wire.cards import SEEN_EARLIER
from birdtable.core.wire.odds import take
from birdtable.core.wire.review import GOOD_ODDS, Flip
from birdtable.explorer.games.wire.questions import MOST_NAMED
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import Words

LEAD_SWING = 0.25
"""What taking the lead adds to a flip's swing."""


def verdict_sentence(flip: Flip, names: Sequence[str], words: Words) -> str:
    facts = {
        "place": flip.place,
        "face": words.term(f"game.face.{flip.face}"),
        "chance": share(flip.chance, words),
        "best": share(flip.best, words),
        "sure": flip.forgotten,
        "turn": flip.shown_on,
        "next": names[flip.seat % len(names)],
    }
    keys = ["forgot-took" if flip.forgot and flip.took else flip.verdict]
    if flip.shown_on == SEEN_EARLIER:
        keys = ["forgot-earlier"]
    if flip.wins:
        keys.append("wins")
    elif flip.gift:
        keys.append("gift")
    elif flip.forgot and flip.blocks:
        keys.append("yet-blocks")
    elif flip.verdict in ("lucky", "long-shot") and flip.best >= max(GOOD_ODDS, 2 * flip.chance):
        keys.append("likelier")
    return " ".join(words(f"review.wire.{key}", **facts) for key in keys)


def swing(flip: Flip, flips: Sequence[Flip]) -> float:
    """How much a flip mattered: the card that luck gave or took, or that was passed over.

    It counts for more if it took the lead, and the later in the game it came.
    """
    cards = 1.0 if flip.forgot and not flip.took and not flip.wins else abs(flip.took - float(flip.chance))
    return (cards + LEAD_SWING * flip.takes_lead) * (1 + flip.turn / len(flips)) / 2


def cost(flip: Flip) -> float:
    """The chance of a take that a flip passed over. One that took a card all the same, or that won, cost nothing."""
    return 0.0 if flip.took or flip.wins else float(flip.best - flip.chance)


def cost_sentence(flip: Flip, names: Sequence[str], words: Words) -> str:
    chances = {"chance": share(flip.chance, words), "best": share(flip.best, words)}
    return words(f"review.wire.{'passed-over' if flip.best > flip.chance else 'flipped'}", place=flip.place, **chances)


def choice_worths(state: State) -> dict[str, float]:
    """Each flip's chance of a take, by the whole table."""
    return {f"flip {place}": float(chance) for place, chance in take(observe(state)).items()}


def tell_best(state: State, names: Sequence[str], words: Words) -> str:
    chances = take(observe(state))
    best = max(chances.values())
    places = [place for place, chance in chances.items() if chance == best]
    if len(places) > MOST_NAMED:
        return words("review.wire.best-many", place=places[0], n=len(places) - 1, best=share(best, words))
    return words("review.wire.best", places=words.join(places, either=True), best=share(best, words))


def overall(flips: Sequence[Flip], seat: int, name: str, words: Words) -> str:
    own = [flip for flip in flips if flip.seat == seat]
    expected = words.number(sum(flip.chance for flip in own), 1)
    takes = words("review.wire.takes", seat=name, n=sum(flip.took for flip in own), expected=expected)
    forgot = sum(flip.forgot for flip in own)
    return f"{takes} {words('review.wire.forgotten', n=forgot) if forgot else words('review.wire.none-forgotten')}"


def caveat(flick_chance: Fraction, words: Words) -> str:
    return words("review.wire.caveat")
