"""The review of the Angry Birds Card Game, in words."""

from collections.abc import Sequence
from fractions import Fraction

from birdtable.core import choices, observe
from birdtable.core.castle import State
from birdtable.core.castle.cards import POWERS, UNKNOWN
from birdtable.core.castle.review import Play
from birdtable.core.evaluation import win_chances
from birdtable.explorer.games.castle.questions import EQUAL, card_labels, card_values, choice_value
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


def cost(play: Play) -> float:
    """How far a move lowered its player's chance to win."""
    return max(0.0, -play.change)


def cost_sentence(play: Play, names: Sequence[str], words: Words) -> str:
    """A verdict in this game names no better move, so it can serve."""
    return verdict_sentence(play, names, words)


def choice_worths(state: State) -> dict[str, float]:
    """The mover's chance to win after each choice, on average over the dice. An unknown hand gives none."""
    seat = state.next or 0
    if UNKNOWN in state.hands[seat - 1]:
        return {}

    def worth(choice: str) -> float:
        if not any(word in POWERS for word in choice.split()):
            return win_chances(observe(state))[seat - 1]  # these odds already count on the roll or the flick
        return choice_value(state, seat, choice)

    return {choice: worth(choice) for choice in choices(state, seat)}


def tell_best(state: State, names: Sequence[str], words: Words) -> str:
    seat, worths = state.next or 0, choice_worths(state)
    without_card, best = win_chances(observe(state))[seat - 1], max(worths, key=worths.__getitem__)
    if worths[best] - without_card < EQUAL:
        return words("review.castle.no-choice" if len(worths) == 1 else "review.castle.no-help")
    labels = card_labels(card_values(state, seat, state.hands[seat - 1]), state.castles[seat - 1], names, words)
    choice = max(labels, key=worths.__getitem__)
    told = words(
        "review.castle.best", play=labels[choice], best=share(worths[best], words), without=share(without_card, words)
    )
    return f"{told} {words('review.castle.best-plus')}" if choice.startswith("plus") else told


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
