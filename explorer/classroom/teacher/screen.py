"""The teacher's page: choosing an activity, taking results in, revealing them, and keeping classes."""

from base64 import b64decode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from birdtable.core import BadInput
from birdtable.core.castle.cards import STRUCTURES
from birdtable.explorer.classroom.activities.answers import Collecting
from birdtable.explorer.classroom.activities.counts import MOST_TYPED
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.classroom.activities.states import PRESSES
from birdtable.explorer.classroom.activities.vote import STAGES, Vote
from birdtable.explorer.classroom.model import Class, sources
from birdtable.explorer.classroom.store import export
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.rounds import ACTIVITIES, Round
from birdtable.explorer.classroom.teacher import view
from birdtable.explorer.classroom.teacher.intake import Draft
from birdtable.explorer.classroom.teacher.typed import Typist
from birdtable.explorer.classroom.teacher.view import Desk
from birdtable.explorer.classroom.teacher.votes import Lessons, put_vote
from birdtable.explorer.memory.design import SETTINGS
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.scene import Download, Scene, Screen
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words

STYLES = ("ui/cards", "memory/settings", *(f"classroom/teacher/{name}" for name in ("stage", "typed", "draft", "page")))
SCRIPTS = ("classroom/teacher/typing", "classroom/teacher/intake")
LONGEST_NAME = 60
MOST_NAMES = 8  # in a notice


def _number_or_zero(value: str) -> int:
    return int(value) if value.isdecimal() and len(value) < 10 else 0


