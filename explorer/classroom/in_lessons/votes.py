"""The panel with which a teacher puts a lesson's prediction or exit question to the class, from the lesson's page."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.states import PRESSES, State
from birdtable.explorer.classroom.activities.vote import STAGES, Vote
from birdtable.explorer.classroom.model import Class
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.rounds import Round
from birdtable.explorer.classroom.teacher.view import REFRESH_MS, join_qr, stage
from birdtable.explorer.classroom.teacher.votes import Lessons, put_vote
from birdtable.explorer.old_lessons.now import Now
from birdtable.explorer.old_lessons.questions import questions
from birdtable.explorer.old_lessons.screen import PANEL_ACTS
from birdtable.explorer.old_lessons.script import Script
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene

STYLES = ("classroom/in_lessons/votes",)


class LessonVotes:
    """Meets `lessons.screen.Panel`. Someone who has no class and serves no phones sees nothing of it.

    `addresses` gives those at which phones can reach this server.
    """

    def __init__(
        self, store: Store, script: Script, lessons: Lessons, addresses: Callable[[], Sequence[str]] = tuple
    ) -> None:
        self.store, self.script, self.lessons, self.addresses = store, script, lessons, addresses
        self.trouble = ""
        self._charted = ""  # the stage whose votes cover the lesson. Those of an earlier visit never pop up unasked
        self._answered: set[str] = set()  # the stages whose answer this page has shown

    @property
    def _lesson(self) -> str:
        return str(self.script.number or self.script.title)

    def _vote(self, at: str) -> Vote:
        """The question as the notebook now has it."""
        return Vote.of_question(self._lesson, questions(self.script)[at], self.script.words)

    def _round(self, current: Class | None, at: str) -> Round | None:
        """The round in which the class was last asked this question."""
        if not current or not {"predict": self.script.prediction, "exit": self.script.exit_question}[at]:
            return None
        votes = (one.activity for one in self.store.rounds(current.id))
        if not any(isinstance(vote, Vote) and (vote.lesson, vote.stage) == (self._lesson, at) for vote in votes):
            return None  # without working out the question's answer, which may be slow
        return self.store.continued_by(current.id, self._vote(at))

    def act(self, act: str, value: str, now: Now) -> None:
        """Takes every press on the lesson, so that a vote can end when the lesson shows its answer."""
        try:
            if act == "tick":
                with suppress(BadInput):  # the scene tells of any trouble with the store
                    if current := self.store.current():
                        self.lessons.add_language(self.store, self.store.shown(current), self.script.words)
            elif act.startswith(PANEL_ACTS) and now.stage in STAGES:
                self.trouble = ""
                self._press(act.removeprefix(PANEL_ACTS), now.stage)
            else:
                if act != "projector":
                    self._charted = ""  # or the chart would hide what the press has done
                self._end_answered_votes(now)
        except BadInput as error:
            self.trouble = explain_on_page(error, self.script.words)

    def _press(self, press: str, at: str) -> None:
        current = self.store.current_or_new()
        one = self._round(current, at)
        self._charted = at if press in ("reveal", "answer") else ""
        if press in ("ask", "unlock"):
            put_vote(self.store, current.id, self._vote(at))
        if one and press == "again" and one.state != State.OPEN:
            self.store.show(self.store.add_round(current.id, one.activity))
        elif one and press in PRESSES:
            self.store.press(current.id, one.id, press)

    def _end_answered_votes(self, now: Now) -> None:
        answered = {at for at, is_so in (("predict", now.is_answered), ("exit", now.answer)) if is_so}
        for at in answered - self._answered:
            if one := self._round(self.store.current(), at):
                self.store.press(one.class_id, one.id, "finish")
        self._answered = answered

    def scene(self, at: str, now: Now) -> Scene | None:
        words, addresses = self.script.words, self.addresses()
        try:
            current = self.store.current()
            one = self._round(current, at)
            shown = stage(self.store, one, words) if one else None
            is_on_phones = bool(current and one and self.store.shown(current).id == one.id)
        except BadInput as error:
            notice = Markup('<p class="notice">{}</p>').format(explain_on_page(error, words))
            return Scene(notice, wait=4 * REFRESH_MS) if addresses else None
        if not current and not addresses:
            return None
        figures = shown.figures if shown and self._charted == at else []
        html = render(
            "classroom/in_lessons/votes",
            words,
            at=at,
            current=current,
            shown=shown,
            is_on_phones=is_on_phones,
            is_charted=bool(figures),
            address=next(iter(addresses), ""),
            qr=join_qr(addresses[0], current, words) if addresses and current else "",
            prefix=PANEL_ACTS,
            trouble=self.trouble,
        )
        return Scene(html, figures, wait=2 * REFRESH_MS if one else None)
