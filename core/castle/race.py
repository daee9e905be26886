"""The race: each seat's chance to win if no more power cards are played."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from operator import sub

from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import ROLLS, Cards
from birdtable.core.castle.odds import NEGLIGIBLE, Steps, after_a_roll, knock_chance, mean_rolls, steps_of
from birdtable.core.castle.state import Rules, State, View


def _turn_outcomes(castle: Sequence[str], rules: Rules) -> list[tuple[int, int, int, int]]:
    """By the cards fallen so far, the ways for a turn to knock out no card, one, two, or to win."""
    hits, tries = rules.flick_chance.as_integer_ratio()
    turns = []
    for fallen, step in enumerate(steps_of(tuple(castle), rules.knock, rules.die)):
        ways = [rolls * tries for rolls in step]
        standing = len(castle) - fallen
        if rules.flick == "same-turn" and standing < len(ways):  # a roll that clears the castle may win at once
            ways[standing] = step[standing] * (tries - hits)
        none, one, two = ways
        turns.append((none, one, two, len(ROLLS) * tries - none - one - two))
    return [*turns, (len(ROLLS) * (tries - hits), 0, 0, len(ROLLS) * hits)]


def race(first: Sequence[str], second: Sequence[str], rules: Rules) -> Fraction:
    """The exact chance that the first of two castles wins, if it starts and no power card is played.

    >>> race([], [], Rules())
    Fraction(3, 5)
    """
    ours, theirs = _turn_outcomes(first, rules), _turn_outcomes(second, rules)
    round_ways = sum(ours[0]) * sum(theirs[0])
    # A round in which nothing falls is played again. That is the one division, so this multiple of all the divisors
    # keeps every chance a whole number.
    whole = prod(round_ways - our[0] * their[0] for our in ours for their in theirs)
    # The chance that we lose, by the cards fallen on each side: as our turn begins, and as theirs does.
    at_ours, at_theirs = ([[0] * (len(theirs) + 2) for _ in range(len(ours) + 2)] for _ in range(2))
    for i, (we_stay, our_one, our_two, _) in reversed(list(enumerate(ours))):
        for j, (they_stay, their_one, their_two, they_win) in reversed(list(enumerate(theirs))):
            if_we_gain = our_one * at_theirs[i + 1][j] + our_two * at_theirs[i + 2][j]
            if_they_gain = their_one * at_ours[i][j + 1] + their_two * at_ours[i][j + 2] + they_win * whole
            at_ours[i][j] = (if_we_gain + we_stay * if_they_gain) // (round_ways - we_stay * they_stay)
            at_theirs[i][j] = if_they_gain + they_stay * at_ours[i][j]
    return 1 - Fraction(at_ours[0][0], whole)


@lru_cache(maxsize=2048)
def _still_playing(steps: Steps, flick: float, same_turn: bool, skipped: range) -> tuple[float, ...]:
    """`skipped` are the turns that it loses. A cleared castle is never skipped."""
    *standing, cleared = [1.0] + [0.0] * len(steps)
    chances = [1.0]
    while chances[-1] > NEGLIGIBLE:
        cleared *= 1 - flick
        if len(chances) - 1 not in skipped:
            *standing, now = (weight / len(ROLLS) for weight in after_a_roll(standing, steps))
            cleared += now * (1 - flick) if same_turn else now
        chances.append(sum(standing) + cleared)
    return tuple(chances)


def still_playing(castle: Cards, rules: Rules, skipped: range = range(0)) -> tuple[float, ...]:
    """The chance that a castle's owner has not yet won after 0, 1, 2… turns, if no power card is played."""
    steps = steps_of(castle, rules.knock, rules.die)
    return _still_playing(steps, float(rules.flick_chance), rules.flick == "same-turn", skipped)


def race_chances(view: View | State) -> tuple[float, ...]:
    """By seat, if the turn in hand is finished, skips owed are served and no more power cards are played."""
    seats, rules = range(1, len(view.castles) + 1), view.rules
    if view.next is None:
        return tuple(float(seat in view.winners) for seat in seats)
    has_thrown = owed(view) not in ("roll", "flick")  # nothing is left of this turn that could change the race
    first = view.next % len(seats) + 1 if has_thrown else view.next
    order, curves = [*seats[first - 1 :], *seats[: first - 1]], []
    for seat in order:
        start = 1 if seat == view.next and not has_thrown else 0  # the current turn is not lost to a skip
        skipped = range(start, start + view.skips[seat - 1])
        curves.append(still_playing(view.castles[seat - 1], rules, skipped))
    wins = {}
    for index, (seat, curve) in enumerate(zip(order, curves, strict=True)):
        # A seat wins in a round if it finishes then, and nobody has yet. Earlier seats have had one turn more.
        finishes = map(sub, curve, curve[1:])
        others_playing = [*(earlier[1:] for earlier in curves[:index]), *curves[index + 1 :]]
        wins[seat] = float(sum(map(prod, zip(finishes, *others_playing, strict=False))))
    return tuple(wins[seat] for seat in seats)


def odds_summary(view: View) -> dict[str, object]:
    """The odds as `birdtable odds --json` prints them."""
    knock, die = view.rules.knock, view.rules.die
    players = [
        {"knock": knock_chance(castle, die), "mean_rolls": mean_rolls(castle, knock, die), "race": race}
        for castle, race in zip(view.castles, race_chances(view), strict=True)
    ]
    return {"players": players}
