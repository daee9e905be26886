"""`birdtable notebook` has handed these files to users, so each must still run and draw its first scene."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

NOTEBOOKS = sorted(Path(__file__).parent.glob("notebooks-*/*.py"))
FIRST_SCENES = """
import json, runpy, sys
from birdtable.apps.widgets.board import Board

scenes = {}
for path in sys.argv[1:]:
    outputs, _ = runpy.run_path(path)["app"].run()
    board = next(output for output in outputs if isinstance(output, Board))
    replies = []
    board.send = replies.append
    board._handle_custom_msg({"act": "open", "stored": {}, "revision": 0}, [])
    scenes[path] = {"html": replies[-1]["html"], "look": board.shell}
print(json.dumps(scenes))
"""
SHOWS = {
    "castle_learn": "King Pig",
    "castle_play": 'data-act="roll"',
    "classroom": "Dice",
    "lesson_1": "red bird",
    "lesson_2": "600",
    "lesson_3": "due",
    "lesson_4": "castle",
    "lesson_5": "deck",
    "lesson_6": "back",
    "lesson_7": "memory",
    "lesson_8": "first",
    "memory": 'data-act="practise"',
    "referee": "W8",
    "wire_learn": "Flip",
    "wire_play": 'data-value="F5"',
}


@pytest.fixture(scope="module")
def first_scenes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reader")
    command, env = [sys.executable, "-c", FIRST_SCENES, *NOTEBOOKS], os.environ | {"XDG_DATA_HOME": str(folder)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout.splitlines()[-1])


def test_every_notebook_of_the_release_is_kept():
    assert [path.stem for path in NOTEBOOKS if path.parent.name == "notebooks-4aa02cb"] == list(SHOWS)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_copied_notebook_draws_its_first_scene(first_scenes, path):
    scene = first_scenes[str(path)]
    assert SHOWS[path.stem] in scene["html"]
    assert ".paper" in scene["look"]
