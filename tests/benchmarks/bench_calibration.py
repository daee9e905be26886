"""Do the chances come true? `best` plays itself under each setting, in games that the nets were not fitted on.

Before each turn, each seat's chance from its own view is set beside its share of the win. A gap is the distance between
the two means within a tenth of the scale. For a setting's gaps the luck is taken out of the results, as `rollouts`
explains, since its few hundred games would otherwise leave some 2 points of noise.
"""

from collections import Counter
from itertools import accumulate
from random import Random
from statistics import fmean

from birdtable.core.calibration import forecasts_of, tenths, turn_starts
from birdtable.core.engine import GAMES, assuming, play_out
from birdtable.core.evaluation import best
from tests.benchmarks.measure import Figure
from tests.benchmarks.rollouts import luck_of
from tests.fitting.settings import castle_position

ENOUGH_GAMES = 200
"""A tenth of the scale is judged if so many games reached it."""
SETTINGS = {
    "castle": (
        ("2 seats", 2, {}, 2400),
        ("3 seats", 3, {}, 500),
        ("4 seats", 4, {}, 300),
        ("5 seats", 5, {}, 250),
        ("English rules", 2, {"knock": "two", "pig": "one"}, 400),
        ("boom: front, flick: same-turn, 3 seats", 3, {"boom": "front", "flick": "same-turn"}, 300),
        ("draw: never", 2, {"draw": "never"}, 400),
        ("a flick of 1/10", 2, {"flick_chance": "1/10"}, 300),
        ("a flick of 9/10", 2, {"flick_chance": "9/10"}, 400),
        ("a deck of many Pigs and no Skip", 2, {"deck": {"2x": 14, "pig": 10, "skip": 0}}, 400),
        ("size: 2, 3 seats", 3, {"size": 2}, 400),
        ("size: 12", 2, {"size": 12}, 250),
        ("two wilds", 2, {"die": "red,blue,yellow,black,wild,wild"}, 400),
        ("any position, any rules", 2, None, 500),
    ),
    "wire": (
        ("2 seats", 2, {}, 1000),
        ("3 seats", 3, {}, 400),
        ("4 seats", 4, {}, 400),
        ("score: cards, free placement", 2, {"score": "cards", "placement": "free"}, 300),
        ("stall: 3", 2, {"stall": 3}, 400),
        ("stall: 20, flocks: 2", 2, {"stall": 20, "flocks": 2}, 400),
    ),
}


def first_position(game, seats, given, rng):
    module = GAMES[game]
    while given is None:
        try:
            return castle_position(seats, False, rng)
        except ValueError:  # rules that cannot be played
            continue
    rules = module.read_rules({key: value for key, value in given.items() if key != "flick_chance"}, seats)
    return assuming(module.shuffled(rules, seats, rng), given.get("flick_chance"))


def one_game(state, rng):
    """Each forecast of a game, with the luck that its seat still had to come."""
    moves, states = zip(("", state), *play_out(state, [best] * len(state.seats), rng), strict=True)
    luck = [luck_of(before, move) for before, move in zip(states, moves[1:], strict=False)]
    to_come = accumulate(reversed(luck), lambda later, now: [a + b for a, b in zip(later, now, strict=True)])
    by_position = list(to_come)[::-1]
    by_turn = {turn: by_position[index] for turn, index in turn_starts(states).items()}
    return [(each, by_turn[each.turn][each.seat - 1]) for each in forecasts_of(states)]


def gaps(games):
    """The mean gap, and the widest of a tenth with enough games, in points. A game is a list of (shown, result)."""
    found = tenths(pair for game in games for pair in game)
    reached = Counter(number for game in games for number in tenths(game))
    gap = {number: 100 * abs(tenth.shown - tenth.won) for number, tenth in found.items()}
    mean = fmean(gap.values(), [tenth.forecasts for tenth in found.values()])
    return mean, max((gap[number] for number in gap if reached[number] >= ENOUGH_GAMES), default=0)


def run(names=SETTINGS):
    for game in names:
        every = []
        for name, seats, given, count in SETTINGS[game]:
            rng = Random(f"calibration {game} {name}")
            games = [one_game(first_position(game, seats, given, rng), rng) for _ in range(count)]
            every += games
            mean, widest = gaps([[(each.own, each.won - luck) for each, luck in one] for one in games])
            brier = fmean((each.own - each.won) ** 2 for one in games for each, _ in one)
            constant = fmean((1 / seats - each.won) ** 2 for one in games for each, _ in one)
            yield Figure(f"{game}, {name}, {count:,} games: the mean gap", mean, "points", under=2)
            yield Figure("  the widest", widest, "points", under=5)
            yield Figure("  Brier score × 100", 100 * brier, under=round(100 * constant, 1))
        for view in ("own", "onlooker"):
            mean, widest = gaps([[(getattr(each, view), each.won) for each, _ in one] for one in every])
            yield Figure(f"{game}, all {len(every):,} games, luck left in, {view} view: mean", mean, "points", under=2)
            yield Figure("  the widest", widest, "points", under=5)
