"""The odds of the Angry Birds Card Game, in words."""

from collections.abc import Iterator, Sequence

from birdtable.core.castle import View, odds
from birdtable.explorer.ui.chances import exact, share
from birdtable.explorer.ui.table import aligned
from birdtable.explorer.ui.words import Words


def tell_odds(view: View, names: Sequence[str], words: Words) -> Iterator[str]:
    """The odds of a race, as lines for a terminal."""
    rows = [[words(f"odds.column.{name}") for name in ("player", "cards", "knock", "mean", "nine-in-ten", "win")]]
    for name, cards, win in zip(names, view.castles, odds.win_chances(view), strict=True):
        knock, mean = odds.knock_chance(cards), odds.mean_rolls(cards, view.rules.knock)
        nine_in_ten = max(odds.rolls_to_clear(cards, view.rules.knock, tail=0.1))
        figures = exact(knock, words) if knock else "–", words.number(mean, 2), str(nine_in_ten), share(win, words, 1)
        rows.append([name, str(len(cards)), *figures])
    yield from aligned(rows)
    if not view.end:
        yield words("odds.castle.assumed", chance=view.rules.flick_chance)
