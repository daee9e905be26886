"""What the students' phones send, and what they are told. Anything may come, and anything may come twice."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple
from zlib import crc32

from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.base import Phone, Refused
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.model import Class, Group
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.schema import first_format_activity
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

MOST_ENTRIES = 100  # in one request
MOST_PHONES = 2000
MOST_ROUNDS = 100  # past so many, a phone's entry begins no other
FRESH_SECONDS = 1.0
"""How long one picture of the class serves all phones."""
_ID = re.compile("[0-9a-f]{16,32}")
Reply = tuple[int, dict[str, Any]]


class Message(NamedTuple):
    code: str
    words: Words
    phone: str  # a random number that the phone keeps to itself
    entries: Mapping[str, Mapping[str, Any]]  # by id, in the order entered
    seen: str  # the version of what the phone shows


def read_message(code: str, words: Words, body: bytes) -> Message | None:
    try:
        sent = json.loads(body)
        entries = {entry["id"]: entry for entry in sent["entries"]}
        if len(entries) <= MOST_ENTRIES and all(map(_ID.fullmatch, (sent["phone"], *entries))):
            return Message(code, words, sent["phone"], entries, str(sent.get("seen")))
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    return None


class Screenful(NamedTuple):
    """What every phone shows of a round. It holds no result until the teacher reveals them."""

    round: Round
    drawn_at: float  # by `time.monotonic`
    version: str
    html: str
    results: Mapping[int, tuple[float | None, str]]  # by group's id, for that phone alone


class Taken(NamedTuple):
    """What came of one message."""

    mine: Group | None  # the phone's group in the round on show, as it now stands
    saved: list[str]
    refused: dict[str, str]  # entries that will never be saved, and why


class _Room:
    """One class, for as long as one batch of messages takes."""

    def __init__(self, store: Store, saved: Class) -> None:
        self.store, self.saved, self.shown = store, saved, store.shown(saved)

    @cached_property
    def arrivals(self) -> dict[int, int]:
        """A phone's group's id → how many phones joined before it."""
        return {id: index for index, id in enumerate(self.store.phones(self.saved.id))}

    def phone(self, one: Round, group: Group) -> Phone:
        return Phone(group, one.state, f"{self.saved.code} {one.id}", self.arrivals.get(group.id, 0))

    def take(self, message: Message) -> Taken:
        """Stores a message's entries, each once. They wait while the class is closed, but not once it has ended."""
        store, taken = self.store, Taken(self._joined(message.phone), [], {})
        is_paused = self.saved.is_current and self.saved.is_closed
        for id, sent in message.entries.items():
            receipt = message.phone[:8] + id
            if store.has_receipt(self.saved.id, receipt):
                taken.saved.append(id)
            elif not taken.mine and not self.saved.is_current:
                taken.refused[id] = "ended"
            elif taken.mine and not is_paused:
                try:
                    self._add(sent, taken.mine)
                except Refused as refusal:
                    taken.refused[id] = refusal.why
                else:
                    store.add_receipt(self.saved.id, receipt)
                    taken.saved.append(id)
        return taken

    def _joined(self, key: str) -> Group | None:
        """The group of the phone with this id. A new phone joins if the class is open; if not, it has none."""
        mine = self.store.groups(self.shown, key)
        if not mine and self.saved.is_current and not self.saved.is_closed and len(self.arrivals) < MOST_PHONES:
            group_id = self.store.add_phone(self.saved.id, key)
            self.arrivals[group_id] = len(self.arrivals)
            mine = self.store.groups(self.shown, key)
        return next(iter(mine), None)

    def _add(self, sent: Mapping[str, Any], mine: Group) -> None:
        """Adds an entry to the round in which it was made, even if the class has moved on."""
        if not isinstance(sent.get("kind"), str) or not isinstance(sent.get("value"), str):
            raise Refused
        one = self._round_of(sent)
        group = mine if one.id == self.shown.id else self.store.groups(one, mine.key)[0]
        entry = one.activity.take(sent, self.phone(one, group))
        self.store.set_entry(one, group.id, entry)
        group.entries[entry.kind, entry.topic] = entry.items

    def _round_of(self, sent: Mapping[str, Any]) -> Round:
        if "round" not in sent:
            return self._round_of_first_format(sent)
        round_id = str(sent["round"])
        if round_id == str(self.shown.id):
            return self.shown
        if round_id.isascii() and (one := self.store.round(self.saved.id, round_id)):
            return one
        raise Refused

    def _round_of_first_format(self, sent: Mapping[str, Any]) -> Round:
        """An outbox of format 1 names no round. Its entry goes to the first that fits, as the migration's did."""
        activity = first_format_activity(sent["kind"], str(sent.get("topic")))
        rounds = self.store.rounds(self.saved.id)
        if one := next((one for one in rounds if activity.continues(one.activity)), None):
            return one
        nobody = Group(0, 0, "phone", "", "", False, {})
        activity.take(sent, Phone(nobody, State.OPEN, "", 0))  # an entry that is refused makes no round
        if len(rounds) >= MOST_ROUNDS:
            raise Refused("limit")
        return self.store.add_round(self.saved.id, activity)


