"""The class on a lesson's page: the votes on its two questions, and the class's own dice."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.core.castle.cards import BIRDS
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.states import PRESSES, State
from birdtable.explorer.classroom.activities.vote import STAGES, Vote
from birdtable.explorer.classroom.model import Class
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.rounds import Round
from birdtable.explorer.classroom.teacher.typed import Typist
from birdtable.explorer.classroom.teacher.view import REFRESH_MS, join_qr, stage
from birdtable.explorer.classroom.teacher.votes import Activities, add_language, put_vote
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene, Screen
from birdtable.explorer.ui.words import Words

MOST_ROWS = 20_000


class LessonPanel(Screen):
    """A `Screen`, to which the lesson sends two acts of its own.

    `at` says what the lesson shows: "predict", "exit", "dice" for the class's rolls, or "". `answered` says that it has
    shown the answer to "predict" or "exit", which ends that vote.
    `addresses` gives those at which phones can reach this server.
    """

    styles = ("classroom/teacher/typed", "classroom/in_lessons/panel")
    scripts = ("classroom/teacher/typing",)

    def __init__(
        self, store: Store, words: Words, activities: Activities, addresses: Callable[[], Sequence[str]] = tuple
    ) -> None:
        self.store, self.words, self.activities, self.addresses = store, words, cache(activities), addresses
        self.typist = Typist(store, words)
        self.at = self.trouble = ""
        self._is_charted = False  # the votes cover the lesson only after a press here, never unasked
        self._typed: list[tuple[Round, list[int]]] = []  # each line's groups, for Undo

    def act(self, act: str, value: str) -> None:
        if act == "tick":
            with suppress(BadInput):  # the scene tells of any trouble with the store
                if one := self._round(self.at):
                    add_language(self.store, one, self.activities, self.words)
            return
        self.trouble, self._is_charted = "", act in ("reveal", "answer")
        try:
            if act == "at":
                self.at = value
            elif act == "answered" and value in STAGES:
                if one := self._round(value):
                    self.store.press(one.class_id, one.id, "finish")
            elif self.at in STAGES:
                self._press_on_vote(act, self.store.current_or_new())
            elif self.at == "dice":
                self._press_on_dice(act, value, self.store.dice_round())
        except BadInput as error:
            self.trouble = explain_on_page(error, self.words)

    def _round(self, at: str) -> Round | None:
        """The round in which the current class was last given one of the lesson's activities."""
        current, activity = self.store.current(), self.activities(self.words).get(at)
        return self.store.continued_by(current.id, activity) if current and activity else None

    def _press_on_vote(self, press: str, current: Class) -> None:
        one = self._round(self.at)
        if press in ("ask", "unlock") and isinstance(vote := self.activities(self.words).get(self.at), Vote):
            put_vote(self.store, current.id, vote)
        if one and press == "again" and one.state != State.OPEN:
            self.store.show(self.store.add_round(current.id, one.activity))
        elif one and press in PRESSES:
            self.store.press(current.id, one.id, press)

    def _press_on_dice(self, press: str, value: str, one: Round) -> None:
        match press:
            case "type" | "mend":
                typed_in, ids = self.typist.add(value, one)
                if ids:
                    self._typed.append((typed_in, ids))
            case "discard":
                self.typist.forget(value)
            case "undo" if self._typed:
                self.store.set_removed(*self._typed[-1], is_removed=True)
                self._typed.pop()
            case "bird" if isinstance(one.activity, Rolling):
                self.store.set_activity(one, Rolling(rolls=one.activity.rolls))
            case "reveal" | "hide":
                self.store.press(one.class_id, one.id, press)

    def rows(self) -> list[dict[str, object]]:
        """The rolls that the class's page counts, as `Rolling.rows` gives them. None until they are revealed."""
        one = self._round("dice")
        if not one or not one.state.is_shown or not isinstance(one.activity, Rolling) or self._obstacle(one):
            return []
        return one.activity.rows(self.store.counting(one))

    def _obstacle(self, one: Round) -> str:
        """Why a lesson cannot take a round's rolls. Its theory holds for any bird, but not for a 2×."""
        if isinstance(one.activity, Rolling) and one.activity.target not in BIRDS:
            return "card"
        return "many" if sum(map(one.activity.amount, self.store.counting(one))) > MOST_ROWS else ""

    def scene(self) -> Scene:
        try:
            return self._scene()
        except BadInput as error:
            notice = Markup('<p class="notice">{}</p>').format(explain_on_page(error, self.words))
            return Scene(notice if self.addresses() or self.at == "dice" else Markup(), wait=4 * REFRESH_MS)

    def _scene(self) -> Scene:
        """The panel. It is empty while there is no class and no phone can join, unless the lesson asks for dice."""
        if self.at == "dice":
            self.store.dice_round()
        current, addresses = self.store.current(), self.addresses()
        if not current and not addresses:
            return Scene(Markup())
        one = self._round(self.at)
        shown = one and stage(self.store, one, self.words)
        figures = shown.figures if shown and self._is_charted and self.at in STAGES else []
        html = render(
            "classroom/in_lessons/panel",
            self.words,
            panel=self,
            current=current,
            shown=shown,
            is_on_phones=bool(current and one and self.store.shown(current).id == one.id),
            is_charted=bool(figures),
            obstacle=one and self._obstacle(one),
            most=MOST_ROWS,
            can_undo=bool(self._typed),
            address=next(iter(addresses), ""),
            qr=join_qr(addresses[0], current, self.words) if addresses and current else "",
        )
        return Scene(html, figures, wait=2 * REFRESH_MS if one else None)
