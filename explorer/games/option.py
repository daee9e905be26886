"""A rule option as data. Forms, links and bylines are made from a game's list of these, and know no option by name."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from birdtable.core import BadInput
from birdtable.core.reading import as_house_number, one_of, quote, word
from birdtable.explorer.ui.words import Words, capital


class Option(NamedTuple):
    """Its label is the message `rules.option.KEY`. It is one item, a list of items, or counts by name.

    Each item is a field of its own, named `KEY`, `KEY-1` or `KEY-NAME`, and is a word or a whole number.
    """

    key: str
    usual: str | int | tuple[str, ...] | Mapping[str, int] | None  # None where the rules work it out
    allowed: Sequence[str] | range  # for each item
    labels: str = ""  # what the keys of the messages for its words or names begin with, if not `rules.option.KEY`
    rule: str = ""  # the id of a rule that it rewrites, as the message `rules.ID.house`

    def texts(self, value: Any) -> dict[str, str]:
        """The fields of a value, in the form that a record or the rules in force give it."""
        if isinstance(self.usual, Mapping):
            return {f"{self.key}-{word(name)}": str(count) for name, count in dict(value).items()}
        if isinstance(self.usual, tuple):
            return {f"{self.key}-{number}": word(item) for number, item in enumerate(value, 1)}
        return {self.key: "" if value is None else word(str(value))}

    @property
    def usual_texts(self) -> dict[str, str]:
        return self.texts(self.usual)

    def value(self, texts: Mapping[str, str]) -> Any:
        """What a record holds for some fields; None if that is the usual. A blank or missing field is as usual."""
        usual = self.usual_texts
        typed = {name: word(texts.get(name, "")) or text for name, text in usual.items()}
        items = {name: self._read(name, text) for name, text in typed.items() if text}
        changed = {name: item for name, item in items.items() if str(item) != usual[name]}
        if not changed:
            return None
        if isinstance(self.usual, Mapping):
            return {name.removeprefix(f"{self.key}-"): count for name, count in changed.items()}
        return list(items.values()) if isinstance(self.usual, tuple) else items[self.key]

    def _read(self, name: str, text: str) -> str | int:
        where = "rules." + (name.replace("-", ".") if isinstance(self.usual, Mapping) else self.key)
        if isinstance(self.allowed, range):
            return as_house_number(text, where, self.allowed)
        return one_of(text, self.allowed, where)

    def label(self, words: Words, field: str = "") -> str:
        """That of the option, or of one of its several fields."""
        part = field.partition("-")[2]
        if not part:
            return words(f"rules.option.{self.key}")
        return capital(self.say(part, words)) if isinstance(self.usual, Mapping) else part

    def say(self, text: str, words: Words) -> str:
        """One of its words or names, in the reader's language. A number or a fraction stays as it is."""
        return (
            text if text.replace("/", "").isdecimal() else words(f"{self.labels or f'rules.option.{self.key}'}.{text}")
        )


def changed_texts(options: Sequence[Option], rules: Mapping[str, Any]) -> dict[str, str]:
    """The fields that differ from the usual."""
    changed: dict[str, str] = {}
    for option in options:
        if (value := rules.get(option.key, option.usual)) != option.usual:
            usual = option.usual_texts
            changed |= {name: text for name, text in option.texts(value).items() if text != usual.get(name)}
    return changed


def rules_from(options: Sequence[Option], texts: Mapping[str, str]) -> dict[str, Any]:
    """A record's `rules` from some fields. Raises `BadInput` for an unknown field, or for a text that is not allowed.

    >>> options = [Option("stall", 8, range(2, 61)), Option("deck", {"red": 6, "pig": 4}, range(100))]
    >>> rules_from(options, {"stall": " 8", "deck-red": "07", "deck-pig": ""})
    {'deck': {'red': 7}}
    """
    for name in texts.keys() - {name for option in options for name in option.usual_texts}:
        keys = ", ".join(option.key for option in options)
        raise BadInput("record.unknown-rule", "rules", value=quote(name), allowed=keys)
    values = {option.key: option.value(texts) for option in options}
    return {key: value for key, value in values.items() if value is not None}


def as_text(texts: Mapping[str, str]) -> str:
    """Some fields as one text for an address.

    >>> as_text({"stall": "12", "deck-red": "7"})
    'stall.12_deck.red.7'
    """
    return "_".join(f"{field.replace('-', '.')}.{text}" for field, text in texts.items())


def from_text(text: str) -> dict[str, str]:
    """The fields that `as_text` wrote. `rules_from` checks them."""
    parts = (part.rpartition(".") for part in text.split("_") if part)
    return {(field or value).replace(".", "-"): value for field, _, value in parts}


def describe(options: Sequence[Option], rules: Mapping[str, Any], words: Words) -> list[str]:
    """Each option that is not as usual, with its value."""
    changed = ((option, changed_texts([option], rules)) for option in options)
    return [f"{option.label(words)}: {value_in_words(option, texts, words)}" for option, texts in changed if texts]


def value_in_words(option: Option, texts: Mapping[str, str], words: Words) -> str:
    """An option with these of its fields. Of counts by name, only those are told."""
    if isinstance(option.usual, Mapping):
        return ", ".join(f"{option.label(words, name)} {text}" for name, text in texts.items())
    return ", ".join(option.say(text, words) for text in {**option.usual_texts, **texts}.values())
