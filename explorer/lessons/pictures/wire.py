"""The cards of What's Up. A face is a colour's letter and a count of birds, such as "R2"."""

from typing import Any

from birdtable.explorer.lessons.canvas import Picture
from birdtable.explorer.lessons.deck import deck


def side(face: Any, look: Any = "") -> Picture:
    """One side of a card. Its `look` may be "good" or "faint"."""
    return Picture("wire", "side", name=face, classes=look)


def chip(face: Any, look: Any = "") -> Picture:
    """A face, small: its number and one bird."""
    return Picture("wire", "chip", name=face, classes=look)


def deck_button(label: str) -> Picture:
    """A button that saves the whole deck, to print and cut out."""
    return Picture("wire", "deck_button", label=label, deck=deck)
