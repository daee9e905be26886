"""The stored rounds: which one the phones show, and each one's settings and state."""

import json

from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.model import Class
from birdtable.explorer.classroom.round import Round, read_round
from birdtable.explorer.classroom.store.groups import GroupStore

_LAST_SHOWN_FIRST = "ORDER BY CAST(shown AS INTEGER) DESC, id"


class RoundStore(GroupStore):
    def _rounds(self, class_id: int, rest: str, *values: object) -> list[Round]:
        query = f"SELECT id, class, activity, settings, state FROM rounds WHERE class = ? {rest}"
        return [read_round(*row) for row in self.rows(query, class_id, *values)]

    def rounds(self, class_id: int) -> list[Round]:
        """In the order begun."""
        return self._rounds(class_id, "ORDER BY id")

    def round(self, class_id: int, round_id: int | str) -> Round | None:
        return next(iter(self._rounds(class_id, "AND id = ?", round_id)), None)

    def shown(self, saved: Class) -> Round:
        """The round that the phones and the teacher's page show."""
        found = self._rounds(saved.id, f"{_LAST_SHOWN_FIRST} LIMIT 1")
        return found[0] if found else self.add_round(saved.id, Rolling())

    def latest(self, class_id: int, kind: type[Activity]) -> Round | None:
        """The round of this activity that was shown last."""
        return next((one for one in self._rounds(class_id, _LAST_SHOWN_FIRST) if isinstance(one.activity, kind)), None)

    def round_for(self, class_id: int, activity: Activity) -> Round:
        """The round that an activity continues, or else a new one, which is not yet shown."""
        return self.continued_by(class_id, activity) or self.add_round(class_id, activity)

    def continued_by(self, class_id: int, activity: Activity) -> Round | None:
        """Of the rounds that can go on with these settings, the one that was shown last."""
        rounds = self._rounds(class_id, _LAST_SHOWN_FIRST)
        return next((one for one in rounds if activity.continues(one.activity)), None)

    def add_round(self, class_id: int, activity: Activity) -> Round:
        """A new round, which is not yet shown."""
        values = class_id, activity.name, json.dumps(activity.stored()), State.OPEN
        round_id = self.write("INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, 0)", *values)
        return Round(round_id, class_id, activity, State.OPEN)

    def show(self, one: Round) -> Round:
        highest = "SELECT max(CAST(shown AS INTEGER)) FROM rounds WHERE class = ?"
        self.write(f"UPDATE rounds SET shown = 1 + ({highest}) WHERE id = ?", one.class_id, one.id)
        return one

    def put(self, class_id: int, activity: Activity) -> Round:
        """Puts an activity on the phones: in the round that it continues, or else in a new one."""
        with self.transaction():
            earlier = self.continued_by(class_id, activity)
            return self.show(self.set_activity(earlier, activity) if earlier else self.add_round(class_id, activity))

    def set_activity(self, one: Round, activity: Activity) -> Round:
        values = activity.name, json.dumps(activity.stored()), one.id
        self.write("UPDATE rounds SET activity = ?, settings = ? WHERE id = ?", *values)
        return one._replace(activity=activity)

    def press(self, class_id: int, round_id: int | str, press: str) -> None:
        """Takes a round to its next state, if it allows the press."""
        with self.transaction():
            one = self.round(class_id, round_id)
            if one and one.allows(press) and (press != "reveal" or one.activity.can_reveal(self.counting(one))):
                self.write("UPDATE rounds SET state = ? WHERE id = ?", one.after(press), one.id)
