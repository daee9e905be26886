"""The teacher's page: choosing an activity, taking results in, revealing them, and keeping classes."""

from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from birdtable.core import BadInput
from birdtable.core.castle.cards import STRUCTURES
from birdtable.explorer.classroom import export, intake, view
from birdtable.explorer.classroom.layout import Unclear
from birdtable.explorer.classroom.model import ACTIVITIES, Plan
from birdtable.explorer.classroom.questions import KEYS, question
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.tally import read_rolls
from birdtable.explorer.classroom.view import Desk
from birdtable.explorer.memory.trial import read_setup
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.scene import Download, Scene
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

STYLES = ("ui/cards", "classroom/stage", "classroom/teacher")
SCRIPTS = ("classroom/typing", "classroom/intake")
LONGEST_NAME = 60
_CHOICES: Mapping[str, Sequence[str]] = {"activity": ACTIVITIES, "target": STRUCTURES, "question": KEYS}


def _whole(value: str) -> int:
    return int(value) if value.isdecimal() and len(value) < 10 else 0


class Teacher:
    """A `Screen`. All that lasts is in the store, so any number of tabs agree.

    `addresses` gives those at which phones can reach the server: none unless it was started for a class.
    """

    storage, styles, scripts = "", STYLES, SCRIPTS

    def __init__(self, store: Store, words: Words, addresses: Callable[[], Sequence[str]] = tuple) -> None:
        self.store, self.words, self.addresses, self.desk = store, words, addresses, Desk()
        self._unclear = (b"", "")  # a file whose columns the teacher is asked to choose, and its name
        self._shown: tuple[object, Scene] | None = None

    def open(self, stored: Mapping[str, str]) -> None:
        """The browser keeps nothing of a class."""

    def act(self, act: str, value: str) -> Download | None:
        if act == "tick":
            return None
        before, self.desk = self.desk, Desk(self.desk.sheet, self.desk.address)
        try:
            if act in ("rolls-csv", "results-csv"):
                for saved in self.store.classes():
                    if saved.id == _whole(value):
                        return export.download(act[:-4], saved, self.store.groups(saved.id), self.words)
            self._do(act, value, before)
        except BadInput as error:
            self._tell(trouble=explain(error, self.words))
        return None

    def _tell(self, **changes: Any) -> None:
        self.desk = self.desk._replace(**changes)

    def _do(self, act: str, value: str, before: Desk) -> None:
        match act:
            case "sheet":
                self._tell(sheet=value if value in view.SHEETS and value != before.sheet else "")
            case "address":
                self._tell(address=value)
            case "type":
                self._type(intake.typed(value))
            case "file":
                encoded, _, name = value.partition(" ")
                self._take(_decoded(encoded), name)
            case "column" if before.columns and before.column not in ("", value):
                self._take(*self._unclear, [before.column, value])
            case "column":
                self.desk = before._replace(column="" if before.column else value)
            case "dismiss":
                self.store.trouble = None
            case "remove" | "restore":
                self._set_removed([_whole(value)], act == "remove")
            case "undo" if before.undo:
                self._set_removed(*before.undo)
            case "clear":
                self.store.clear(_whole(value))
                self._tell(notice=self.words("class.cleared"))
            case "new":
                self.store.begin()
                self._tell(sheet="", notice=self.words("class.begun"))
            case "reopen":
                self.store.reopen(_whole(value))
            case "delete":
                self.store.delete(_whole(value))
                self._tell(notice=self.words("class.deleted"))
            case _:
                current = self.store.current_or_new()
                if (plan := _planned(current.plan, act, value)) != current.plan:
                    self.store.set_plan(current.id, plan)

    def _set_removed(self, ids: Sequence[int], removed: bool) -> None:
        self.store.set_removed(ids, removed)
        names = [group.name for group in self.store.groups(self.store.current_or_new().id) if group.id in ids]
        listed = ", ".join(names[:8]) + "…" * (len(names) > 8)
        notice = self.words("class.removed" if removed else "class.restored", names=listed)
        self._tell(notice=notice if names else "", undo=(ids, not removed) if names else None)

    def _type(self, text: str) -> None:
        if not text.strip():
            return
        current = self.store.current_or_new()
        plan = current.plan
        if plan.activity == "vote":
            entries = [intake.read_hands(text, plan.question, [*question(plan.question, self.words).options])]
        else:
            entries = intake.read_totals(text, plan)
        ids = self.store.add_typed(current.id, entries)
        added = " ".join(text.split()) if plan.activity == "vote" else ", ".join(entry.items for entry in entries)
        self._tell(notice=self.words("class.added", totals=added), undo=(ids, True))

    def _take(self, data: bytes, name: str, columns: Sequence[str] = ()) -> None:
        name, self._unclear = name[:LONGEST_NAME], (b"", "")
        try:
            reading = read_rolls(data, columns)
        except BadInput as error:
            if isinstance(error, Unclear):
                self._unclear = data, name
                self._tell(columns=error.columns)
            return self._tell(trouble=f"{name}: {explain(error, self.words)} {self.words('class.nothing-added')}")
        key, current = sha256(repr(reading.rolls).encode()).hexdigest(), self.store.current_or_new()
        if not all(group.removed for group in self.store.groups(current.id, key)):
            return self._tell(trouble=f"{name}: {self.words('class.twice')}")
        with self.store.together():
            groups = intake.file_groups(reading)
            ids = [self.store.add_group(current.id, "file", [entry], key, label) for label, entry in groups]
            self.store.set_plan(current.id, replace(current.plan, activity="dice"))
        return self._tell(notice=f"{name}: {' '.join(reading.notes(self.words))}", undo=(ids, True))

    def scene(self) -> Scene:
        try:
            current = self.store.current_or_new()
            state = self.store.version(), self.store.trouble, self.desk, self.addresses()
            if not self._shown or self._shown[0] != state:
                self._shown = state, view.teacher_scene(self.store, current, self.desk, state[-1], self.words)
            return self._shown[1]
        except BadInput as error:
            return view.trouble_scene(error, self.words)


def _decoded(encoded: str) -> bytes:
    try:
        return b64decode(encoded)
    except ValueError:
        return b""


def _planned(plan: Plan, act: str, value: str) -> Plan:
    changes: dict[str, Any] = {}
    if value in _CHOICES.get(act, ()):
        changes = {act: value}
    elif act == "rolls" and 0 < _whole(value) <= intake.MOST_TYPED:
        changes = {"rolls": _whole(value)}
    elif act in plan.setup._fields:
        changes = {"setup": read_setup(plan.setup._asdict() | {act: value})}
    elif act == "name":
        changes = {"name": without_controls(value[:LONGEST_NAME])}
    elif act in ("close", "admit"):
        changes = {"closed": act == "close"}
    elif act in ("reveal", "hide") and value in (plan.topic, plan.answer_topic):
        return plan.revealing(value, act == "reveal")
    return replace(plan, **changes)
