"""The odds worked out in other ways: by icepool, by a plain count and by brute force. For tests and benchmarks."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import icepool

from birdtable.core.castle.cards import DIE
from birdtable.core.castle.rules import falls
from birdtable.core.wire.cards import DECK, FACES, UNSEEN


@cache
def icepool_roll(castle, knock):
    """What a roll leaves of a castle."""
    die = icepool.Die(DIE)
    return icepool.map(lambda first, second: castle[falls(castle, (first, second), knock) :], die, die).simplify()


def icepool_rolls(castle, knock, most):
    """Rolls → the chance that just so many clear a castle, up to a most."""
    left, cleared = icepool.Die([castle]), [0]
    for _ in range(most):
        left = left.map(lambda cards: icepool_roll(cards, knock), star=False)
        cleared.append(left.probability(()))
    return {rolls: now - cleared[rolls - 1] for rolls, now in enumerate(cleared) if rolls and now != cleared[rolls - 1]}


def icepool_race(first, second, rules):
    """The first castle's chance to win, as an absorbing chain. A side is its count of cards left, and -1 has won."""
    hits, tries = rules.flick_chance.as_integer_ratio()
    flick = icepool.Die({-1: hits, 0: tries - hits})

    @cache
    def turn(castle, left):
        if not left:
            return flick
        after = icepool_roll(castle[-left:], rules.knock).map(len, star=False)
        return after.map({0: flick}) if rules.flick == "same-turn" else after

    def round_(ours, theirs):
        if ours < 0 or theirs < 0:
            return ours, theirs
        both = turn(first, ours), turn(second, theirs)
        return icepool.map(lambda a, b: (-1, 0) if a < 0 else (0, -1) if b < 0 else (a, b), *both)

    return icepool.Die([(len(first), len(second))]).map(round_, star=True, repeat="inf").probability((-1, 0))


def _unseen(view):
    seen = {card.pair for card in (*view.table.values(), *view.taken) if card.down != UNSEEN}
    return [pair for pair in DECK if pair not in seen]


def _with_seen(view, unseen_backs):
    return {place: unseen_backs(place) if card.down == UNSEEN else {card.down: 1} for place, card in view.table.items()}


def plain_backs(view):
    """Edge by edge, forwards and then backwards, over tuples of how many cards of each face still lack a pair."""
    pairs = [(FACES.index(one), FACES.index(other)) for one, other in _unseen(view)]
    showing = Counter(card.up for card in view.table.values() if card.down == UNSEEN)
    edges_left = Counter(face for pair in pairs for face in pair)
    layers = [{tuple(showing[face] for face in FACES): 1}]
    for pair in pairs:
        edges_left.subtract(pair)
        layer = defaultdict(int)
        for lacking, ways in layers[-1].items():
            for up, down in (pair, pair[::-1]):
                if 0 < lacking[up] <= edges_left[up] + 1 and lacking[down] <= edges_left[down]:
                    layer[(*lacking[:up], lacking[up] - 1, *lacking[up + 1 :])] += ways
        layers.append(layer)
    (total,) = layers[-1].values()
    onward, lies = dict.fromkeys(layers.pop(), 1), defaultdict(Counter)
    for pair, layer in zip(reversed(pairs), reversed(layers), strict=True):
        before = defaultdict(int)
        for lacking, ways in layer.items():
            for up, down in (pair, pair[::-1]):
                if rest := onward.get((*lacking[:up], lacking[up] - 1, *lacking[up + 1 :])):
                    before[lacking] += rest
                    lies[FACES[up]][FACES[down]] += ways * rest
        onward = before

    def backs(place):
        face = view.table[place].up
        return {back: Fraction(ways, total * showing[face]) for back, ways in lies[face].items()}

    return _with_seen(view, backs)


def brute_force_backs(view):
    """By listing every way to give the unflipped cards the unseen pairs."""
    places = [place for place, card in view.table.items() if card.down == UNSEEN]

    def deals(places, pairs):
        if not places:
            yield {}
            return
        face = view.table[places[0]].up
        for pair in (pair for pair in pairs if face in pair):
            for rest in deals(places[1:], [other for other in pairs if other != pair]):
                yield rest | {places[0]: pair[pair[0] == face]}

    every = list(deals(places, _unseen(view)))

    def backs(place):
        return {back: Fraction(count, len(every)) for back, count in Counter(one[place] for one in every).items()}

    return _with_seen(view, backs)
