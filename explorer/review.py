"""A game's review in words: a verdict and a sentence for each move, the turning points, and each player's sum."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from birdtable.core import Record, replay
from birdtable.core.castle import review as castle_review
from birdtable.core.castle.review import Play
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.castle.state import FLICK_CHANCE
from birdtable.core.wire import review as wire_review
from birdtable.core.wire.review import Flip
from birdtable.explorer.odds import share
from birdtable.explorer.words import Words

NO_CHANGE = 1e-9
LEAD_SWING = 0.25
"""What taking the lead adds to a flip's swing."""


class Verdict(NamedTuple):
    number: int  # of the move: `record.upto(number - 1)` is where to try again
    seat: int
    kind: str  # a `verdict` of `Flip` or `Play`
    name: str
    sentence: str
    swing: float  # how much it mattered, for ranking the moves of one game
    facts: Flip | Play


def verdicts(
    record: Record, words: Words | None = None, flick_chance: Fraction | float | str = FLICK_CHANCE
) -> list[Verdict]:
    """One for each flip in wire; for each roll, flick and power card in castle."""
    words, moments = words or Words(), replay(record)
    if record.game == "wire":
        flips = wire_review.review(moments)
        return [
            _verdict(flip, _of_flip(flip, record.players, words), _swing(flip, len(flips)), words) for flip in flips
        ]
    plays = castle_review.review(moments, read_flick_chance(flick_chance))
    return [_verdict(play, _of_play(play, record.players, words), abs(play.change), words) for play in plays]


def _verdict(facts: Flip | Play, sentence: str, swing: float, words: Words) -> Verdict:
    name = words(f"review.verdict.{facts.verdict}")
    return Verdict(facts.number, facts.seat, facts.verdict, name, sentence, swing, facts)


def _of_flip(flip: Flip, names: Sequence[str], words: Words) -> str:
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
    if flip.wins:
        keys.append("wins")
    elif flip.gift:
        keys.append("gift")
    elif flip.forgot and flip.blocks:
        keys.append("yet-blocks")
    elif flip.verdict in ("lucky", "long-shot") and flip.best >= max(wire_review.GOOD_ODDS, 2 * flip.chance):
        keys.append("likelier")
    return " ".join(words(f"review.wire.{key}", **facts) for key in keys)


def _swing(flip: Flip, turns: int) -> float:
    """The card that luck gave or took, or that was passed over; for more when it wins the lead, and later on."""
    cards = 1.0 if flip.forgot and not flip.took and not flip.wins else abs(flip.took - float(flip.chance))
    return (cards + LEAD_SWING * flip.takes_lead) * (1 + flip.turn / turns) / 2


def _of_play(play: Play, names: Sequence[str], words: Words) -> str:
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


def turning_points(judged: Sequence[Verdict], most: int = 3) -> list[Verdict]:
    """The moves that mattered most, in the order of play."""
    weighty = sorted((verdict for verdict in judged if verdict.swing > NO_CHANGE), key=lambda verdict: -verdict.swing)
    return sorted(weighty[:most], key=lambda verdict: verdict.number)


def overall(record: Record, judged: Sequence[Verdict], seat: int, words: Words) -> str:
    """One seat's game in a sentence or two: how much of it was luck."""
    name, moves = record.players[seat - 1], [verdict.facts for verdict in judged]
    if record.game == "wire":
        flips = [flip for flip in moves if isinstance(flip, Flip) and flip.seat == seat]
        expected = words.number(sum(flip.chance for flip in flips), 1)
        takes = words("review.wire.takes", seat=name, n=sum(flip.took for flip in flips), expected=expected)
        forgot = sum(flip.forgot for flip in flips)
        return f"{takes} {words('review.wire.forgotten', n=forgot) if forgot else words('review.wire.none-forgotten')}"
    moved = {"dice": 0.0, "own": 0.0, "others": 0.0}
    for play in (play for play in moves if isinstance(play, Play)):
        cause = "dice" if play.chance is not None else "own" if play.seat == seat else "others"
        moved[cause] += play.after[seat - 1] - play.before[seat - 1]
    return words("review.castle.overall", seat=name, **{cause: _points(total, words) for cause, total in moved.items()})


def _points(change: float, words: Words) -> str:
    points = round(100 * change)
    return ("+" if points > 0 else "−" if points else "") + words.number(abs(points))
