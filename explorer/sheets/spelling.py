"""What a cell of a table means. The words are those of every language's `tally` catalog."""

import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache

from birdtable.core.castle.cards import DIE
from birdtable.explorer.ui.words import LANGUAGES, Words

LONGEST = 200
"""A longer cell is neither a face nor a heading."""
HEADINGS = ("die", "group", "person", "other", "amount", "count")
_NUMBERED = dict(enumerate(DIE, 1))
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def fold(text: str) -> str:
    """Text less its capitals, accents, pictures and unseen marks.

    >>> fold(" ŽLUTÁ\\u200b"), fold("Чёрный")
    ('zluta', 'черныи')
    """
    letters = unicodedata.normalize("NFKD", text[:LONGEST].translate(_PIPS)).casefold()
    kept = (c for c in letters if c.isspace() or unicodedata.category(c) not in ("Mn", "Cf", "Cc", "So"))
    return "".join(kept).strip()


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[str, ...]:
    """
    >>> tokens("Die_1"), tokens("firstDie")
    (('die', '1'), ('first', 'die'))
    """
    return tuple(re.findall(r"\d+|[^\W\d_]+|#", fold(re.sub("(?<=[a-z]{3})(?=[A-Z])", " ", text[:LONGEST]))))


@cache
def vocabulary(kind: str) -> frozenset[str]:
    return frozenset(fold(word) for lang in LANGUAGES for word in Words(lang)(f"tally.spelling.{kind}").split())


@cache
def _faces() -> dict[str, str]:
    return {word: face for face in DIE for word in vocabulary(face)}


def number(cell: str) -> float | None:
    """
    >>> number("3,0"), number('="3"'), number("three")
    (3.0, 3.0, None)
    """
    text = fold(cell).removeprefix("=").strip("'\"").replace(",", ".")
    if re.fullmatch(r"[-+]?[\d.]+(e[-+]?\d+)?", text):
        with suppress(ValueError):
            return float(text)
    return None


@lru_cache(maxsize=4096)
def face(cell: str) -> str | None:
    """The face of a die that a cell names, if it names just one and says nothing else.

    >>> face("3,0"), face("Červený ptáček"), face("2 (синий)"), face("3 (blue)"), face("7"), face("red?")
    ('yellow', 'red', 'blue', None, None, None)
    """
    if len(cell) > LONGEST:
        return None
    if (value := number(cell)) is not None:
        return _NUMBERED.get(int(value)) if value.is_integer() else None
    said = [word for word in re.split(r"""[-\s–—().:='"]+""", fold(cell)) if word and word not in vocabulary("noun")]
    named = {face(word) if len(word) == 1 and word.isdecimal() else _faces().get(word) for word in said}
    return named.pop() if len(named) == 1 and any(word in _faces() for word in said) else None


@lru_cache(maxsize=4096)
def is_attempt(cell: str) -> bool:
    """Whether a cell is, or was surely meant as, a face: a small number, another colour, a slip of the keys.

    >>> [is_attempt(cell) for cell in ("7", "green", "rde", "yelow", "2025", "Value")]
    [True, True, True, True, False, False]
    """
    if (value := number(cell)) is not None:
        return abs(value) < 100
    word, colours = fold(cell), [*_faces(), *vocabulary("colour")]
    is_near = sorted(word) in map(sorted, colours) or get_close_matches(word, colours, 1, 0.75)
    return bool(face(cell) or (is_near and not is_heading(cell)))


@lru_cache(maxsize=4096)
def says(heading: str, kind: str) -> bool:
    """Whether a text has a word from one of the catalogs' lists."""
    return not vocabulary(kind).isdisjoint(tokens(heading))


@lru_cache(maxsize=4096)
def is_heading(cell: str) -> bool:
    """Whether a cell has any word that we know from headings."""
    return any(says(cell, kind) for kind in (*HEADINGS, "ordinal"))


def stem(heading: str) -> tuple[str, ...] | None:
    """What is left of a heading without its "1" or "second"; None if it has neither.

    >>> stem("Roll 1"), stem("second roll"), stem("Roll")
    (('roll',), ('roll',), None)
    """
    rest = tuple(word for word in tokens(heading) if word not in vocabulary("ordinal"))
    return rest if len(rest) < len(tokens(heading)) else None


@lru_cache(maxsize=4096)
def names_die(heading: str) -> bool:
    """
    >>> [names_die(text) for text in ("1. kostka", "D2", "Sum of the dice", "Your group's first die")]
    [True, True, False, True]
    """
    if stem(heading) in [(letter,) for letter in vocabulary("initial")]:
        return True
    return says(heading, "die") and (stem(heading) is not None or not names_other(heading))


def names_count(heading: str) -> bool:
    """Whether a heading says how many times a roll came up, and nothing else.

    >>> [names_count(text) for text in ("Count", "Number of times", "Počet hodů", "Hit count", "Total")]
    [True, True, True, False, False]
    """
    allowed = vocabulary("count") | vocabulary("roll") | vocabulary("amount")
    return says(heading, "count") and all(word in allowed or len(word) <= 2 for word in tokens(heading))


def names_other(heading: str) -> bool:
    """Whether a heading says that its column holds something else than a die."""
    if stem(heading) == ():  # "c" after "a" and "b", although it is also Czech for "No."
        return False
    counts_rolls = says(heading, "roll") and stem(heading) is None and not says(heading, "die")
    return counts_rolls or any(says(heading, kind) for kind in HEADINGS[1:])
