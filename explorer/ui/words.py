"""The message catalogs: every sentence that a person reads comes through here.

A key such as `coach.take` is the `msgid` in `locales/LANG/coach.po`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from fractions import Fraction
from functools import cache, lru_cache
from io import BytesIO
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.support import Translations

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

FOLDER = Path(__file__).parents[1] / "locales"
SOURCE = "en"
LANGUAGES = (SOURCE, *sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != SOURCE))
_locale = cache(Locale.parse)


def _read_po(lang: str, area: str) -> "Catalog":
    """An area's .po file, parsed; empty if the language has none."""
    from babel.messages.pofile import read_po

    path = FOLDER / lang / f"{area}.po"
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), locale=lang, abort_invalid=True)


def compile_catalog(lang: str, area: str) -> bytes:
    """An area's .po file as a .mo file."""
    from babel.messages.mofile import write_mo

    messages, compiled = _read_po(lang, area), BytesIO()
    messages.creation_date = datetime(2000, 1, 1, tzinfo=UTC)  # or it would be now, and no two builds would be alike
    write_mo(compiled, messages)
    return compiled.getvalue()


@cache
def translations(lang: str, area: str) -> Translations:
    """An area's messages in one language. The static site ships a .mo file in place of each .po file."""
    shipped = FOLDER / lang / f"{area}.mo"
    return Translations(BytesIO(shipped.read_bytes() if shipped.exists() else compile_catalog(lang, area)))


@cache
def catalog(lang: str, area: str) -> dict[tuple[str, str], tuple[str, ...]]:
    """All of a .po file: (key, grammatical case or "") → the message in each plural form."""
    entries = (entry for entry in _read_po(lang, area) if entry.id)
    return {(_forms(entry.id)[0], entry.context or ""): _forms(entry.string or "") for entry in entries}


def _forms(message: str | Iterable[str]) -> tuple[str, ...]:
    return (message,) if isinstance(message, str) else tuple(message)


@lru_cache(maxsize=8192)
def _message(lang: str, key: str, case: str, count: int) -> str | None:
    """A message in the case asked for if it has that case, with its plural form if it has plural forms."""
    messages = translations(lang, key.partition(".")[0])
    closest_first = (
        messages.npgettext(case, key, key, count),
        messages.pgettext(case, key),
        messages.ngettext(key, key, count),
        messages.gettext(key),
    )
    return next((str(found) for found in closest_first if found != key), None)  # gettext's "none" is the key itself


# Babel is slow to write lists and numbers, and a page writes the same ones at every press.
@lru_cache(maxsize=1024)
def _list(lang: str, items: tuple[str, ...], either: bool) -> str:
    return format_list(items, "or" if either else "standard", _locale(lang))


@lru_cache(maxsize=8192)
def _number(lang: str, value: float, digits: int) -> str:
    return format_decimal(value, f"#,##0.{'0' * digits}" if digits else "#,##0", _locale(lang))


@lru_cache(maxsize=8192)
def _percent(lang: str, share: float, digits: int) -> str:
    usual = _locale(lang).percent_formats[None].pattern
    return format_percent(share, usual.replace("0", "0." + "0" * digits if digits else "0"), _locale(lang))


def has_message(key: str) -> bool:
    """
    >>> has_message("game.cards"), has_message("game.eagle")
    (True, False)
    """
    return _message(SOURCE, key, "", 1) is not None


def choose_language(asked: object = None, accepted: str = "") -> str:
    """The language of `?lang=` if we have it, else the first of the browser's that we have.

    >>> choose_language("klingon", "de-AT,de;q=0.9,en;q=0.8")
    'en'
    """
    tags = (re.split("[-_;]", tag.strip().lower())[0] for tag in (str(asked), *accepted.split(",")))
    return next((tag for tag in tags if tag in LANGUAGES), SOURCE)


@dataclass(frozen=True)
class Words:
    """Speaks one language: `words("coach.take", face=words.term("game.face.R2"))`.

    At a table it also knows the players, and can speak of a seat by name or as "you".
    """

    lang: str = SOURCE
    names: tuple[str, ...] = ()  # the players', by seat
    you: int | None = None  # the one seat that is spoken to; the others are spoken of

    def __call__(self, key: str, /, **facts: Any) -> str:
        """A message with its facts filled in. The fact `n` chooses among plural forms."""
        return self.form(key, "", facts)

    def at_table(self, names: Sequence[str], you: int | None = None) -> "Words":
        return Words(self.lang, tuple(names), you)

    def about(self, key: str, seat: int, /, **facts: Any) -> str:
        """A message about a seat, with the engine's facts in it.

        Where the catalog has them, `KEY.you` is used if that seat is `you`, and `KEY.at-you` if its `target` is.

        >>> Words().at_table(["Ada", "Bo"], you=1).about("coach.castle.end", 2)
        'Bo topples the King Pig, and wins!'
        """
        ending = ".you" if seat == self.you else ".at-you" if self.you and facts.get("target") == self.you else ""
        return self(key + ending if has_message(key + ending) else key, **self.spoken({**facts, "seat": seat}))

    def spoken(self, facts: Mapping[str, Any]) -> dict[str, Any]:
        """The engine's facts as a message takes them: cards become terms, and seats names."""
        spoken = dict(facts)
        for name, value in facts.items():
            if name in ("face", "was"):
                spoken[name] = self.term(f"game.face.{value}")
            elif name in ("card", "front"):
                spoken[name] = self.term(f"game.card.{value}")
            elif name in ("seat", "target"):
                spoken[name] = self.player(value)
        return spoken

    def player(self, seat: int) -> str:
        """A seat's name, or "player 2" if it has none."""
        return self.names[seat - 1] if 1 <= seat <= len(self.names) else self("game.seat", number=seat)

    def term(self, key: str, /, **facts: Any) -> "Term":
        """A phrase to put in another message, which chooses its case: `{face}`, `{face:acc}`, `{face:cap}`."""
        return Term(self, key, facts)

    def form(self, key: str, case: str, facts: dict[str, Any]) -> str:
        """A message in a grammatical case. A language that lacks the message gives the English one."""
        count = int(facts["n"]) if "n" in facts and isinstance(facts["n"], Integral) else 0
        message = _message(self.lang, key, case, count) or _message(SOURCE, key, case, count)
        if message is None:
            raise KeyError(key)
        return message.format_map(facts)

    def join(self, items: Iterable[object], either: bool = False) -> str:
        """A list with its "and", or its "or"."""
        return _list(self.lang, tuple(map(str, items)), either)

    def number(self, value: float | Fraction, digits: int = 0) -> str:
        return _number(self.lang, float(value) or 0.0, digits)  # -0.0 is written as 0

    def percent(self, share: float | Fraction, digits: int = 0) -> str:
        return _percent(self.lang, float(share) or 0.0, digits)

    @property
    def name(self) -> str:
        """The language's name for itself."""
        return capital(_locale(self.lang).get_language_name() or self.lang)


@dataclass(frozen=True)
class Term:
    words: Words
    key: str
    facts: dict[str, Any]

    def __format__(self, spec: str) -> str:
        case = ",".join(part for part in spec.split(",") if part != "cap")
        text = self.words.form(self.key, case, self.facts)
        return text if case == spec else capital(text)

    def __str__(self) -> str:
        return format(self)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
