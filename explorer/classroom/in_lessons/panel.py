"""The class on a lesson's page: the votes on its two questions, and the class's own results."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.core.castle.cards import BIRDS
from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.real_trials import RealTrials
from birdtable.explorer.classroom.activities.states import PRESSES, State
from birdtable.explorer.classroom.activities.vote import STAGES, Vote
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.stage import stage
from birdtable.explorer.classroom.teacher.typed import Typist
from birdtable.explorer.classroom.teacher.view import REFRESH_MS, join_qr
from birdtable.explorer.classroom.teacher.votes import Activities, add_language, put_vote
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene, Screen
from birdtable.explorer.ui.words import Words

MOST_ROWS = 20_000


class LessonPanel(Screen):
    """The lesson sends it acts of its own: see class_panel.js.

    `at` gives the key of the activity that the lesson shows, or "". `answered` says that it has shown the answer to
    "predict" or "exit", which ends that vote. `forward` and `back` are a clicker's buttons.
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
        self._last_press = ""
        self._typed: list[tuple[Round, list[int]]] = []  # each line's groups, for Undo

    @property
    def activity(self) -> Activity | None:
        return self.activities(self.words).get(self.at)

    @property
    def is_charted(self) -> bool:
        """Whether the votes cover the lesson. They do so only after a press here, never unasked."""
        return self.at in STAGES and self._last_press in ("reveal", "answer")

    def _round(self, at: str) -> Round | None:
        """The round in which the current class was last given one of the lesson's activities."""
        current, activity = self.store.current(), self.activities(self.words).get(at)
        return self.store.continued_by(current.id, activity) if current and activity else None

    def _is_on_phones(self, one: Round | None) -> bool:
        current = self.store.current()
        return bool(current and one and self.store.shown(current).id == one.id)

    def next_press(self) -> str:
        """What a clicker's forward button does here, or "" if it is the lesson's to answer.

        It asks, reveals, and shows the exit question's answer. Before it skips a question that nobody has answered,
        it says so.
        """
        one = self._round(self.at)
        if one and one.state != State.OPEN:
            return "answer" if self.at == "exit" and self.is_charted and one.allows("answer") else ""
        if one and self.store.counting(one):
            return "" if self._obstacle(one) else "reveal"
        if not self.activity or not self.addresses() or self._last_press == "warn":
            return ""
        return "warn" if self._is_on_phones(one) else "ask"

    def act(self, act: str, value: str) -> None:
        if act == "tick":
            with suppress(BadInput):  # the scene tells of any trouble with the store
                if one := self._round(self.at):
                    add_language(self.store, one, self.activities, self.words)
            return
        self.trouble = ""
        try:
            self._last_press = press = self.next_press() if act == "forward" else act
            if press == "at":
                self.at = value
            elif press == "answered":
                if value in STAGES and (one := self._round(value)):
                    self.store.press(one.class_id, one.id, "finish")
            elif activity := self.activity:
                self._press(press, value, activity)
        except BadInput as error:
            self.trouble = explain_on_page(error, self.words)

    def _press(self, press: str, value: str, activity: Activity) -> None:
        store = self.store
        one = store.round_for(store.current_or_new().id, activity)
        if press in ("ask", "unlock") and isinstance(activity, Vote):
            put_vote(store, one.class_id, activity)
        match press:
            case "ask":
                store.show(one)
            case "back":  # from a reveal that came too soon
                store.press(one.class_id, one.id, "hide")
                store.press(one.class_id, one.id, "unlock")
            case "again" if one.state != State.OPEN:
                store.show(store.add_round(one.class_id, one.activity))
            case "type" | "mend":
                typed_in, ids = self.typist.add(value, one)
                if ids:
                    self._typed.append((typed_in, ids))
            case "discard":
                self.typist.forget(value)
            case "undo" if self.can_undo(one):
                store.set_removed(*self._typed[-1], is_removed=True)
                self._typed.pop()
            case "bird" if isinstance(one.activity, Rolling):
                store.set_activity(one, Rolling(rolls=one.activity.rolls))
            case _ if press in PRESSES:
                store.press(one.class_id, one.id, press)

    def can_undo(self, one: Round) -> bool:
        """Whether the last line was typed in this round. One of an earlier round or class is out of sight."""
        return bool(self._typed) and self._typed[-1][0].id == one.id

    def tables(self) -> dict[str, dict[str, list[object]]]:
        """The columns of each revealed round that the lesson can take as rows, by its activity's key."""
        tables = {}
        for key in self.activities(self.words).keys() - STAGES:
            one = self._round(key)
            if one and one.state.is_shown and isinstance(one.activity, RealTrials) and not self._obstacle(one):
                tables[key] = one.activity.rows(self.store.counting(one))
        return {key: {name: [row[name] for row in rows] for name in rows[0]} for key, rows in tables.items() if rows}

    def _obstacle(self, one: Round) -> str:
        """Why a lesson cannot take a round's rows. Its theory of the dice holds for any bird, but not for a 2×."""
        if isinstance(one.activity, Rolling) and one.activity.target not in BIRDS:
            return "card"
        return "many" if sum(map(one.activity.amount, self.store.counting(one))) > MOST_ROWS else ""

    def scene(self) -> Scene:
        try:
            return self._scene()
        except BadInput as error:
            notice = Markup('<p class="notice">{}</p>').format(explain_on_page(error, self.words))
            is_wanted = self.addresses() or isinstance(self.activity, RealTrials)
            return Scene(notice if is_wanted else Markup(), wait=4 * REFRESH_MS)

    def _scene(self) -> Scene:
        """The panel. It is empty while there is no class and no phone can join, unless there are results to type."""
        if isinstance(self.activity, RealTrials):
            self.store.round_for(self.store.current_or_new().id, self.activity)
        current, addresses = self.store.current(), self.addresses()
        if not current and not addresses:
            return Scene(Markup())
        one = self._round(self.at)
        shown = one and stage(self.store, one, self.words)
        figures = shown.figures if shown and self.is_charted else []
        html = render(
            "classroom/in_lessons/panel",
            self.words,
            panel=self,
            current=current,
            shown=shown,
            has_rows=isinstance(self.activity, RealTrials),
            is_on_phones=self._is_on_phones(one),
            has_phones=bool(current and self.store.phones(current.id)),
            is_charted=bool(figures),
            is_warned=self._last_press == "warn",
            obstacle=one and self._obstacle(one),
            most=MOST_ROWS,
            address=next(iter(addresses), ""),
            qr=join_qr(addresses[0], current, self.words) if addresses and current else "",
        )
        return Scene(html, figures, wait=2 * REFRESH_MS)
