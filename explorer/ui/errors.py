"""Bad input and refused moves, in words: `explain_on_page` for a page, and `explain` for the command line."""

import re
from collections.abc import Sequence

from birdtable.core import BadInput
from birdtable.explorer.ui.words import Words, capital, has_message

_JSON_PATH = re.compile(r"(?:setup\.)?(?P<part>\w+)(?:\[(?P<index>\d+)\])?(?:(?:\.|, )(?P<inner>.+))?")


def explain_on_page(error: BadInput, words: Words, names: Sequence[str] = ()) -> str:
    """One line for a page, with the place, the cause, and the rule if there is one. It names no key of a record.

    >>> explain_on_page(BadInput("record.deck-count", "rules.deck.red", value="null", most=1000), Words())
    'The cards in your box, red bird: Give a whole number from 0 to 1000.'
    """
    place, advice = error.where, _advice(error, words)
    if error.reason.startswith(("record.", "refusal.")):
        place, advice = place_in_words(error.where, words, names), ""  # advice on a record speaks of its keys
    if error.move:
        place = words("record.move", number=error.move)
    return _line(capital(place), _cause_for_a_page(error, words, names) + advice, error.rule)


def explain(error: BadInput, words: Words) -> str:
    """The same for the command line and the library, where a place in a file is named by its JSON path.

    >>> explain(BadInput("record.deck-count", "rules.deck.red", value="null", most=1000), Words())
    'rules.deck.red: A count is a whole number from 0 to 1000, not null.'
    """
    place = words("record.move", number=error.move) if error.move else error.where
    return _line(place, cause(error, words) + _advice(error, words), error.rule)


def in_english(error: BadInput) -> str:
    """What `str(error)` gives."""
    return explain(error, Words())


def _advice(error: BadInput, words: Words) -> str:
    return f" {words(error.advice)}" if error.advice else ""


def cause(error: BadInput, words: Words, names: Sequence[str] = ()) -> str:
    """What is wrong, without the place. `names` are the players', by seat."""
    return words(error.reason, **words.at_table(names).spoken(error.facts))


def place_in_words(path: str, words: Words, names: Sequence[str] = ()) -> str:
    """A place in a record as a page names it. A path that has no name gives an empty string.

    >>> place_in_words("setup.castles[1]", Words(), ["Ada", "Bo"]), place_in_words("setup.table, C4", Words())
    ('the castles, Bo', 'the table, C4')
    """
    found = _JSON_PATH.fullmatch(path)
    if not found or not has_message(f"place.{found['part']}"):
        return ""
    part, inner = found["part"], found["inner"] or ""
    if part == "rules" and inner:
        return _option_in_words(inner, words)
    if part == "captions" and inner:
        inner = words("record.move", number=inner)
    elif found["index"] and part != "seen":  # every other list has an entry for each seat
        inner = words.at_table(() if part == "players" else names).player(int(found["index"]) + 1)
    return ", ".join(filter(None, (words(f"place.{part}"), inner)))


def _option_in_words(path: str, words: Words) -> str:
    option, _, card = path.partition(".")
    if option == "deck":
        box = words("place.deck")
        return f"{box}, {words(f'game.card.{card}')}" if card else box
    return words("place.option", label=words(f"rules.option.{option}"))


def _cause_for_a_page(error: BadInput, words: Words, names: Sequence[str]) -> str:
    """A message that speaks of JSON has a second wording, under `place.cause.` and its own key."""
    facts = words.at_table(names).spoken(error.facts)
    if error.reason == "record.missing" and (part := place_in_words(facts["key"], words)):
        return words("place.missing", part=part)
    if has_message(f"place.cause.{error.reason}"):
        return words(f"place.cause.{error.reason}", **facts)
    if facts.get("value") in ("null", '"null"'):
        return words("place.blank")
    return words(error.reason, **facts)


def _line(place: str, why: str, rule: str | None) -> str:
    return (f"{place}: " if place else "") + why + (f" ({rule})" if rule else "")
