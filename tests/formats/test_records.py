"""Records that were saved as `birdtable/1` or `birdtable/2` open for good. The samples are never rewritten."""

from pathlib import Path

from birdtable.core import dumps, load, position
from birdtable.core.engine import summary

WIRE, CASTLE = (Path(__file__).with_name(f"{game}-1.json") for game in ("wire", "castle"))
WIRE_2, CASTLE_2 = (Path(__file__).with_name(f"{game}-2.json") for game in ("wire", "castle"))


def test_wire():
    record = load(WIRE)
    found = summary(position(record))
    assert (found["end"], found["winners"], found["scores"]) == ("stall", [1], [5, 1])
    assert (record.players, record.title) == (("Ada", "Даша"), "Free placement")
    assert record.captions == {0: "The deal.", 2: "Ptáčci, птицы."}
    assert record.extra == {"seed": 7, "club": {"table": 4}}


def test_castle():
    state = position(load(CASTLE))
    assert (state.end, state.winners, state.castles) == ("king", (1,), ((), ("blue",), ("red", "blue")))


def test_a_wire_position():
    found = summary(position(load(WIRE_2)))
    assert (found["next"], found["scores"], found["table"]["D5"]) == (1, [3, 16], "G1")


def test_a_castle_position():
    state = position(load(CASTLE_2))
    assert (state.next, state.castles, state.hands) == (2, (("2x",), ("black",)), (("?", "?"), ("?", "?")))


def test_they_are_written_as_they_were():
    for path in WIRE, CASTLE, WIRE_2, CASTLE_2:
        assert dumps(load(path)) == path.read_text(encoding="utf-8")
