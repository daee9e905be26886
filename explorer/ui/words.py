"""The message catalogs: every sentence that a person reads comes through here.

A key such as `coach.take` is the `msgid` in `locales/LANG/coach.po`.
"""

import gettext
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

FOLDER = Path(__file__).parents[1] / "locales"
SOURCE = "en"
LANGUAGES = (SOURCE, *sorted(path.name for path in FOLDER.iterdir() if path.is_dir() and path.name != SOURCE))

Messages = dict[tuple[str, str], tuple[str, ...]]
"""(key, grammatical case or "") → the message in each plural form."""


@cache
def catalog(lang: str, name: str) -> Messages:
    path = FOLDER / lang / f"{name}.po"
    if not path.exists():
        return {}
    with path.open(encoding="utf-8") as file:
        entries = read_po(file, locale=lang, abort_invalid=True)
    return {(_forms(entry.id)[0], entry.context or ""): _forms(entry.string or "") for entry in entries if entry.id}


def _forms(message: str | Iterable[str]) -> tuple[str, ...]:
    return (message,) if isinstance(message, str) else tuple(message)


@cache
def _plural_rule(lang: str) -> Callable[[int], int]:
    return gettext.c2py(Catalog(lang).plural_expr)


def choose_language(asked: object = None, accepted: str = "") -> str:
    """The language of `?lang=` if we have it, else the first of the browser's that we have.

    >>> choose_language("klingon", "de-AT,de;q=0.9,en;q=0.8")
    'en'
    """
    tags = (re.split("[-_;]", tag.strip().lower())[0] for tag in (str(asked), *accepted.split(",")))
    return next((tag for tag in tags if tag in LANGUAGES), SOURCE)


@dataclass(frozen=True)
class Words:
    """Speaks one language: `words("coach.take", face=words.term("game.face.R2"))`."""

    lang: str = SOURCE

    def __call__(self, key: str, /, **facts: Any) -> str:
        """A message with its facts filled in. The fact `n` chooses among plural forms."""
        return self.form(key, "", facts)

    def term(self, key: str, /, **facts: Any) -> "Term":
        """A phrase to put in another message, which chooses its case: `{face}`, `{face:acc}`, `{face:cap}`."""
        return Term(self, key, facts)

    def form(self, key: str, case: str, facts: dict[str, Any]) -> str:
        name = key.partition(".")[0]
        for messages in (catalog(self.lang, name), catalog(SOURCE, name)):
            if forms := messages.get((key, case)) or messages.get((key, "")):
                lang = self.lang if messages is catalog(self.lang, name) else SOURCE
                return forms[_plural_rule(lang)(facts["n"]) if len(forms) > 1 else 0].format_map(facts)
        raise KeyError(key)

    def join(self, items: Iterable[object], either: bool = False) -> str:
        """A list with its "and", or its "or"."""
        return format_list([str(item) for item in items], "or" if either else "standard", locale=self.lang)

    def number(self, value: float | Fraction, digits: int = 0) -> str:
        return format_decimal(float(value), "#,##0" + "." * bool(digits) + "0" * digits, locale=self.lang)

    def percent(self, share: float | Fraction, digits: int = 0) -> str:
        usual = Locale.parse(self.lang).percent_formats[None].pattern
        return format_percent(float(share), usual.replace("0", "0." + "0" * digits if digits else "0"), self.lang)

    @property
    def name(self) -> str:
        """The language's name for itself."""
        return capital(Locale.parse(self.lang).get_language_name() or self.lang)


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
