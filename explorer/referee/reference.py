"""What goes on each game's one-page reference."""

from typing import NamedTuple

from birdtable.explorer.games import rulebook

PARTS = {
    "wire": {"set-up": "W1", "turn": "W5", "flocks": "W8", "end": "W12"},
    "castle": {"set-up": "C1", "turn": "C5", "powers": "C10", "end": "C17"},
}
"""Each heading, and the rule that comes first under it."""
MARKS = {"text": "●", "other": "◐", "ours": "○", "departs": "△"}
ROLLS = (("red", "red", "blue"), ("red", "white", "white"), ("2x", "white", "white"), ("2x", "wild", "blue"))
"""The front cards and dice that are pictured. The engine captions them."""


class Source(NamedTuple):
    id: str  # `referee.source.ID` names it, and says what we took from it
    address: str = ""


SOURCES = {
    "wire": (Source("albi"), Source("preview", "boardgamewikia.com")),
    "castle": (
        Source("russian-wiki"),
        Source("mattel", "scribd.com/document/106814201"),
        Source("english-wiki", "angrybirds.wikia.com/wiki/Angry_Birds_Card_Game"),
        Source("review", "thoughtsoffluff.blogspot.com/2016/04/angry-birds-card-game-game-review.html"),
    ),
}


def parts(game: str) -> dict[str, list[str]]:
    """A game's rules, in order, under their headings."""
    rules = rulebook.rules_of(game)
    starts = [rules.index(first) for first in PARTS[game].values()]
    return {name: rules[start:stop] for name, start, stop in zip(PARTS[game], starts, [*starts[1:], None], strict=True)}
