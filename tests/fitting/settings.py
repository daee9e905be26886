"""The games that the nets are fitted on: mostly the usual rules, and the rest spread over all that users can set."""

from fractions import Fraction

from birdtable.core import BadInput, castle, wire
from birdtable.core.castle.cards import DECK, DIE, POWERS, STRUCTURES
from birdtable.core.engine import GAMES


def first_position(game, rng, usual=0.5):
    """A deal or a position. `usual` is its chance to have the usual rules, and not rules drawn at random."""
    seats = GAMES[game].SEATS
    players = seats[0] if rng.random() < 0.6 else rng.choice(seats)
    while True:
        try:
            return {"wire": wire_position, "castle": castle_position}[game](players, rng.random() < usual, rng)
        except BadInput:  # too small a deck, or a die that misses a bird
            continue


def wire_position(players, is_usual, rng):
    given = {}
    if not is_usual:
        given["score"] = rng.choice(wire.OPTIONS["score"])
        if rng.random() < 0.5:
            given["stall"] = rng.choice((2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 16, 24, 60))
        if rng.random() < 0.5:
            given["flocks"] = rng.choice(wire.HOUSE_NUMBERS["flocks"])
    return wire.shuffled(wire.read_rules(given, players), players, rng)


def castle_rules(rng):
    given = {option: values[rng.random() < 0.3] for option, values in castle.OPTIONS.items()} | {"powers": "on"}
    if rng.random() < 0.4:
        given["size"] = rng.choice(castle.HOUSE_NUMBERS["size"])
    if rng.random() < 0.3:
        given["die"] = [face if rng.random() < 0.6 else rng.choice((*DIE, "wild", "wild")) for face in DIE]
    if rng.random() < 0.5:
        given["deck"] = {card: rng.choice((0, n // 2, n, n, n, 2 * n, 4 * n)) for card, n in DECK.items()}
    return given


def castle_position(players, is_usual, rng):
    given = {} if is_usual else castle_rules(rng)
    is_deal, longest = rng.random() < 0.75, rng.choice((2, 4, 7, 7, 12, 12, 40))
    if not is_deal and longest > 7:
        given["deck"] = given.get("deck", {}) | dict.fromkeys(STRUCTURES, longest)
    rules = castle.read_rules(given, players)
    setup = castle.deal(rules, players, rng)
    if not is_deal:
        setup = {
            "castles": share_out(rules, STRUCTURES, [rng.randint(0, longest) for _ in range(players)], rng),
            "hands": share_out(rules, POWERS, [rng.randint(0, 3) for _ in range(players)], rng),
            "skips": [rng.choice((0, 0, 0, 0, 0, 0, 0, 1, 1, 2, rng.randint(0, 20))) for _ in range(players)],
        }
    state = castle.start(rules, players, setup)
    if is_usual or rng.random() < 0.4:
        return state
    return castle.assume(state, Fraction(rng.choice((1, 2, 3, 4, 5, 8, 10, 10, 13, 15, 18, 20)), 20))


def share_out(rules, kinds, sizes, rng):
    pile = [card for card, count in rules.deck if card in kinds for _ in range(count)]
    rng.shuffle(pile)
    return [[pile.pop() for _ in range(min(size, len(pile)))] for size in sizes]
