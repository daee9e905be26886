"""A link to a position opens for good. The sample is never rewritten."""

from pathlib import Path

from birdtable.core import load, position
from birdtable.explorer.games import links

WIRE, CASTLE = Path(__file__).with_name("position-link-1.txt").read_text(encoding="utf-8").split()
NAMES = ("Ada", "Bo", "Cy")


def test_wire():
    assert position(links.decode(WIRE, NAMES)) == position(load(Path(__file__).with_name("wire-2.json")).upto(0))


def test_castle():
    record = links.decode(CASTLE, NAMES)
    assert (record.players, record.rules) == (NAMES, {"knock": "two", "deck": {"2x": 8}})
    assert record.setup == {
        "castles": [["red", "2x"], [], ["black", "white", "blue", "yellow"]],
        "hands": [["?", "boom"], [], ["pig", "plus", "skip"]],
        "next": 3,
        "skips": [1, 0, 0],
    }


def test_they_are_written_as_they_were():
    for text in WIRE, CASTLE:
        assert links.encode(links.decode(text, NAMES), reveal=True) == text
