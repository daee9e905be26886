"""The current class's dice, for a lesson to show on its own screens."""

from dataclasses import replace
from typing import NamedTuple

from birdtable.core.castle.cards import BIRDS
from birdtable.explorer.classroom import intake, pool
from birdtable.explorer.classroom.model import DICE, Class, Plan
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.tally import knocks
from birdtable.explorer.lessons.ours import Rolled


class ClassDice(NamedTuple):
    """Meets `lessons.ours.Source`."""

    store: Store

    def read(self) -> Rolled:
        if not (current := self.store.current()):
            return Rolled()
        plan = _at_a_bird(current)
        found = pool.scores(self.store.groups(current.id), plan)
        hitting = knocks(plan.target)
        in_order = (one.group.items(kind) for one in found for kind in ("real", "virtual"))
        tapes = [[DICE[item] in hitting for item in items] for items in in_order if items]
        if not plan.is_revealed:
            return Rolled(has_order=bool(tapes))
        return Rolled(True, bool(tapes), [(hits, rolls) for _, hits, rolls in found], tapes)

    def reveal(self) -> None:
        current = self.store.current_or_new()
        self.store.set_plan(current.id, _at_a_bird(current).revealing("dice", True))

    def add(self, form: str) -> list[int]:
        current = self.store.current_or_new()
        return self.store.add_typed(current.id, intake.read_totals(intake.typed(form), _at_a_bird(current)))

    def remove(self, groups: list[int]) -> None:
        self.store.set_removed(groups, True)


def _at_a_bird(current: Class) -> Plan:
    """Every bird falls as often as the lessons' red one. A 2× does not."""
    plan = current.plan
    return replace(plan, activity="dice", target=plan.target if plan.target in BIRDS else Plan.target)
