from functools import partial

import polars as pl
import pytest

from birdtable import core
from birdtable.core import BadInput, bot
from birdtable.core.castle import Rules
from birdtable.core.castle.race import race
from birdtable.core.castle.setup import read_flick_chance
from birdtable.explorer import simulate, simulate_in_chunks
from birdtable.explorer.simulation import wire_batch
from birdtable.explorer.simulation.frames import Totals
from birdtable.explorer.what_if.race import mean_race

CASTLE = ("red", "blue", "yellow", "black", "2x", "2x")


def on_engine(game, name):
    """The same bot, as a function that the batch does not know."""
    return partial(bot(game, name))


@pytest.mark.parametrize(("seats", "share"), [(2, 0.527), (3, 0.370), (4, 0.290)])
def test_going_first_helps_in_wire(seats, share):
    assert simulate("wire", ["random"] * seats, 100_000, 1)["win_1"].mean() == pytest.approx(share, abs=0.006)


@pytest.mark.parametrize(
    ("k", "other", "share"),
    [
        (0, "random", 87.6),
        (1, "random", 93.9),
        (8, "random", 97.4),
        (0, "perfect", 22.8),
        (2, "perfect", 39.5),
        (16, "perfect", 48.5),
    ],
)
def test_what_memory_is_worth(k, other, share):
    first = simulate("wire", [f"memory-{k}", other], 40_000, 1)["win_1"].mean()
    second = simulate("wire", [other, f"memory-{k}"], 40_000, 2)["win_2"].mean()
    assert 50 * (first + second) == pytest.approx(share, abs=0.7)


@pytest.mark.parametrize(("rules", "flick"), [({}, "1/3"), ({"knock": "two", "flick": "same-turn"}, 0.9)])
def test_a_race_of_given_castles_comes_near_the_exact_chance(rules, flick):
    frame = simulate("castle", ["random"] * 2, 100_000, 2, rules | {"powers": "off"}, flick, [CASTLE, CASTLE])
    exact = race(CASTLE, CASTLE, Rules(**rules, flick_chance=read_flick_chance(flick)))
    assert frame["win_1"].mean() == pytest.approx(float(exact), abs=0.006)


def test_a_race_lasts_as_long_as_the_dice_and_the_flicks_say():
    turns = simulate("castle", ["random"] * 2, 10_000, 1, {"powers": "off", "size": 1})["turns"]
    exact = mean_race(Rules(powers="off", size=1), (0, 0)).turns
    assert turns.mean() == pytest.approx(exact, abs=4 * turns.std() / 10_000**0.5)


@pytest.mark.parametrize(("game", "name"), [("wire", "memory-2"), ("castle", "random")])
def test_the_engine_gives_the_same_frame_as_the_batch(game, name):
    batch, engine = simulate(game, [name] * 3, 5000, 1), simulate(game, [on_engine(game, name)] * 3, 250, 1)
    assert batch.schema == engine.schema and engine["game"].to_list() == list(range(1, 251))
    for column in batch.columns[2:]:
        assert abs(batch[column].mean() - engine[column].mean()) < 4 * batch[column].std() / 250**0.5, column


@pytest.mark.parametrize(("bots", "games"), [(["random", "random"], 8), (["random", "best"], 2)])
@pytest.mark.parametrize("game", ["wire", "castle"])
def test_a_seed_fixes_the_games(game, bots, games):
    first, again, other = (simulate(game, bots, games, seed) for seed in (1, 1, -1))
    assert first.equals(again) and not first.equals(other)


def test_ties_are_split_and_name_no_winner():
    frame = simulate("wire", ["random"] * 3, 5000, 1)
    wins = frame.select(pl.col("^win_.*$"))
    assert wins.sum_horizontal().to_list() == pytest.approx([1] * 5000)
    assert frame["winner"].is_null().equals(wins.max_horizontal() < 1) and frame["winner"].null_count() > 0
    assert frame["winner"].eq_missing(2).equals(frame["win_2"] == 1)


def test_chunks_are_new_games_and_add_up(monkeypatch):
    monkeypatch.setattr(wire_batch, "CHUNK", 100)
    chunks, totals = list(simulate_in_chunks("wire", ["random"] * 2, 250, 1)), Totals()
    for chunk in chunks:
        totals.add(chunk)
    whole = pl.concat(chunks)
    assert [chunk.height for chunk in chunks] == [100, 100, 50] and not chunks[0]["turns"].equals(chunks[1]["turns"])
    assert whole["game"].to_list() == list(range(1, 251))
    assert totals == Totals().add(whole) and totals.turns == whole["turns"].sum() and sum(totals.wins) == 250


@pytest.mark.parametrize("simulator", [simulate_in_chunks, core.simulate])
@pytest.mark.parametrize(
    ("given", "where"),
    [
        ({"games": 0}, "games"),
        ({"games": 2.5}, "games"),
        ({"bots": "random,random"}, "bots"),
        ({"bots": ["random"]}, "players"),
        ({"rules": {"knock": "three"}}, "rules.knock"),
        ({"castles": [CASTLE]}, "setup.castles"),
        ({"castles": [["red"] * 6] * 2}, "setup.castles[1]"),
        ({"game": "wire", "castles": [CASTLE] * 2}, "castles"),
    ],
)
def test_bad_input_is_refused_before_any_game(simulator, given, where):
    with pytest.raises(BadInput) as caught:
        simulator(**{"game": "castle", "bots": ["random"] * 2, "games": 5} | given)
    assert caught.value.where == where
