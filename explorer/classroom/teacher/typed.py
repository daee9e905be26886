"""Lines that the teacher types. typing.js keeps each one until it is settled here, and may send it again."""

import json
from collections import deque
from typing import NamedTuple

from birdtable.core import BadInput
from birdtable.explorer.classroom.model import NewGroup
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.words import Words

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
    """Adds each line once, to the round in which it was typed. A refused line is held until mended or discarded."""

    def __init__(self, store: Store, words: Words) -> None:
        self.store, self.words = store, words
        self.refused: dict[str, tuple[Line, str]] = {}  # by its id: each line, and why
        self._done: deque[str] = deque(maxlen=MOST_SETTLED)

    @property
    def settled(self) -> str:
        """For typing.js, by a line's id: true if the browser can forget it, false if it waits to be mended."""
        return json.dumps(dict.fromkeys(self._done, True) | dict.fromkeys(self.refused, False))

    def add(self, form: str, shown: Round) -> tuple[Round, list[int]]:
        """The line's round, `shown` if it names none, and its new groups' ids.

        If the store cannot take the line just now, it stays unsettled, and so comes again.
        """
        line = read_line(form)
        if not line.totals.strip():
            return shown, []
        if not (one := self._round_of(line) if line.round else shown):
            self.refused[line.line] = line._replace(round=""), self.words("class.typed.no-round")
            return shown, []
        try:
            groups = [NewGroup(entries) for entries in one.activity.read_typed(line.totals)]
        except BadInput as error:
            self.refused[line.line] = line, explain_on_page(error, self.words)
            return one, []
        ids = []
        with self.store.transaction():
            if not self.store.has_receipt(one.class_id, line.line):
                ids = self.store.add_groups(one, "typed", groups)
                if line.line:
                    self.store.add_receipt(one.class_id, line.line)
        self.forget(line.line)
        return one, ids

    def forget(self, line_id: str) -> None:
        self.refused.pop(line_id, None)
        self._done.append(line_id)

    def _round_of(self, line: Line) -> Round | None:
        code, _, round_id = line.round.partition(" ")
        saved = self.store.by_code(code)
        return saved and self.store.round(saved.id, round_id)
