"""The engine against records whose answers were worked out apart from it."""

import pytest

from birdtable.core import position
from birdtable.core.engine import summary
from birdtable.core.storage import from_json
from tests.support import cases


@pytest.mark.parametrize("case", cases("wire-replay") + cases("castle-replay") + cases("house-replay"))
def test_replay(case):
    found, answer = summary(position(from_json(case["record"]))), case["answer"]
    assert found | {"legal": sorted(found["legal"])} == answer | {"legal": sorted(answer["legal"])}


@pytest.mark.parametrize("case", cases("positions-replay"))
def test_replay_from_a_position(case):
    found = summary(position(from_json(case["record"])))
    assert {key: found[key] for key in case["answer"]} == case["answer"]
