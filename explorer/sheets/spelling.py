"""What a cell of a table means. The words are those of every language's `tally` catalog."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

from birdtable.core.castle.cards import DIE
from birdtable.explorer.ui.words import LANGUAGES, Words

NEVER_DICE = ("group", "person", "other")
"""The catalogs' lists of words for columns that hold neither dice nor counts."""
_NUMBERED = dict(enumerate(DIE, 1))
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Text less its capitals, accents, pictures and unseen marks.

    >>> fold(" ŽLUTÁ\\u200b"), fold("Чёрный")
    ('zluta', 'черныи')
    """
    letters = unicodedata.normalize("NFKD", text.translate(_PIPS)).casefold()
    kept = (c for c in letters if c.isspace() or unicodedata.category(c) not in ("Mn", "Cf", "Cc", "So"))
    return "".join(kept).strip()


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[str, ...]:
    """
    >>> tokens("Die_1"), tokens("firstDie")
    (('die', '1'), ('first', 'die'))
    """
    return tuple(re.findall(r"\d+|[^\W\d_]+|#", fold(re.sub("(?<=[a-z]{3})(?=[A-Z])", " ", text))))


@cache
def vocabulary(kind: str) -> frozenset[str]:
    """The words of the catalogs' list `tally.spelling.KIND` in every language, folded."""
    return frozenset(fold(word) for lang in LANGUAGES for word in Words(lang)(f"tally.spelling.{kind}").split())


@cache
def _faces() -> dict[str, str]:
    return {word: face for face in DIE for word in vocabulary(face)}


@cache
def _plural_faces() -> dict[str, str]:
    plurals = (Words(lang)("tally.spelling.plurals").split() for lang in LANGUAGES)
    return {fold(word): face for words in plurals for word, face in zip(words, DIE, strict=True)}


@lru_cache(maxsize=4096)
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
    if (value := number(cell)) is not None:
        return _NUMBERED.get(int(value)) if value.is_integer() else None
    said = [word for word in re.split(r"""[-\s–—().:='"]+""", fold(cell)) if word and word not in vocabulary("noun")]
    named = {face(word) if len(word) == 1 and word.isdecimal() else _faces().get(word) for word in said}
    return named.pop() if len(named) == 1 and any(word in _faces() for word in said) else None


def is_colour(cell: str) -> bool:
    """Whether a cell names a face by a word. A number could be anything, but a colour is surely a die."""
    return bool(face(cell)) and number(cell) is None


def has_roll(cells: Iterable[str]) -> bool:
    """Whether two of a row's cells are faces."""
    return sum(face(cell) is not None for cell in cells) >= 2


def is_meant_as_face(cell: str) -> bool:
    """Whether a cell is a face, or stands for one that went wrong: a small number, another colour, an error.

    >>> [is_meant_as_face(cell) for cell in ("7", "green", "#N/A", "2025", "#", "Value")]
    [True, True, True, False, False, False]
    """
    if (value := number(cell)) is not None:
        return abs(value) < 100
    return bool(face(cell) or fold(cell) in vocabulary("colour") or re.match(r"#[^\W\d]|Err:|=", cell))


def face_in_heading(heading: str) -> str | None:
    """
    >>> face_in_heading("Threes"), face_in_heading("red")
    ('yellow', 'red')
    """
    return face(heading) or _plural_faces().get(fold(heading))


@lru_cache(maxsize=4096)
def says(heading: str, kind: str) -> bool:
    """Whether a text has a word from one of the catalogs' lists."""
    return not vocabulary(kind).isdisjoint(tokens(heading))


def without_ordinal(heading: str) -> tuple[str, ...]:
    """
    >>> without_ordinal("Roll 1"), without_ordinal("second")
    (('roll',), ())
    """
    return tuple(word for word in tokens(heading) if word not in vocabulary("ordinal"))


@lru_cache(maxsize=4096)
def names_die(heading: str) -> bool:
    """
    >>> [names_die(text) for text in ("1. kostka", "D2", "Roll 2", "Roll", "Sum of the dice", "Your team's first die")]
    [True, True, True, False, False, True]
    """
    rest, has_ordinal = without_ordinal(heading), says(heading, "ordinal")
    if has_ordinal and len(rest) == 1 and rest[0] in vocabulary("short"):
        return True
    return says(heading, "die") and (has_ordinal or not names_other(heading))


def names_count(heading: str) -> bool:
    """Whether a heading says how many times a roll came up, and nothing else.

    >>> [names_count(text) for text in ("Count", "Number of times", "Počet hodů", "Hit count", "Total")]
    [True, True, True, False, False]
    """
    allowed = vocabulary("count") | vocabulary("roll") | vocabulary("amount")
    return says(heading, "count") and all(word in allowed or len(word) <= 2 for word in tokens(heading))


def names_other(heading: str) -> bool:
    """Whether a heading says that its column holds something else than a die. A bare "C" is no Czech "č.", though."""
    return bool(without_ordinal(heading)) and any(says(heading, kind) for kind in (*NEVER_DICE, "amount", "count"))
