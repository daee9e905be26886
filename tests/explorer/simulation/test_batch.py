"""The batch files are a second reading of the rules: their games are replayed through `step`."""

from collections import Counter, defaultdict
from itertools import pairwise, repeat
from random import Random

import numpy as np
import pytest

from birdtable.core import WAIT, Record, bot, choices, observe, position, replay
from birdtable.core.castle.arranged import Arranged
from birdtable.core.castle.cards import HAND_LIMIT, POWERS, ROLLS, STRUCTURES, rolls_of
from birdtable.core.engine import GAMES, play_out, step
from birdtable.core.simulation import read_match
from birdtable.core.wire import ENDINGS
from birdtable.core.wire.bots import Memory
from birdtable.core.wire.cards import DEALT, DECK
from birdtable.explorer.simulation import castle_batch, castle_careful, wire_batch
from birdtable.explorer.simulation.castle_tables import BOOM, HANDS, REROLL, Tables
from birdtable.explorer.simulation.engines import has_batch_engine
from birdtable.explorer.simulation.frames import results_of
from tests.support import NAMES, random_game


class Log:
    def __init__(self):
        self.games, self.restarts = defaultdict(list), 0

    def __call__(self, kind, seat, games, mask, *named):
        if kind == "again":
            self.games, self.restarts = defaultdict(list), self.restarts + 1
            return
        some = slice(None) if mask is None else mask
        columns = [values[some].tolist() if np.ndim(values) else repeat(values) for values in named]
        for game, entry in zip(games[some].tolist(), zip(repeat(kind), repeat(seat + 1), *columns), strict=False):
            self.games[game].append(entry)


def assert_same(results, states):
    for ours, engine in zip(results, results_of(states), strict=True):
        assert ours.tolist() == engine.tolist()


@pytest.mark.parametrize(
    ("names", "rules"),
    [
        ("random random", {}),
        ("memory-0 memory-1", {"placement": "free"}),
        ("perfect memory-4 random", {"score": "cards"}),
        ("random random random", {}),
        ("perfect random", {"stall": 3, "flocks": 2}),
        ("memory-2 random memory-0", {"stall": 5, "flocks": 4}),
        ("memory-4 random", {"stall": 60, "flocks": 1}),
        ("memory-2 memory-30 memory-999 memory-7", {}),
    ],
)
def test_wire_games_replay_and_every_flip_is_a_top_scorer(names, rules):
    bots, log, states = [bot("wire", name) for name in names.split()], Log(), []
    results = wire_batch.play_match(read_match("wire", bots, 1500, rules), np.random.default_rng(1), log)
    some = np.concatenate([np.flatnonzero(results.end == end)[:12] for end in range(len(ENDINGS))])
    for (_, _, second_up), *flips in map(log.games.get, some):
        table = ["/".join(pair[::-1] if second_up >> card & 1 else pair) for card, pair in enumerate(DECK)]
        state = position(Record("wire", NAMES[: len(bots)], {"table": table}, rules))
        for _, seat, card in flips:
            assert seat == state.next
            if isinstance(bots[seat - 1], Memory):
                assert DEALT[card] in bots[seat - 1].favourites(observe(state, seat))
            state, _ = step(state, f"flip {DEALT[card]}")
            if state.lifted:
                state, _ = step(state, f"put {state.lifted}")
        states.append(state)
    assert_same([array[..., some] for array in results], states)
    if "stall" not in rules:
        assert len({state.end for state in states}) == (3 if len(bots) > 2 else 2)


_DEALT = {"castles": STRUCTURES, "hands": POWERS}
_SPELLING = {
    "flick": lambda _, hit: "flick hit" if hit else "flick miss",
    "end": lambda _: "end",
    "drop": lambda _, card: f"drop {POWERS[card]}",
    "draw": lambda _, card: f"draw {POWERS[card]}",
    "plus": lambda _, target, card: f"plus {target + 1} {STRUCTURES[card]}",
    "pig": lambda _, target: f"pig {target + 1}",
    "boom": lambda _, position: f"boom {position + 1}",
    "reroll": lambda seat, _: f"{seat}: reroll",
    "skip": lambda seat, target: f"{seat}: skip {target + 1}",
}


def castle_records(games, seats, rules, castles=None, bots=None, head_starts=()):
    log, records = Log(), []
    match = read_match("castle", bots or ["random"] * seats, games, rules, castles=castles)
    match = match._replace(arranged=Arranged(head_starts=head_starts)) if head_starts else match
    results = castle_batch.play_match(match, np.random.default_rng(1), log)
    spelling = _SPELLING | {"roll": lambda _, dice: "roll " + " ".join(rolls_of(match.rules.die)[dice])}
    for entries in log.games.values():
        setup, moves = {key: [[] for _ in range(seats)] for key in _DEALT}, []
        for kind, seat, *named in entries:
            if kind in _DEALT:
                setup[kind][seat - 1].append(_DEALT[kind][named[0]])
            else:
                moves.append(spelling[kind](seat, *named))
        records.append(Record("castle", NAMES[:seats], setup, rules, tuple(moves)))
    return results, records, log.restarts


@pytest.mark.parametrize("seed", range(8))
def test_castle_games_replay_under_any_options(seed):
    like = random_game("castle", seed)
    results, records, _ = castle_records(25, len(like.players), like.rules)
    assert_same(results, [position(record) for record in records])