class Teacher(Screen):
    """All that lasts is in the store, so any number of tabs agree.

    `addresses` gives those at which phones can reach the server: none unless it was started for a class.
    """

    styles, scripts = STYLES, SCRIPTS

    def __init__(
        self, store: Store, words: Words, lessons: Lessons, addresses: Callable[[], Sequence[str]] = tuple
    ) -> None:
        self.store, self.words, self.lessons, self.addresses = store, words, lessons, addresses
        self.desk, self.typist = Desk(), Typist(store, words)
        self._presses, self._drawn_at = 0, object()
        self._scene: Scene | None = None

    def act(self, act: str, value: str) -> Download | None:
        if act == "tick":
            with suppress(BadInput):  # the scene tells of any trouble with the store
                self.lessons.add_language(self.store, self.store.shown(self.store.current_or_new()), self.words)
            return None
        desk, undo = self.desk, self.desk.undo
        desk.notice, desk.trouble, desk.undo, self._presses = "", "", None, self._presses + 1
        try:
            self._press_on_file(act, value)
            current = self.store.current_or_new()
            if act == "save":
                return self._save(_number_or_zero(value))
            if act == "undo" and undo:
                undo()
            self._press_on_round(act, value, self.store.shown(current))
            self._press_on_class(act, value, current)
            self._press_on_view(act, value)
        except BadInput as error:
            desk.trouble = explain_on_page(error, self.words)
        return None

    def _press_on_view(self, act: str, value: str) -> None:
        match act:
            case "drawer":
                self.desk.drawer = value if value in view.DRAWERS and value != self.desk.drawer else ""
            case "address":
                self.desk.address = value
            case "dismiss":
                self.store.trouble = None

    def _press_on_file(self, act: str, value: str) -> None:
        """Answers the presses about files. One on a draft carries its id, so a double tap cannot hit the next draft."""
        desk, (first, _, rest) = self.desk, value.partition(" ")
        if act == "file":
            draft = Draft(without_controls(rest[:LONGEST_NAME]), _decoded(first))
            draft.compare(sources(self.store.counting(self.store.dice_round())), desk.file_names)
            desk.drafts.append(draft)
        elif act.startswith("draft-") and desk.drafts and desk.drafts[0].id == _number_or_zero(first):
            match act.removeprefix("draft-"):
                case "cancel":
                    del desk.drafts[0]
                case "add":
                    self._count(desk.drafts[:1])
                case "add-all":
                    self._count(desk.drafts[:])
                case "replace":
                    self._count(desk.drafts[:1], in_place_of=rest)
                case what:
                    desk.drafts[0].change(what, rest)

    def _count(self, drafts: Sequence[Draft], in_place_of: str | None = None) -> None:
        """Makes a source of each draft. `in_place_of` is the key of one that goes."""
        if not all(draft.is_ready for draft in drafts):
            return
        store, one, new = self.store, self.store.dice_round(), list[int]()
        with store.transaction():
            old = [group.id for group in store.counting(one) if group.source == "file" and group.key == in_place_of]
            store.set_removed(one, old, True)
            for draft in drafts:
                new += store.add_groups(one, "file", draft.groups(), key := draft.new_key())
                self.desk.file_names[key] = draft.name
        del self.desk.drafts[: len(drafts)]

        def undo() -> None:
            with store.transaction():
                store.set_removed(one, new, True)
                store.set_removed(one, old, False)

        rolls = self.words("class.count.dice", n=sum(draft.rolls for draft in drafts))
        self._offer_undo(self.words("class.file.replaced" if old else "class.file.added", rolls=rolls), undo)

    def _press_on_class(self, act: str, value: str, current: Class) -> None:
        store, class_id = self.store, _number_or_zero(value)
        match act:
            case "name":
                store.rename(current.id, without_controls(value[:LONGEST_NAME]))
            case "close" | "admit":
                store.set_closed(current.id, act == "close")
            case "new":
                store.begin()
                self.desk.drawer, self.desk.notice = "", self.words("class.begun")
            case "reopen":
                store.reopen(class_id)
            case "delete":
                store.set_deleted(class_id, True)
                undo = store.reopen if class_id == current.id else partial(store.set_deleted, is_deleted=False)
                self._offer_undo(self.words("class.deleted"), partial(undo, class_id))
            case "erase":
                store.erase(class_id)

    def _press_on_round(self, act: str, value: str, shown: Round) -> None:
        """Answers the presses about rounds. Each carries its round's id, so a stale one cannot hit another round."""
        store, class_id, is_shown = self.store, shown.class_id, _number_or_zero(value) == shown.id
        match act:
            case "activity" if value in ACTIVITIES:
                self._switch_to(value, class_id)
            case "round" if one := store.round(class_id, _number_or_zero(value)):
                store.show(one)
            case "again" if is_shown:
                store.show(store.add_round(class_id, shown.activity))
                self._offer_undo(self.words("class.again.begun"), partial(store.show, shown))
            case "clear" if is_shown:
                self._clear(shown)
            case "type" | "mend":
                self._type(value, shown)
            case "discard":
                self.typist.forget(value)
            case "remove" | "restore":
                round_id, _, group_id = value.partition(" ")
                if one := store.round(class_id, _number_or_zero(round_id)):
                    self._set_removed(one, [_number_or_zero(group_id)], act == "remove")
            case "remove-source" | "restore-source":
                for source in sources(store.groups(shown)):
                    if source.key == value:
                        is_removed = act == "remove-source"
                        ids = [group.id for group in source.groups if group.is_removed != is_removed]
                        self._set_removed(shown, ids, is_removed)
            case _ if act in PRESSES:
                store.press(class_id, _number_or_zero(value), act)
            case _:
                self._change_setting(act, value, shown)

    def _switch_to(self, name: str, class_id: int) -> None:
        """Goes back to the latest round of an activity, or begins its first."""
        if latest := self.store.latest(class_id, ACTIVITIES[name]):
            self.store.show(latest)
        elif name == Vote.name:
            self._put_question(class_id, next(iter(self.lessons.titles(self.words))), STAGES[0])
        elif name != Collecting.name:  # which only a lesson can ask
            self.store.put(class_id, ACTIVITIES[name].read({}))

    def _change_setting(self, name: str, value: str, shown: Round) -> None:
        match shown.activity:
            case Rolling() as rolling if name == "target" and value in STRUCTURES:
                self.store.set_activity(shown, replace(rolling, target=value))
            case Rolling() as rolling if name == "rolls" and 0 < _number_or_zero(value) <= MOST_TYPED:
                self.store.set_activity(shown, replace(rolling, rolls=_number_or_zero(value)))
            case Vote() if name == "question":
                number, _, stage = value.partition(" ")
                if number in self.lessons.titles(self.words):
                    self._put_question(shown.class_id, number, stage)
            case Recall(design=design) if name in SETTINGS:
                self.store.put(shown.class_id, Recall(design.changed(name, value)))

    def _put_question(self, class_id: int, number: str, stage: str) -> None:
        if isinstance(vote := self.lessons.activities(number, self.words).get(stage), Vote):
            put_vote(self.store, class_id, vote)

    def _offer_undo(self, notice: str, undo: Callable[[], object]) -> None:
        self.desk.notice, self.desk.undo = notice, undo

    def _clear(self, shown: Round) -> None:
        """A fresh round, and all of the old one's entries removed: no reveal and no late entry carries over."""
        ids = [group.id for group in self.store.counting(shown)]

        def set_cleared(is_cleared: bool) -> None:
            with self.store.transaction():
                self.store.set_removed(shown, ids, is_cleared)
                self.store.show(self.store.add_round(shown.class_id, shown.activity) if is_cleared else shown)

        set_cleared(True)
        self._offer_undo(self.words("class.cleared"), partial(set_cleared, False))

    def _set_removed(self, one: Round, ids: Sequence[int], is_removed: bool) -> None:
        self.store.set_removed(one, ids, is_removed)
        if names := [group.name for group in self.store.groups(one) if group.id in ids]:
            listed = ", ".join(names if len(names) <= MOST_NAMES else [*names[:MOST_NAMES], "…"])
            notice = self.words("class.removed" if is_removed else "class.restored", names=listed)
            self._offer_undo(notice, partial(self._set_removed, one, ids, not is_removed))

    def _type(self, form: str, shown: Round) -> None:
        one, ids = self.typist.add(form, shown)
        if ids:
            added = [one.activity.summary(g, one.state, self.words) for g in self.store.groups(one) if g.id in ids]
            notice = self.words("class.added", totals=", ".join(added))
            self._offer_undo(notice, partial(self._set_removed, one, ids, True))

    def _save(self, class_id: int) -> Download | None:
        self._word_first_format_votes(class_id)
        saved = next((one for one in self.store.classes() if one.id == class_id), None)
        return export.download(self.store, saved, self.words) if saved else None

    def _word_first_format_votes(self, class_id: int) -> None:
        """Gives its question's words to each vote from a file of format 1, which kept only a lesson's number."""
        for one in self.store.rounds(class_id):
            if isinstance(one.activity, Vote) and not one.activity.wordings:
                self.lessons.add_language(self.store, one, self.words)

    def scene(self) -> Scene:
        """While the store cannot be read, the last scene stays, under the reason."""
        try:
            current = self.store.current_or_new()
            addresses = self.addresses()
            moment = self.store.version(), self.store.trouble, self._presses, addresses
            if not self._scene or moment != self._drawn_at:
                self._word_first_format_votes(current.id)
                more = {"typist": self.typist, "titles": self.lessons.titles(self.words)}
                self._scene = view.teacher_scene(self.store, current, self.desk, addresses, self.words, **more)
                self._drawn_at = moment
            return self._scene
        except BadInput as error:
            return view.trouble_scene(error, self.words, self._scene)


def _decoded(encoded: str) -> bytes:
    try:
        return b64decode(encoded)
    except ValueError:
        return b""
