"""The faces, the deck and the table of What's Up."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

COLOURS = "RGYP"
FACES = tuple(f"{colour}{count}" for colour in COLOURS for count in (1, 2, 3))
COLOUR = {face: COLOURS.index(face[0]) for face in FACES}
COUNT = {face: int(face[1]) for face in FACES}
FULL_FLOCK = 3
UNSEEN = "?"
SEEN_EARLIER = -1
"""The `flipped` of a card whose back everyone saw before the position at which the record begins."""


def pairs_with(one: str, other: str) -> bool:
    """W2: two faces of a card share the count or the colour, never both."""
    return (one[0] == other[0]) != (one[1] == other[1])


BACKS = {face: tuple(back for back in FACES if pairs_with(face, back)) for face in FACES}
DECK = tuple(pair for pair in combinations(FACES, 2) if pairs_with(*pair))
"""W3: each pair once. These are the edges of the card-face transition graph."""
PAIR = {sides: pair for pair in DECK for sides in (pair, pair[::-1])}
"""(Face, back) → the card as `DECK` lists it."""


def grid(columns: str, rows: int) -> tuple[str, ...]:
    return tuple(f"{column}{row}" for row in range(1, rows + 1) for column in columns)


DEALT = grid("ABCDEF", 5)
PLACES = grid("ABCDEFG", 6)
"""Every place of the larger table, the one for free placement."""


class Card(NamedTuple):
    """A card as it lies. `flipped` is the number of the flip that last turned it, 0 if none has."""

    up: str
    down: str
    flipped: int = 0

    @property
    def text(self) -> str:
        """The card as a record writes it."""
        return f"{self.up}/{self.down}"

    @property
    def pair(self) -> tuple[str, str]:
        """The card as `DECK` lists it."""
        return PAIR.get(self[:2], self[:2])


@cache  # finding a card takes a fifth of the time of making one
def unflipped(up: str, down: str = UNSEEN) -> Card:
    """A card that no flip has turned."""
    return Card(up, down)