class Phones:
    """Answers many messages at once, so that they share one wait for the disk."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._screens: dict[Words, Screenful] = {}

    def answer(self, messages: Sequence[Message]) -> list[Reply]:
        """A status and a reply for each. An entry is named in `saved` only once it is on the disk."""
        try:
            with self.store.transaction():
                classes = (self.store.by_code(code) for code in {message.code for message in messages})
                rooms = {saved.code: _Room(self.store, saved) for saved in classes if saved}
                taken = [rooms[m.code].take(m) if m.code in rooms else None for m in messages]
            return [
                self._reply(message, rooms[message.code], one) if one else _no_class(message.words)
                for message, one in zip(messages, taken, strict=True)
            ]
        except BadInput as error:  # what is wrong, and where, is for the teacher's page to say
            reason = BadInput("student.full" if error.reason == "class.full" else "student.unusable")
            return [(507, {"trouble": explain_on_page(reason, message.words)}) for message in messages]

    def _reply(self, message: Message, room: _Room, taken: Taken) -> Reply:
        words, mine = message.words, taken.mine
        reply: dict[str, Any] = {"saved": taken.saved, "refused": list(taken.refused)}
        if taken.refused:
            reply["why"] = words(f"student.refused.{list(taken.refused.values())[-1]}")
        if not room.saved.is_current:
            return 200, reply | {"ended": True}
        if room.saved.is_closed or not mine or mine.is_removed:
            reason = "closed" if room.saved.is_closed else "removed" if mine else "crowded"
            reply["trouble"] = words(f"student.{reason}")
        if mine:  # a phone that could not join is shown nothing to enter
            shown = self._screenful(room.shown, words)
            if shown.version != message.seen:
                reply |= {"seen": shown.version, "html": shown.html}
            own = room.shown.activity.own(room.phone(room.shown, mine))
            reply["mine"] = {"number": mine.number, "result": shown.results.get(mine.id), **own}
        return 200, reply

    def _screenful(self, one: Round, words: Words) -> Screenful:
        """A round's page. It is drawn anew when the round changes, and now and then while its results are shown."""
        kept, now = self._screens.get(words), time.monotonic()
        if not kept or kept.round != one or (one.state.is_shown and now > kept.drawn_at + FRESH_SECONDS):
            groups = self.store.counting(one) if one.state.is_shown else []
            activity = one.activity
            values, results = activity.phone_view(groups, one.state, words)
            html = render(f"classroom/activities/{activity.name}_phone", words, round=one, activity=activity, **values)
            kept = self._screens[words] = Screenful(one, now, str(crc32(html.encode())), str(html), results)
        return kept


def _no_class(words: Words) -> Reply:
    return 404, {"ended": True, "trouble": words("student.no-class")}
