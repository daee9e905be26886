"""The teacher's presses on a round: choosing and setting it, typing and removing its entries, and revealing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from birdtable.core.castle.cards import STRUCTURES
from birdtable.explorer.classroom.activities.answers import Collecting
from birdtable.explorer.classroom.activities.counts import MOST_TYPED
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.classroom.activities.states import PRESSES
from birdtable.explorer.classroom.activities.vote import STAGES, Vote
from birdtable.explorer.classroom.model import sources
from birdtable.explorer.classroom.round import ACTIVITIES, Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.desk import Desk, number_or_zero
from birdtable.explorer.classroom.teacher.typed import Typist
from birdtable.explorer.classroom.teacher.votes import Lessons, put_vote
from birdtable.explorer.memory.design import SETTINGS
from birdtable.explorer.ui.words import Words

MOST_NAMES = 8  # in a notice


@dataclass
class RoundPresses:
    store: Store
    desk: Desk
    words: Words
    lessons: Lessons
    typist: Typist

    def press(self, act: str, value: str, shown: Round) -> None:
        """Each press carries its round's id, so a stale one cannot hit another round."""
        store, class_id, is_shown = self.store, shown.class_id, number_or_zero(value) == shown.id
        match act:
            case "activity" if value in ACTIVITIES:
                self._switch_to(value, class_id)
            case "round" if one := store.round(class_id, number_or_zero(value)):
                store.show(one)
            case "again" if is_shown:
                store.show(store.add_round(class_id, shown.activity))
                self.desk.offer_undo(self.words("class.again.begun"), partial(store.show, shown))
            case "clear" if is_shown:
                self._clear(shown)
            case "type" | "mend":
                self._type(value, shown)
            case "discard":
                self.typist.forget(value)
            case "remove" | "restore":
                round_id, _, group_id = value.partition(" ")
                if one := store.round(class_id, number_or_zero(round_id)):
                    self._set_removed(one, [number_or_zero(group_id)], act == "remove")
            case "remove-source" | "restore-source":
                for source in sources(store.groups(shown)):
                    if source.key == value:
                        is_removed = act == "remove-source"
                        ids = [group.id for group in source.groups if group.is_removed != is_removed]
                        self._set_removed(shown, ids, is_removed)
            case _ if act in PRESSES:
                store.press(class_id, number_or_zero(value), act)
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
            case Rolling() as rolling if name == "rolls" and 0 < number_or_zero(value) <= MOST_TYPED:
                self.store.set_activity(shown, replace(rolling, rolls=number_or_zero(value)))
            case Vote() if name == "question":
                number, _, stage = value.partition(" ")
                if number in self.lessons.titles(self.words):
                    self._put_question(shown.class_id, number, stage)
            case Recall(design=design) if name in SETTINGS:
                self.store.put(shown.class_id, Recall(design.changed(name, value)))

    def _put_question(self, class_id: int, number: str, stage: str) -> None:
        if isinstance(vote := self.lessons.activities(number, self.words).get(stage), Vote):
            put_vote(self.store, class_id, vote)

    def _clear(self, shown: Round) -> None:
        """A fresh round, and all of the old one's entries removed: no reveal and no late entry carries over."""
        ids = [group.id for group in self.store.counting(shown)]

        def set_cleared(is_cleared: bool) -> None:
            with self.store.transaction():
                self.store.set_removed(shown, ids, is_cleared)
                self.store.show(self.store.add_round(shown.class_id, shown.activity) if is_cleared else shown)

        set_cleared(True)
        self.desk.offer_undo(self.words("class.cleared"), partial(set_cleared, False))

    def _set_removed(self, one: Round, ids: Sequence[int], is_removed: bool) -> None:
        self.store.set_removed(one, ids, is_removed)
        if names := [group.name for group in self.store.groups(one) if group.id in ids]:
            listed = ", ".join(names if len(names) <= MOST_NAMES else [*names[:MOST_NAMES], "…"])
            notice = self.words("class.removed" if is_removed else "class.restored", names=listed)
            self.desk.offer_undo(notice, partial(self._set_removed, one, ids, not is_removed))

    def _type(self, form: str, shown: Round) -> None:
        one, ids = self.typist.add(form, shown)
        if ids:
            added = [one.activity.summary(g, one.state, self.words) for g in self.store.groups(one) if g.id in ids]
            notice = self.words("class.added", totals=", ".join(added))
            self.desk.offer_undo(notice, partial(self._set_removed, one, ids, True))
