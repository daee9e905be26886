"""The cards of What's Up. A face is a colour's letter and a count of birds, such as "R2"."""

from collections.abc import Collection, Mapping, Sequence
from math import dist
from typing import Any

import polars as pl

from birdtable.core.wire.cards import FACES
from birdtable.explorer.exhibits.piece import Picture
from birdtable.explorer.exhibits.text import sets
from birdtable.explorer.games.wire.graph import in_square

Pair = tuple[str, str]
Settings = Mapping[str, object]


def side(face: str, look: str = "") -> Picture:
    """One side of a card. Its `look` may be "good" or "faint"."""
    return Picture("wire", "side", name=face, classes=look)


def chip(face: str, look: str = "") -> Picture:
    """A face, small: its number and one bird."""
    return Picture("wire", "chip", name=face, classes=look)


def sides(faces: Sequence[str], good: Collection[str] = (), raised: Collection[str] | None = None) -> Picture:
    """Cards in a row, with the `good` ones ticked. With `raised` they are large, and those stand out."""
    return Picture("wire", "sides", faces=faces, good=good, raised=raised)


def backs_of(face: str, backs: Sequence[str]) -> Picture:
    """A face, an arrow, and its possible backs."""
    return Picture("wire", "backs_of", name=face, backs=backs)


def ring(
    edges: Mapping[Pair, str], taps: Mapping[str, Settings] | None = None, picked: str = "", lit: Collection[str] = ()
) -> Picture:
    """The twelve faces in a ring, with a line for each card of `edges`.

    A line's look is any of "grows", "bold", "fresh", "faint" and "halves". `taps` makes each face a button that gives
    settings these values. The `lit` faces stand out, and the `picked` one most.
    """
    places = {face: in_square(face) for face in FACES}
    lines = [(pair, look, min(1200 / dist(*map(in_square, pair)), 42)) for pair, look in edges.items()]
    presses = {face: sets(settings) for face, settings in (taps or {}).items()}
    return Picture("wire", "ring", places=places, lines=lines, presses=presses, picked=picked, lit=lit)


def spread(laid: int, room: int) -> Picture:
    """Room for many small cards, of which so many are laid."""
    return Picture("wire", "spread", laid=laid, room=room)


def attempt(faces: Sequence[str], text: str) -> Picture:
    """Two slots, of which none, one or both hold a face, and a remark."""
    return Picture("wire", "attempt", faces=faces, text=text)


def face_grid(faces: Sequence[str], lit: Collection[str]) -> Picture:
    """The faces of any deck, a column for each colour (R, G, Y, P, B, K). The first is picked, and some are lit."""
    down = max(int(face[1:]) for face in faces)
    return Picture("wire", "face_grid", faces=faces, lit=lit, across=len(faces) // down, down=down)


def flip_table(table: Mapping[str, Any], setting: str, flipped: str, good: Collection[str]) -> Picture:
    """A table of cards, each a button that flips it. The setting holds the place that is `flipped`, or ""."""
    presses = {place: sets({setting: "" if place == flipped else place}) for place in table}
    return Picture("wire", "flip_table", table=table, presses=presses, flipped=flipped, good=good)


def odds_table(
    table: Mapping[str, Any], chances: Mapping[str, Any], high: Collection[str], chosen: str, setting: str = ""
) -> Picture:
    """A table with a chance on each place of `chances`, dark if `high`. With a setting, a tap chooses a place."""
    presses = {place: sets({setting: place}) for place in table} if setting else {}
    return Picture("wire", "odds_table", table=table, chances=chances, high=high, chosen=chosen, presses=presses)


def remembered_table(table: Mapping[str, Any], known: Collection[str], good: Collection[str], label: str) -> Picture:
    """A table on which the `known` places show their backs too."""
    return Picture("wire", "remembered_table", table=table, known=known, good=good, label=label)


def lanes(each: Sequence[tuple[str, str, pl.DataFrame]], before: int) -> Picture:
    """Each lane is a heading, a tally, and flips with the columns `flip` (its number), `face`, `back` and `take`."""
    rows = [(title, tally, flips.select("flip", "face", "back", "take").rows()) for title, tally, flips in each]
    return Picture("wire", "lanes", each=rows, before=before)


def fans(backs: Mapping[str, Sequence[str]], good: Collection[str]) -> Picture:
    """Each face with its backs, and the fraction of them that are `good`."""
    return Picture("wire", "fans", backs=backs, good=good)


def all_backs(backs: Mapping[str, Sequence[str]], good: Collection[str], kept: Collection[int], label: str) -> Picture:
    """Every face over its backs, in a block for each count. The blocks that are not `kept` fade."""
    counts = sorted({int(face[1]) for face in backs})
    return Picture("wire", "all_backs", backs=backs, good=good, counts=counts, kept=kept, label=label)


def back_chances(face: str, chances: Mapping[str, Any], good: Collection[str], text: str) -> Picture:
    """A face, and the chance of each of its backs."""
    return Picture("wire", "back_chances", name=face, chances=chances, good=good, text=text)


def counted_backs(face: str, looks: Mapping[str, str]) -> Picture:
    """A large card over all the faces in `looks`: each "good", "ghost" or plain."""
    return Picture("wire", "counted_backs", name=face, looks=looks)


def deck_button(label: str) -> Picture:
    """A button that saves the whole deck, to print and cut out."""
    return Picture("text", "deck_button", label=label)
