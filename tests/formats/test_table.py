"""What the real-table page and the editor kept in a browser opens for good. The samples are never rewritten."""

import json
from pathlib import Path

from birdtable.explorer.table.editor import Editor
from tests.explorer.table.visitor import Visitor


def stored(name="table-1.json"):
    return {key: json.dumps(value) for key, value in json.loads(Path(__file__).with_name(name).read_bytes()).items()}


def test_half_a_layout_and_a_score():
    visitor = Visitor("wire", stored=stored())
    assert "C1: tap the face" in visitor.text
    visitor.tap("back-out")
    visitor.tap("resume", *visitor.offered("resume"))
    assert "Čeněk 3 birds 10 cards to win Bo 0 birds" in visitor.text


def test_a_game_with_an_entry_that_waits():
    visitor = Visitor("castle", stored=stored())
    visitor.tap("resume", *visitor.offered("resume"))
    assert (visitor.entries.session.record.moves, visitor.entries.waiting) == (("roll red wild",), ("2: pig 1",))


def test_a_score_in_my_games_with_its_history():
    visitor = Visitor("wire", stored=stored("table-2.json"))
    visitor.tap("resume", *visitor.offered("resume"))
    assert "Čeněk 3 birds 10 cards to win Bo 1 bird" in visitor.text
    visitor.tap("undo")
    assert visitor.entries.texts == ("R1", "G2", "R2")


def test_a_castle_not_yet_begun_and_a_game_with_its_history():
    visitor = Visitor("castle", stored=stored("table-2.json"))
    assert "Castles still to tap in: Bo." in visitor.text
    visitor.tap("back-out")
    visitor.tap("resume", *visitor.offered("resume"))
    visitor.tap("undo")
    assert visitor.entries.session.record.moves == ("roll red black", "1: skip 2", "end", "boom 1")


def test_the_editor():
    visitor = Visitor("castle", Editor, stored())
    assert (visitor.address["position"], visitor.screen.title) == ("1c_2_rd-0_uu-u_0-0_knock.two", "Pig")
    assert "position=1c_2_rd-0_ub-u_0-0_knock.two&" in visitor.scene.html
