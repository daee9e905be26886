"""A teacher's pass that an earlier release gave out still opens the door."""

import json
from pathlib import Path

from birdtable.apps.server.passes import Passes


def test_a_released_pass_is_known(tmp_path):
    sample = json.loads(Path(__file__).with_name("teacher-pass-1.json").read_text())
    (tmp_path / sample["file"]).touch()
    assert sample["cookie"] in Passes(tmp_path)
