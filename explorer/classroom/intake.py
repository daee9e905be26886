"""What the teacher types or drops, as the entries of new groups."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from birdtable.core import BadInput
from birdtable.core.reading import quote
from birdtable.explorer.classroom.model import Entry, Plan, rolls_entry, setup_topic
from birdtable.explorer.classroom.tally import Reading

MOST_TYPED = 100_000
MOST_GROUPS = 300
LONGEST_LABEL = 30


def typed(form: str) -> str:
    """The text in the field for totals, from its form as the browser sends it."""
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        return str(json.loads(form)["totals"])
    return ""


def _items(text: str) -> list[str]:
    return [item.rstrip(",;") for item in re.sub(r"\s*/\s*", "/", text).split()[: MOST_GROUPS + 1]]


def read_totals(text: str, plan: Plan) -> list[Entry]:
    """A group for each number: hits, or right answers. One that did more or fewer than the others says how many.

    >>> [entry.items for entry in read_totals("12, 9 / 15", Plan())]
    ['12/20', '9/15']
    """
    kind, topic, usual = ("total", plan.target, plan.rolls)
    if plan.activity == "memory":
        kind, topic, usual = "score", setup_topic(plan.setup), plan.setup.cards
    entries = []
    for item in _items(text):
        if not (found := re.fullmatch(r"(\d{1,9})(?:/(\d{1,9}))?", item)):
            raise BadInput("class.typed.no-number", value=quote(item), usual=usual)
        part, whole = int(found[1]), int(found[2] or usual)
        if not 0 < whole <= MOST_TYPED:
            raise BadInput("class.typed.whole", value=quote(item), most=MOST_TYPED)
        if part > whole:
            raise BadInput("class.typed.too-many", part=part, whole=whole)
        entries.append(Entry(kind, topic, f"{part}/{whole}"))
    if len(entries) > MOST_GROUPS:
        raise BadInput("class.typed.too-long", most=MOST_GROUPS)
    return entries


def read_hands(text: str, key: str, options: Sequence[str]) -> Entry:
    """A show of hands: a count for each option, in order."""
    counts = _items(text)
    if len(counts) != len(options) or not all(re.fullmatch(r"\d{1,4}", count) for count in counts):
        raise BadInput("class.typed.hands", value=quote(text), wanted=len(options))
    return Entry("hands", key, " ".join(f"{option}={int(n)}" for option, n in zip(options, counts, strict=True)))


def file_groups(reading: Reading) -> list[tuple[str, Entry]]:
    """The label and the rolls of each group. People's names tell groups apart, but are not kept."""
    found = [
        ("" if table.is_personal else label or table.sheet * (len(reading.tables) > 1), rolls)
        for table in reading.tables
        for label, rolls in table.groups.items()
    ]
    if len(found) > MOST_GROUPS:
        found = [("", reading.rolls)]
    return [(" ".join(label.split())[:LONGEST_LABEL], rolls_entry(rolls)) for label, rolls in found]
