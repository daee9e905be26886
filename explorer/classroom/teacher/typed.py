"""Lines that the teacher types. typing.js keeps each one until it is settled here, and may send it again."""

import json
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.rounds import Round

MOST_SETTLED = 50


class Line(NamedTuple):
    """The fields of the form `typed` in parts.html."""

    totals: str = ""
    line: str = ""  # a random id
    round: str = ""  # where it was typed: the class's code and the round's id


def read_line(form: str) -> Line:
    try:
        fields = json.loads(form)
        return Line(*(str(fields.get(name, "")) for name in Line._fields))
    except (ValueError, AttributeError, RecursionError):
        return Line()


class Typist:
    """Adds each line once, to the round in which it was typed."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._settled: dict[str, bool] = {}  # a line's id → whether it was taken

    @property
    def settled(self) -> str:
        """The latest lines that were taken or refused, for the form's `data-settled`."""
        return json.dumps(dict(list(self._settled.items())[-MOST_SETTLED:]))

    def round_of(self, line: Line, shown: Round) -> Round:
        """The round that a line names, or if it names none, the one that is `shown`."""
        if not line.round:
            return shown
        code, _, round_id = line.round.partition(" ")
        saved = self.store.by_code(code)
        if one := saved and self.store.round(saved.id, round_id):
            return one
        self._settled[line.line] = False
        raise BadInput("class.typed.no-round")

    def add(self, line: Line, one: Round, activity: Activity) -> list[int]:
        """The ids of the new groups. A line that the store cannot take just now stays unsettled, to come again."""
        try:
            groups = activity.read_typed(line.totals)
        except BadInput:
            self._settled[line.line] = False
            raise
        ids = []
        with self.store.transaction():
            if not line.line or not self.store.has_receipt(one.class_id, line.line):
                ids = [self.store.add_group(one, "typed", entries) for entries in groups]
                if line.line:
                    self.store.add_receipt(one.class_id, line.line)
        self._settled[line.line] = True
        return ids
