"""The odds of the dice: a knock, the rolls that a castle takes, and the race if no more power cards are played."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from operator import sub
from typing import NamedTuple, TypeVar

from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import ROLLS, Cards, rolls_of, without
from birdtable.core.castle.rules import falls
from birdtable.core.castle.state import HOUSE_NUMBERS, Rules, State, View
from birdtable.core.game import BadInput

Weight = TypeVar("Weight", int, float)
Steps = tuple[tuple[int, int, int], ...]
"""For each card of a castle, once it is in front: how many of the 36 rolls knock out no card, one card and two."""
_Rear = tuple[float, float, Cards]
"""The rear part of a castle: its mean rolls, those of the part behind its front card, and its cards."""

LONGEST_TO_ORDER = HOUSE_NUMBERS["size"][-1]
"""`orders` takes any castle that can be dealt. Its time grows quickly with longer ones."""
NEGLIGIBLE = 1e-13
"""A race is followed until the chance that it still goes on is less than this."""


class Order(NamedTuple):
    castle: Cards
    mean_rolls: Fraction


class Orders(NamedTuple):
    this: Order
    best: Order
    worst: Order


@lru_cache(maxsize=4096)
def knock_counts(front: Cards, knock: str, die: Cards) -> tuple[int, int, int]:
    """How many of the 36 rolls knock out none, one and two of a castle's first two cards."""
    fallen = [falls(front, dice, knock) for dice in rolls_of(die)]
    return fallen.count(0), fallen.count(1), fallen.count(2)


@lru_cache(maxsize=4096)
def _steps(castle: Cards, knock: str, die: Cards) -> Steps:
    return tuple(knock_counts(castle[index : index + 2], knock, die) for index in range(len(castle)))


def knock_chance(castle: Sequence[str], die: Cards) -> Fraction | None:
    """The chance that a roll knocks out something; None for a cleared castle.

    >>> knock_chance(["red", "2x"], Rules().die), knock_chance(["2x", "red"], Rules().die)
    (Fraction(5, 9), Fraction(4, 9))
    """
    return 1 - Fraction(knock_counts(tuple(castle[:1]), "one", die)[0], len(ROLLS)) if castle else None


def mean_rolls(castle: Sequence[str], knock: str, die: Cards) -> Fraction:
    """
    >>> mean_rolls(["red", "blue", "yellow", "black", "2x", "2x"], "one", Rules().die)
    Fraction(117, 10)
    """
    return _mean(_steps(tuple(castle), knock, die))


@lru_cache(maxsize=1024)
def _mean(steps: Steps) -> Fraction:
    """Works from the back of the castle, knowing the mean rolls that are left after one card falls, and after two."""
    after_one = after_two = Fraction(0)
    for _, one, two in reversed(steps):
        after_one, after_two = (len(ROLLS) + one * after_one + two * after_two) / (one + two), after_one
    return after_one


def rolls_to_clear(castle: Sequence[str], knock: str, die: Cards, tail: float = 1e-4) -> dict[int, Fraction]:
    """Rolls → the chance that it takes just so many. There is no most: this stops when at most `tail` is left.

    >>> rolls_to_clear(["red", "blue", "yellow", "black", "2x", "2x"], "one", Rules().die)[6]
    Fraction(10000, 531441)
    """
    return dict(_rolls_to_clear(_steps(tuple(castle), knock, die), max(tail, NEGLIGIBLE)))


@lru_cache(maxsize=256)
def _rolls_to_clear(steps: Steps, tail: float) -> dict[int, Fraction]:
    chances, ways, rolls = {}, [1] + [0] * len(steps), 0  # ways to have knocked out 0, 1, 2… cards
    while True:
        if cleared := ways.pop():
            chances[rolls] = Fraction(cleared, len(ROLLS) ** rolls)
        if sum(ways) / len(ROLLS) ** rolls <= tail:
            return chances
        ways, rolls = _after_a_roll(ways, steps), rolls + 1


def _after_a_roll(weights: Sequence[Weight], steps: Steps) -> list[Weight]:
    """The weight of each count of fallen cards after one more roll, 36 times as much in all. The last is cleared."""
    after: list[Weight] = [0] * (len(steps) + 2)
    for fallen, (weight, (none, one, two)) in enumerate(zip(weights, steps, strict=True)):
        if weight:
            after[fallen] += weight * none
            after[fallen + 1] += weight * one
            after[fallen + 2] += weight * two
    return after[:-1]


def orders(castle: Sequence[str], knock: str, die: Cards) -> Orders:
    """What this order of a castle is worth, beside the best and the worst. A tie goes to this order."""
    this = Order(tuple(castle), mean_rolls(castle, knock, die))
    best, worst = _extremes(tuple(sorted(castle)), knock, die)
    return Orders(this, *(this if order.mean_rolls == this.mean_rolls else order for order in (best, worst)))


@lru_cache(maxsize=256)
def _extremes(cards: Cards, knock: str, die: Cards) -> tuple[Order, Order]:
    if len(cards) > LONGEST_TO_ORDER:
        raise BadInput("record.too-many-cards", "setup.castles", found=len(cards), most=LONGEST_TO_ORDER)
    best, worst = (_extreme_order(cards, knock, die, sign) if knock == "two" else cards for sign in (1, -1))
    return Order(best, mean_rolls(best, knock, die)), Order(worst, mean_rolls(worst, knock, die))


def _extreme_order(cards: Cards, knock: str, die: Cards, sign: int) -> Cards:
    """The order of fewest mean rolls, or with a `sign` of -1 of most. It is built from the back, as `_mean` works.

    Of the rear parts that have the same cards and the same front, one that another beats in both its means is dropped.
    """
    rears: dict[tuple[Cards, Cards], list[_Rear]] = {(cards, ()): [(0.0, 0.0, ())]}
    for _ in cards:
        longer: dict[tuple[Cards, Cards], list[_Rear]] = defaultdict(list)
        for (unused, front), parts in rears.items():
            for card in dict.fromkeys(unused):
                _, one, two = knock_counts((card, *front), knock, die)
                longer[without(unused, card), (card,)] += [
                    ((sign * len(ROLLS) + one * mean + two * behind) / (one + two), mean, (card, *rear))
                    for mean, behind, rear in parts
                ]
        rears = {key: _unbeaten(parts) for key, parts in longer.items()}
    return min(parts[0] for parts in rears.values())[2]


def _unbeaten(parts: list[_Rear]) -> list[_Rear]:
    kept: list[_Rear] = []
    for part in sorted(parts):
        if not kept or part[1] < kept[-1][1]:
            kept.append(part)
    return kept


def _turn_outcomes(castle: Sequence[str], rules: Rules) -> list[tuple[int, int, int, int]]:
    """By the cards fallen so far, the ways for a turn to knock out no card, one, two, or to win."""
    hits, tries = rules.flick_chance.as_integer_ratio()
    turns = []
    for fallen, step in enumerate(_steps(tuple(castle), rules.knock, rules.die)):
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
            *standing, now = (weight / len(ROLLS) for weight in _after_a_roll(standing, steps))
            cleared += now * (1 - flick) if same_turn else now
        chances.append(sum(standing) + cleared)
    return tuple(chances)


def still_playing(castle: Cards, rules: Rules, skipped: range = range(0)) -> tuple[float, ...]:
    """The chance that a castle's owner has not yet won after 0, 1, 2… turns, if no power card is played."""
    steps = _steps(castle, rules.knock, rules.die)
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
