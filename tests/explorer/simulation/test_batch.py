"""The batch files are a second reading of the rules: their games are replayed through `step`."""

from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from birdtable.core import WAIT, Record, bot, observe, position, replay
from birdtable.core.castle.cards import POWERS, STRUCTURES, rolls_of
from birdtable.core.engine import GAMES, play_out, step
from birdtable.core.simulation import read_match
from birdtable.core.wire import ENDINGS
from birdtable.core.wire.bots import Memory
from birdtable.core.wire.cards import DEALT, DECK
from birdtable.explorer.simulation import castle_batch, wire_batch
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
        named = np.broadcast_arrays(games, *named)[1:]
        for at in range(len(games)) if mask is None else np.flatnonzero(mask):
            self.games[games[at]].append((kind, seat + 1, *(int(values[at]) for values in named)))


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
    some = np.concatenate([np.flatnonzero(results.end == end)[:25] for end in range(len(ENDINGS))])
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
    results = castle_batch.play_match(match._replace(head_starts=head_starts), np.random.default_rng(1), log)
    spelling = _SPELLING | {"roll": lambda _, dice: "roll " + " ".join(rolls_of(match.rules.die)[dice])}
    for entries in log.games.values():
        setup = {
            key: [[kinds[entry[2]] for entry in entries if entry[:2] == (key, seat)] for seat in range(1, seats + 1)]
            for key, kinds in (("castles", STRUCTURES), ("hands", POWERS))
        }
        moves = tuple(spelling[kind](*rest) for kind, *rest in entries if kind in spelling)
        records.append(Record("castle", NAMES[:seats], setup, rules, moves))
    return results, records, log.restarts


@pytest.mark.parametrize("seed", range(16))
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


@pytest.mark.parametrize("seed", range(16))
def test_castle_batch_makes_every_choice_that_careful_would(seed):
    rules = random_game("castle", seed).rules | {"powers": "on"} if seed else {"deck": {"red": 1000, "skip": 1000}}
    bots, careful = [["careful", "random"], ["random", "careful"], ["careful"] * 2][seed % 3], bot("castle", "careful")
    results, records, _ = castle_records(30, 2, rules, bots=bots)
    assert_same(results, [position(record) for record in records])
    for before, after in (pair for record in records for pair in pairwise(replay(record))):
        for seat, offered in GAMES["castle"].prompts(before.state):
            made = next((choice for choice in offered if f"{after.move} ".startswith(f"{choice} ")), WAIT)
            if bots[seat - 1] == "careful" and len(offered) > 1:
                assert made == careful(observe(before.state, seat), offered, Random(0))
            if made != WAIT:
                break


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
    rules, games, rng = {"flick": "same-turn"}, 400, Random(1)
    _, records, _ = castle_records(games, 3, rules)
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
