import json
from datetime import date
from pathlib import Path

from birdtable.core import dumps
from birdtable.explorer import Words
from birdtable.explorer.practice.kinds import read_id
from birdtable.explorer.practice.progress import Progress
from birdtable.explorer.practice.screen import Practice
from birdtable.explorer.ui.stored import Stored
from tests.practice import judge_by

SAMPLE = json.loads(Path(__file__).with_name("practice-1.json").read_text(encoding="utf-8"))


def address(today, kind):
    screen = Practice(Words(), lambda name: kind if name == "kind" else "", lambda: today)
    screen.open(Stored(SAMPLE["stored"]))
    return screen.scene().address["puzzle"]


def test_levels_and_mistakes_open_as_they_were_kept(monkeypatch):
    judge_by(monkeypatch, lambda view, choice: 0.3 if choice == "boom 1" else 0.6)
    assert Progress(Stored(SAMPLE["stored"])).level("power") == 2
    assert address(date(2026, 12, 29), "order") == "order-1-3"
    assert address(date(2026, 12, 29), "mine") is None
    assert address(date(2026, 12, 30), "mine").startswith("castle-g1-1-")


def test_a_link_still_gives_its_puzzle():
    for link, record in SAMPLE["links"].items():
        assert json.loads(dumps(read_id(link).generate(Words()).record)) == record
