"""The odds of the Angry Birds Card Game, in words."""

from collections.abc import Iterator, Sequence

from birdtable.core.castle import View, odds
from birdtable.core.castle.race import race_chances
from birdtable.explorer.games.chance import wins_in
from birdtable.explorer.ui.chances import exact, share
from birdtable.explorer.ui.table import aligned
from birdtable.explorer.ui.words import Words


def tell_odds(view: View, names: Sequence[str], words: Words) -> Iterator[str]:
    """The odds of a race, as lines for a terminal. Where the chance to win is exact, it is that of the race."""
    knock, die, wins = view.rules.knock, view.rules.die, wins_in(view)
    columns = ("player", "cards", "knock", "mean", "nine-in-ten", *(["win"] if wins.is_exact else ["race", "win"]))
    rows = [[words(f"odds.column.{name}") for name in columns]]
    for name, cards, race, win in zip(names, view.castles, race_chances(view), wins.texts(words), strict=True):
        hits, mean = odds.knock_chance(cards, die), odds.mean_rolls(cards, knock, die)
        nine_in_ten = max(odds.rolls_to_clear(cards, knock, die, tail=0.1))
        figures = exact(hits, words) if hits else "–", words.number(mean, 2), str(nine_in_ten), share(race, words, 1)
        rows.append([name, str(len(cards)), *figures, *([] if wins.is_exact else [win])])
    yield from aligned(rows)
    if not wins.is_exact:
        yield words("odds.castle.race")
    if not view.end:
        yield wins.method(words)
