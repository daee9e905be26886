"""A lesson's sentences. The English in the notebook is the key to the translations in the lesson's folder."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

import polars as pl
from babel import Locale
from babel.support import Translations

from birdtable.explorer.lessons.figures import LiveTable
from birdtable.explorer.lessons.live.cases import choose, drawn_for, in_each_case, when
from birdtable.explorer.lessons.live.rows import Rows
from birdtable.explorer.lessons.live.values import Live, concat
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.words import Words, compile_catalog, has_message, translations

USUAL_COLUMNS = ("trials", "rolls", "hits", "share", "low", "high")
NAMED = {"die": "game.die", "card": "game.card", "face": "game.face", "rule": "rules.option", "game": "page.short"}


def catalogs(lang: str, folder: Path | None) -> list[Translations]:
    """The folder's `LANG.po`, and then the catalog of the lessons that have no folder, such as the starter."""
    own = [Translations(BytesIO(compile_catalog(lang, str(folder.absolute() / lang))))] if folder else []
    return [*own, translations(lang, "lessons/short")]


@dataclass(frozen=True)
class Voice:
    """`say("It fell in {hits} rolls: {share:.1%}.", hits=12, share=0.6)` gives that in the reader's language.

    Text with no translation shows as written. A second text is the plural, chosen by the figure `n`. If a figure is
    live, so is the sentence.
    """

    words: Words
    catalogs: Sequence[Translations] = ()
    figures: Mapping[str, Any] = field(default_factory=dict)

    def __call__(self, text: str, plural: str = "", /, **figures: Any) -> Any:
        figures = {**self.figures, **figures}
        count = figures.get("n")
        if isinstance(count, Live):
            form_of = Locale.parse(self.words.lang).plural_form
            forms = {form_of(n): self._translated(text, plural, n) for n in range(10)}
            sentences = {form: self._filled(sentence, figures) for form, sentence in forms.items()}
            if len(set(forms.values())) == 1:
                return sentences[form_of(0)]
            return choose(Live("plural", count, self.words.lang), sentences, sentences[form_of(0)])
        return self._filled(self._translated(text, plural, count if isinstance(count, int) else 1), figures)

    def _translated(self, text: str, plural: str, count: int) -> str:
        for messages in self.catalogs if text else ():
            for found in (messages.ngettext(text, text, count), messages.gettext(text)):
                if found != text:
                    return str(found)
        return plural if plural and count != 1 else text

    def _filled(self, sentence: str, figures: Mapping[str, Any]) -> Any:
        parts = []
        for text, name, spec, _ in Formatter().parse(sentence):
            parts.append(text)
            if name is None:
                continue
            if name not in figures:
                known = ", ".join(figures) or "none"
                raise NameError(
                    f"say() was given no {{{name}}}. It knows: {known}. For a brace itself, write it twice."
                )
            parts.append(self._written(figures[name], spec or ""))
        return concat(*parts)

    def _written(self, figure: Any, spec: str) -> Any:
        """A figure as the reader's language writes it. `spec` is such as ".1f" or ".0%", or a grammatical case."""
        is_rounded = spec[:1] == "." and spec[-1] in "%f"
        digits, is_percent = int(spec[1:-1]) if is_rounded else None, spec.endswith("%")

        def write(value: Any) -> Any:
            if isinstance(value, Live):
                is_text = value.op in ("concat", "write")
                return value if is_text else Live("write", value, self.words.lang, digits, is_percent)
            if isinstance(value, int | float | Fraction) and digits is not None:
                return (self.words.percent if is_percent else self.words.number)(value, digits)
            if isinstance(value, int) and not spec:
                return self.words.number(value)
            return "?" if value is None else format(value, "" if isinstance(value, str) else spec)

        return in_each_case(figure, write)

    def knowing(self, **figures: Any) -> "Voice":
        """A `say` whose every sentence may name these figures."""
        return replace(self, figures={**self.figures, **figures})

    def number(self, value: Any, digits: int = 0) -> Any:
        return self._written(value, f".{digits}f")

    def percent(self, share: Any, digits: int = 0) -> Any:
        return self._written(share, f".{digits}%")

    def exactly(self, chance: Fraction, digits: int = 1) -> str:
        """A chance as a fraction and a percentage: 5/9 ≈ 55.6%."""
        sign = "=" if (chance * 10 ** (digits + 2)).denominator == 1 else "≈"
        return f"{chance}\N{NO-BREAK SPACE}{sign}\N{NO-BREAK SPACE}{self.percent(chance, digits)}"

    def share(self, successes: Any, trials: Any, digits: int = 1) -> Any:
        """A simulated share with its 95% interval; with no trials, a sentence that says so."""
        if isinstance(successes, Live) or isinstance(trials, Live):
            ends: Sequence[Any] = [Live(end, successes, trials) for end in ("low", "high")]
        else:
            ends = wilson(successes, trials)
        share, low, high = (self.percent(x, digits) for x in (successes / when(trials > 0, trials, 1), *ends))
        return when(
            trials > 0, self.message("lesson.share", share=share, low=low, high=high), self.words("lesson.no-trials")
        )

    def message(self, key: str, /, **figures: Any) -> Any:
        """One of Birdtable's own messages, whose figures may be live."""
        return self._filled(self.words(key, **{name: f"{{{name}}}" for name in figures}), figures)

    def name(self, kind: str, thing: object) -> Any:
        """What Birdtable calls a "die" face, a castle's "card", a wire card's "face", a "rule" or a "game".

        Anything else keeps its own name. A translation may ask for a grammatical case of it, as in `{card:acc}`.
        """
        if isinstance(thing, Live):
            return drawn_for(self.name, kind, thing)
        key = f"{NAMED[kind]}.{thing}"
        return self.words.term(key) if has_message(key) else str(thing)

    def join(self, items: Iterable[object], either: bool = False) -> str:
        """A list with its "and", or its "or"."""
        return self.words.join(items, either)

    def table(self, rows: pl.DataFrame | Rows, *columns: str, **headings: str) -> LiveTable:
        """Rows with headings for people: these, and the usual ones for `share`, `low`, `high` and the like.

        With `columns`, it shows only those.
        """
        rows = Rows.of(rows)
        known = {name: self.words(f"lesson.column.{name}") for name in USUAL_COLUMNS} | headings
        return LiveTable(rows, {name: known.get(name, name) for name in rows.checked(*columns or rows.columns)})
