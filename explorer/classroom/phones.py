"""What the students' phones send, and what they are told. Anything may come, and anything may come twice."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from birdtable.core import BadInput
from birdtable.explorer.classroom.model import DICE, Class, Entry, Group, read_topic, setup_topic
from birdtable.explorer.classroom.questions import KEYS, question
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.student import Screenful, screenful
from birdtable.explorer.memory.trial import Condition, deal, read_answers, score
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.words import Words

MOST_ENTRIES = 100  # in one request
MOST_PHONES = 2000
MOST_ITEMS = {"real": 2000, "virtual": 2000, "trial": 100, "vote": 200}  # of one phone, on one topic
MOST_TOPICS = 100
FRESH_SECONDS = 1.0
"""How long one picture of the class serves all phones."""
_ID = re.compile("[0-9a-f]{16,32}")


class Message(NamedTuple):
    code: str
    words: Words
    phone: str  # a random number that the phone keeps to itself
    entries: Mapping[str, Entry | None]  # by id, in the order entered; None for one that makes no sense
    seen: str  # the version of what the phone shows


def read_message(code: str, words: Words, body: bytes) -> Message | None:
    try:
        sent = json.loads(body)
        entries = {entry["id"]: entry for entry in sent["entries"]}
        if len(entries) <= MOST_ENTRIES and all(map(_ID.fullmatch, (sent["phone"], *entries))):
            read = {id: _read_entry(entry) for id, entry in entries.items()}
            return Message(code, words, sent["phone"], read, str(sent.get("seen")))
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    return None


def _read_entry(sent: object) -> Entry | None:
    match sent:
        case {"kind": "real" | "virtual" as kind, "value": str(rolls)} if rolls.split():
            return Entry(kind, "", " ".join(rolls.split())) if all(roll in DICE for roll in rolls.split()) else None
        case {"kind": "vote", "topic": str(key), "value": str(option)} if key in KEYS:
            return Entry("vote", key, option) if option in question(key, Words()).options else None
        case {"kind": "trial", "topic": str(topic), "seed": str(seed), "value": str(text)} if _ID.fullmatch(seed):
            setup = read_topic(topic)
            cards = deal(seed, Condition(*setup)).cards
            if setup_topic(setup) == topic and (answers := read_answers(cards, text)):
                return Entry("trial", topic, "".join(str(int(mark)) for mark in score(cards, answers)))
    return None


class Phones:
    """Answers many messages at once, so that they share one wait for the disk."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._screens: dict[Words, tuple[Class, float, Screenful]] = {}

    def answer(self, messages: Sequence[Message]) -> list[tuple[int, dict[str, Any]]]:
        """A status and a reply for each. An entry is named in `saved` only once it is on the disk."""
        try:
            classes = {code: self.store.by_code(code) for code in {message.code for message in messages}}
            with self.store.together():
                taken = [self._take(message, classes[message.code]) for message in messages]
            return [self._reply(m, classes[m.code], *one) for m, one in zip(messages, taken, strict=True)]
        except BadInput as error:  # what is wrong, and where, is for the teacher's page to say
            reason = BadInput("student.full" if error.reason == "class.full" else "student.unusable")
            return [(507, {"trouble": explain(reason, message.words)}) for message in messages]

    def _take(self, message: Message, joined: Class | None) -> tuple[Group | None, list[str], list[str]]:
        """The phone's group as it now stands, the entries that are saved, and those that never will be."""
        saved: list[str] = []
        refused: list[str] = []
        if not joined:
            return None, saved, refused
        store = self.store
        if not (mine := store.groups(joined.id, message.phone)) and joined.is_open:
            if store.count(joined.id, "phone") < MOST_PHONES:
                store.add_group(joined.id, "phone", [], message.phone)
            mine = store.groups(joined.id, message.phone)
        for id, entry in message.entries.items():
            receipt = message.phone[:8] + id
            if store.has_receipt(joined.id, receipt):
                saved.append(id)
            elif mine and joined.is_open and entry and _has_room(mine[0], entry):
                store.add_receipt(joined.id, receipt)
                store.append(mine[0].id, entry)
                mine[0].entries[entry[:2]] = " ".join([*mine[0].items(*entry[:2]), entry.items])
                saved.append(id)
            elif mine and joined.is_open:
                refused.append(id)
        return next(iter(mine), None), saved, refused

    def _reply(
        self, message: Message, joined: Class | None, mine: Group | None, saved: list[str], refused: list[str]
    ) -> tuple[int, dict[str, Any]]:
        words = message.words
        if not joined:
            return 404, {"trouble": words("student.no-class")}
        reply: dict[str, Any] = {"saved": saved, "refused": refused}
        if not joined.is_open or not mine or mine.removed:
            reason = "closed" if not joined.is_open else "removed" if mine else "crowded"
            reply["trouble"] = words(f"student.{reason}")
        if not joined.is_current:
            return 200, reply
        shown = self._screenful(joined, words)
        if shown.version != message.seen:
            reply |= {"seen": shown.version, "html": shown.html}
        if mine:
            entries = {f"{kind} {topic}": items for (kind, topic), items in mine.entries.items()}
            if "memory" not in joined.plan.revealed:
                entries = {key: re.sub("[01]", "?", v) if key.startswith("trial") else v for key, v in entries.items()}
            reply["mine"] = {"number": mine.number, "entries": entries, "result": shown.results.get(mine.number)}
        return 200, reply

    def _screenful(self, joined: Class, words: Words) -> Screenful:
        kept, now = self._screens.get(words), time.monotonic()
        if not kept or kept[0] != joined or (joined.plan.is_revealed and now > kept[1]):
            groups = self.store.groups(joined.id) if joined.plan.is_revealed else []
            kept = self._screens[words] = joined, now + FRESH_SECONDS, screenful(joined.plan, groups, words)
        return kept[2]


def _has_room(group: Group, entry: Entry) -> bool:
    has = group.items(entry.kind, entry.topic)
    return len(has) + len(entry.items.split()) <= MOST_ITEMS[entry.kind] and bool(
        has or len(group.entries) < MOST_TOPICS
    )