@pytest.mark.parametrize(
    "deck",
    [dict.fromkeys(STRUCTURES, 0) | {"2x": 200, "plus": 40, "pig": 40, "boom": 0}, {"red": 1000, "skip": 1000}],
    ids=["long castles", "big piles"],
)
def test_castle_games_replay_beyond_64_bits(deck):
    results, records, restarts = castle_records(20, 5, {"deck": deck})
    assert restarts == 1
    assert_same(results, [position(record) for record in records])


@pytest.mark.parametrize(
    ("names", "rules"),
    [
        ("careful random", {}),
        ("random careful", {"knock": "two", "pig": "one", "flick": "same-turn"}),
        ("careful careful", {"boom": "front", "deck": {"2x": 20, "pig": 12}}),
        ("careful careful", {"size": 3, "draw": "never", "flick": "same-turn", "deck": {"2x": 12}}),
        ("careful careful", {"size": 4, "deck": {"plus": 12, "pig": 12, "reroll": 0, "skip": 0}}),
        ("careful careful", {"size": 2, "deck": {"2x": 20, "pig": 8, "boom": 8, "reroll": 12, "plus": 0, "skip": 0}}),
        ("careful random", {"size": 2, "deck": {"red": 1000, "skip": 1000}}),
    ],
)
def test_castle_batch_makes_every_choice_that_careful_would(names, rules):
    bots, careful, rng = names.split(), bot("castle", "careful"), Random(0)
    results, records, _ = castle_records(30, 2, rules, bots=bots)
    games = [replay(record) for record in records]
    assert_same(results, [moments[-1].state for moments in games])
    for before, after in (pair for moments in games for pair in pairwise(moments)):
        for seat, offered in GAMES["castle"].prompts(before.state):
            made = next((choice for choice in offered if f"{after.move} ".startswith(f"{choice} ")), WAIT)
            if bots[seat - 1] == "careful" and len(offered) > 1:
                assert made == careful(observe(before.state, seat), offered, rng)
            if made != WAIT:
                break


def test_castle_batch_drops_from_any_full_hand_what_careful_would():
    for number, hand in enumerate(HANDS):
        if len(hand) == HAND_LIMIT:
            setup = {"castles": [["red"], ["red"]], "hands": [[POWERS[card] for card in hand], []]}
            state = position(Record("castle", NAMES[:2], setup, moves=("roll blue white", "end")))
            choice = bot("castle", "careful")(observe(state, 1), choices(state, 1), Random(0))
            assert choice == f"drop {POWERS[castle_careful.DROPS[number]]}"


@pytest.mark.parametrize(("first", "wanted"), [((), WAIT), (("pig 2",), "1: reroll")])
def test_careful_rerolls_a_miss_at_its_last_card_unless_it_may_still_boom_it(first, wanted):
    """Games seldom come to this."""
    setup = {"castles": [["2x"] * len(first) + ["red"], ["red"]], "hands": [["boom", "pig", "reroll"], []]}
    state = position(Record("castle", NAMES[:2], setup, moves=(*first, "roll blue white")))
    assert bot("castle", "careful")(observe(state, 1), ("1: reroll", WAIT), Random(0)) == wanted
    tables = Tables(read_match("castle", ["careful"] * 2, 1), None, None, np.int64)
    tables.sizes[0], tables.hands[0], tables.played[0] = 1, HANDS.index([REROLL, BOOM]), bool(first)
    assert castle_careful.wants_to_reroll(tables, 0, 0, np.zeros(1)).tolist() == [wanted != WAIT]


def test_a_head_start_is_a_shorter_castle():
    results, records, _ = castle_records(20, 3, {"size": 4}, head_starts=(0, 3, 0))
    assert {tuple(map(len, record.setup["castles"])) for record in records} == {(4, 1, 4)}
    assert_same(results, [position(record) for record in records])


def test_given_castles_are_played_and_leave_the_pile():
    castles = [("red",) * 6, ("2x", "blue", "2x", "white", "2x", "2x")]
    results, records, _ = castle_records(40, 2, {}, castles)
    assert {position(record.upto(0)).castles for record in records} == {tuple(castles)}
    assert_same(results, [position(record) for record in records])


def test_castle_batch_makes_each_pair_of_moves_as_often_as_the_bot():
    """Replaying shows that the moves are legal. This shows that they are the ones that `random` would choose."""
    rules, games, rng = {"flick": "same-turn"}, 250, Random(1)
    _, records, _ = castle_records(games, 3, rules)
    assert {tuple(move.split()[1:]) for each in records for move in each.moves if move[:4] == "roll"} == set(ROLLS)
    engine_games = []
    for record in records:
        engine_games.append(
            [move for move, _ in play_out(position(record.upto(0)), [bot("castle", "random")] * 3, rng)]
        )

    def pairs(played):
        kinds = [move.split(": ")[-1].split()[0] for moves in played for move in moves]
        return Counter(pairwise(kinds)), len(kinds)

    (ours, our_total), (theirs, their_total) = pairs(record.moves for record in records), pairs(engine_games)
    for pair in ours | theirs:
        gap = abs(ours[pair] - theirs[pair] * our_total / their_total)
        assert gap < 4.5 * (ours[pair] + theirs[pair]) ** 0.5, pair


def test_a_rule_that_a_batch_engine_does_not_know_goes_to_the_core_engine(monkeypatch):
    monkeypatch.setattr(wire_batch, "KNOWN_RULES", ("score",))
    usual, scored, stalled = (
        read_match("wire", ["random"] * 2, 1, rules) for rules in ({}, {"score": "cards"}, {"stall": 3})
    )
    assert [has_batch_engine(match) for match in (usual, scored, stalled)] == [True, True, False]
