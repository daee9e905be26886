"""The review of the Angry Birds Card Game, in words."""

from collections.abc import Sequence
from fractions import Fraction

from birdtable.core.castle.review import Play
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import Words

NO_CHANGE = 1e-9


def verdict_sentence(play: Play, names: Sequence[str], words: Words) -> str:
    if play.chance is None:
        what = words("review.castle.card", seat=names[play.seat - 1], card=words.term(f"game.card.{play.kind}"))
    else:
        chance = share(play.chance if play.hit else 1 - play.chance, words)
        key = f"review.castle.{play.kind}-{'hit' if play.hit else 'miss'}"
        what = words(key, seat=names[play.seat - 1], chance=chance)
    before, after = (wins[play.seat - 1] for wins in (play.before, play.after))
    digits = int(abs(play.change) < 0.02)
    way = "same" if abs(play.change) < NO_CHANGE else "up" if play.change > 0 else "down"
    moved = words(f"review.castle.{way}", before=share(before, words, digits), after=share(after, words, digits))
    return f"{what} {moved}"


def swing(play: Play, plays: Sequence[Play]) -> float:
    """How much a move mattered: how far it moved its player's chance to win."""
    return abs(play.change)


def overall(plays: Sequence[Play], seat: int, name: str, words: Words) -> str:
    moved = {"dice": 0.0, "own": 0.0, "others": 0.0}
    for play in plays:
        cause = "dice" if play.chance is not None else "own" if play.seat == seat else "others"
        moved[cause] += play.after[seat - 1] - play.before[seat - 1]
    return words("review.castle.overall", seat=name, **{cause: _points(total, words) for cause, total in moved.items()})


def _points(change: float, words: Words) -> str:
    points = round(100 * change)
    return ("+" if points > 0 else "−" if points else "") + words.number(abs(points))


def caveat(flick_chance: Fraction, words: Words) -> str:
    return words("odds.castle.assumed", chance=flick_chance)
