"""The players' names: the usual ones, typed ones, and those in an address."""

import unicodedata
from collections.abc import Sequence
from itertools import zip_longest

from birdtable.core import BadInput
from birdtable.core.reading import LONGEST_NAME
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words


def default_names(words: Words) -> tuple[str, ...]:
    return tuple(words("play.names").split(", "))


def _spelling(name: str) -> str:
    """What two names have in common if they would be read as one."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def read_names(typed: Sequence[str]) -> tuple[str, ...]:
    """Names as they were typed, tidied. A blank is refused, and so are two of one name.

    >>> read_names([" Bo", "Cy  Cy"])
    ('Bo', 'Cy Cy')
    """
    names = [" ".join(without_controls(name, " ").split())[:LONGEST_NAME] for name in typed]
    for index, name in enumerate(names):
        if not name:
            raise BadInput("play.no-name", number=index + 1)
        if _spelling(name) in map(_spelling, names[:index]):
            raise BadInput("play.same-name", name=name)
    return tuple(names)


def number_namesakes(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, with its seat's number after any that two players have.

    >>> number_namesakes(("Ada", "Bo", "ada"))
    ('Ada (1)', 'Bo', 'ada (3)')
    """
    spellings = [_spelling(name) for name in names]
    return tuple(
        f"{name} ({seat})" if spellings.count(_spelling(name)) > 1 else name for seat, name in enumerate(names, 1)
    )


def names_text(names: Sequence[str]) -> str:
    """The players for `?names=`, which may go with a position."""
    return "\n".join(without_controls(name, " ") for name in names)


def read_names_text(text: str, usual: Sequence[str]) -> list[str]:
    """The names of `?names=`, made up with the usual ones."""
    given = [without_controls(name, " ").strip()[:LONGEST_NAME] for name in text.split("\n")]
    return [name or other for name, other in zip_longest(given[: len(usual)], usual)]
