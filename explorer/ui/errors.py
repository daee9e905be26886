"""Bad input and refused moves, in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words


def in_words(facts: Mapping[str, Any], words: Words, names: Sequence[str] = ()) -> dict[str, Any]:
    """The engine's facts as a message takes them: cards become terms, and seats names."""
    spoken = dict(facts)
    for name, value in facts.items():
        if name in ("face", "was"):
            spoken[name] = words.term(f"game.face.{value}")
        elif name in ("card", "front"):
            spoken[name] = words.term(f"game.card.{value}")
        elif name in ("seat", "target"):
            spoken[name] = names[value - 1] if names else words("game.seat", number=value)
    return spoken


def cause(error: BadInput, words: Words, names: Sequence[str] = ()) -> str:
    return words(error.reason, **in_words(error.facts, words, names))


def explain(error: BadInput, words: Words) -> str:
    """One line with the place, the cause, and the rule if there is one."""
    place = words("record.move", number=error.move) if error.move else error.where
    return (f"{place}: " if place else "") + cause(error, words) + (f" ({error.rule})" if error.rule else "")
