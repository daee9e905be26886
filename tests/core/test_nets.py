"""What the nets read, and their packed arithmetic against the same sums in plain floats."""

import json
from functools import cache
from random import Random
from zlib import crc32

import numpy as np
import pytest

from birdtable.core import castle, observe, replay, wire
from birdtable.core.castle import net as castle_net
from birdtable.core.castle.features import features as castle_features
from birdtable.core.packed import INPUT_UNIT, WEIGHT_UNIT
from birdtable.core.storage import from_json
from birdtable.core.wire import features as wire_features
from birdtable.core.wire import net as wire_net
from tests.support import cases


@cache
def views(game):
    """The mover's, in unfinished positions under many rules."""
    records = [case["record"] for case in cases(f"{game}-replay")[::8] + cases("house-replay")[::8]]
    games = [replay(from_json(record)) for record in records if record["game"] == game]
    return [observe(state, state.next) for moments in games for _, state, _ in moments[::6] if not state.end]


def castle_inputs(view):
    state, setting, _ = castle.evaluator.position(view)
    return castle_features(state, setting, state.seats[1::2])


def wire_inputs(position):
    setting, cards = position.origin.setting, position.cards
    found = wire_features.features(setting, cards, wire_features.needs(setting, cards))
    return found, wire_features.head(setting, cards)


def test_the_features_are_those_that_the_weights_were_fitted_to():
    """If a feature was changed on purpose, run `python3 run.py fit`, and then write the new checksum here."""
    of_wire = [wire_inputs(wire.evaluator.position(view)) for view in views("wire")]
    rows = [row for table, seats in map(castle_inputs, views("castle")) for row in (table, *seats)]
    of_castle = [round(feature * INPUT_UNIT + 0.001) for row in rows for feature in row]
    assert [crc32(repr(inputs).encode()) for inputs in (of_wire, of_castle)] == [2947295876, 212055793]


def softmax(scores):
    return np.exp(scores) / np.exp(scores).sum()


def test_the_net_of_castle_does_the_sums_that_it_describes():
    weights = {name: np.array(rows) / WEIGHT_UNIT for name, rows in json.loads(castle_net.WEIGHTS.read_bytes()).items()}

    def layer(name, inputs, more=0):
        return np.maximum(np.array(inputs, float) @ weights[name] + weights[f"{name}_bias"] + more, 0)

    for table, seats in map(castle_inputs, views("castle")[::5]):
        own = layer("seat", seats)
        of_seats = own @ weights["own"] + (own.sum(axis=0) - own) @ weights["rival"]
        scores = layer("last", layer("shared", layer("table", table), of_seats)) @ weights["score"]
        assert castle_net.fitted().chances(table, seats) == pytest.approx(softmax(scores[:, 0]), abs=0.01)


def test_after_a_flip_the_net_of_wire_gives_what_all_the_features_add_up_to():
    weights, rng = json.loads(wire_net.WEIGHTS.read_bytes()), Random(1)
    for view in (view for view in views("wire")[::2] if not view.lifted):
        before = wire.evaluator.position(view)
        outcome = next(iter(wire.evaluator.outcomes(before, f"flip {rng.choice(list(view.table))}")))
        if wire.evaluator.is_exact(after := wire.evaluator.after(before, view.seat, outcome)):
            continue
        found, number = wire_inputs(after)
        head, rows = weights["heads"][number], filter(None, (weights["features"][feature] for feature in found))
        sums = np.sum([weights["bias"], *rows], axis=0) / INPUT_UNIT
        hidden = np.maximum(np.maximum(sums, 0) @ head["hidden"] + head["bias"], 0) / WEIGHT_UNIT
        scores = [0, *(head["scores"] @ hidden / WEIGHT_UNIT)][: len(view.flocks)]
        assert wire.evaluator.chances(after) == pytest.approx(np.roll(softmax(scores), after.mover))
