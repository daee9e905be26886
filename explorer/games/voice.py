"""Whom the coach speaks to, and what it says."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from birdtable.explorer.ui.errors import in_words
from birdtable.explorer.ui.words import Words, has_message


class Remark(NamedTuple):
    text: str
    rule: str | None = None
    case: str | None = None  # the edge case that has come up
    routine: bool = False  # only the turn passed on


class Voice(NamedTuple):
    words: Words
    names: Sequence[str]
    you: int | None = None  # the one seat that is spoken to; the others are spoken of

    def say(self, key: str, seat: int, /, **facts: Any) -> str:
        """The message `coach.KEY`, about a seat.

        Where the catalog has them, `KEY.you` is used if that seat is `you`, and `KEY.at-you` if its target is.
        """
        ending = ""
        if seat == self.you:
            ending = ".you"
        elif self.you and facts.get("target") == self.you:
            ending = ".at-you"
        if not has_message(f"coach.{key}{ending}"):
            ending = ""
        return self.words(f"coach.{key}{ending}", **in_words({**facts, "seat": seat}, self.words, self.names))
