"""The teacher's page: it keeps the classes, and hands presses on files and on rounds to their own modules."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.vote import Vote
from birdtable.explorer.classroom.model import Class
from birdtable.explorer.classroom.store import export
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher import view
from birdtable.explorer.classroom.teacher.desk import LONGEST_NAME, Desk, number_or_zero
from birdtable.explorer.classroom.teacher.file_presses import FilePresses
from birdtable.explorer.classroom.teacher.round_presses import RoundPresses
from birdtable.explorer.classroom.teacher.typed import Typist
from birdtable.explorer.classroom.teacher.votes import Lessons
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.scene import Download, Scene, Screen
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words


class Teacher(Screen):
    """All that lasts is in the store, so any number of tabs agree.

    `addresses` gives those at which phones can reach the server: none unless it was started for a class.
    """

    styles = ("ui/cards", "memory/settings", *(f"classroom/teacher/{n}" for n in ("stage", "typed", "draft", "page")))
    scripts = ("classroom/teacher/typing", "classroom/teacher/intake")

    def __init__(
        self, store: Store, words: Words, lessons: Lessons, addresses: Callable[[], Sequence[str]] = tuple
    ) -> None:
        self.store, self.words, self.lessons, self.addresses = store, words, lessons, addresses
        self.desk, self.typist = Desk(), Typist(store, words)
        self._files = FilePresses(store, self.desk, words)
        self._rounds = RoundPresses(store, self.desk, words, lessons, self.typist)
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
            self._files.press(act, value)
            current = self.store.current_or_new()
            if act == "save":
                return self._save(number_or_zero(value))
            if act == "undo" and undo:
                undo()
            self._rounds.press(act, value, self.store.shown(current))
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

    def _press_on_class(self, act: str, value: str, current: Class) -> None:
        store, class_id = self.store, number_or_zero(value)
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
                self.desk.offer_undo(self.words("class.deleted"), partial(undo, class_id))
            case "erase":
                store.erase(class_id)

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
