"""A lesson's sentences. The English in the notebook is the key to `locales/LANG/lessons/*.po`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any

import polars as pl
from babel.support import Translations

from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.words import FOLDER, Words, has_message, translations

USUAL_COLUMNS = ("trials", "rolls", "hits", "share", "low", "high")
NAMED = {"die": "game.die", "card": "game.card", "face": "game.face", "rule": "rules.option", "game": "page.short"}


@cache
def _catalogs(lang: str) -> list[Translations]:
    """All the lessons' catalogs serve every lesson, so that a copy under any name finds its translations."""
    return [translations(lang, f"lessons/{path.stem}") for path in sorted(FOLDER.glob(f"{lang}/lessons/*.po"))]


def translate(lang: str, text: str, plural: str = "", n: int = 1) -> str:
    """The translation of some English, or else the English itself, in the form for the count `n`."""
    for messages in _catalogs(lang) if text else ():
        for found in (messages.ngettext(text, text, n), messages.gettext(text)):
            if found != text:
                return str(found)
    return plural if plural and n != 1 else text


class _Figures(Formatter):
    """Fills in a sentence, with its numbers written as the reader's language writes them."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def get_value(self, key: int | str, args: object, kwargs: Mapping[str, Any]) -> Any:
        if key not in kwargs:
            known = ", ".join(kwargs) or "none"
            raise NameError(f"say() was given no {{{key}}}. It knows: {known}. For a brace itself, write it twice.")
        return kwargs[str(key)]

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float | Fraction) and format_spec[:1] == "." and format_spec[-1] in "%f":
            write = self._words.percent if format_spec[-1] == "%" else self._words.number
            return write(value, int(format_spec[1:-1]))
        if isinstance(value, int) and not format_spec:
            return self._words.number(value)
        return format(value, "" if isinstance(value, str) else format_spec)  # plain text has no grammatical case


@dataclass(frozen=True)
class Voice:
    """`say("It fell in {hits} rolls: {share:.1%}.", hits=12, share=0.6)` gives that in the reader's language.

    Text with no translation shows as written. A second text is the plural, chosen by the figure `n`.
    """

    words: Words
    figures: Mapping[str, Any] = field(default_factory=dict)

    def __call__(self, text: str, plural: str = "", /, **figures: Any) -> str:
        figures = {**self.figures, **figures}
        count = figures["n"] if isinstance(figures.get("n"), int) else 1
        return _Figures(self.words).vformat(translate(self.words.lang, text, plural, count), (), figures)

    def knowing(self, **figures: Any) -> "Voice":
        """A `say` whose every sentence may name these figures."""
        return Voice(self.words, {**self.figures, **figures})

    def number(self, value: float | Fraction, digits: int = 0) -> str:
        return self.words.number(value, digits)

    def percent(self, share: float | Fraction, digits: int = 0) -> str:
        return self.words.percent(share, digits)

    def exactly(self, chance: Fraction, digits: int = 1) -> str:
        """A chance as a fraction and a percentage: 5/9 ≈ 55.6%."""
        sign = "=" if (chance * 10 ** (digits + 2)).denominator == 1 else "≈"
        return f"{chance}\N{NO-BREAK SPACE}{sign}\N{NO-BREAK SPACE}{self.percent(chance, digits)}"

    def share(self, successes: float, trials: int, digits: int = 1) -> str:
        """A simulated share with its 95% interval; with no trials, a sentence that says so."""
        if not trials:
            return self.words("lesson.no-trials")
        share, low, high = (self.percent(x, digits) for x in (successes / trials, *wilson(successes, trials)))
        return self.words("lesson.share", share=share, low=low, high=high)

    def name(self, kind: str, thing: object) -> Any:
        """What Birdtable calls a "die" face, a castle's "card", a wire card's "face", a "rule" or a "game".

        Anything else keeps its own name. A translation may ask for a grammatical case of it, as in `{card:acc}`.
        """
        key = f"{NAMED[kind]}.{thing}"
        return self.words.term(key) if has_message(key) else str(thing)

    def join(self, items: Iterable[object], either: bool = False) -> str:
        """A list with its "and", or its "or"."""
        return self.words.join(items, either)

    def table(self, frame: pl.DataFrame, **headings: str) -> pl.DataFrame:
        """A frame with headings for people: these, and the usual ones for `share`, `low`, `high` and the like."""
        usual = {name: self.words(f"lesson.column.{name}") for name in USUAL_COLUMNS}
        return frame.rename(usual | headings, strict=False)
