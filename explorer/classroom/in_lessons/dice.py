"""The current class's dice, for a lesson to show on its own screens. Nothing here changes what the phones are doing."""

from birdtable.core.castle.cards import BIRDS
from birdtable.explorer.classroom.activities.dice import ROLLED, Rolling
from birdtable.explorer.classroom.hits import knocks
from birdtable.explorer.classroom.model import DICE
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.rounds import Round
from birdtable.explorer.classroom.teacher.typed import Typist
from birdtable.explorer.old_lessons.ours import Rolled
from birdtable.explorer.ui.words import Words


class ClassDice:
    """Meets `lessons.ours.Source`."""

    def __init__(self, store: Store) -> None:
        self.store, self.typist = store, Typist(store, Words())
        self._round = ""  # the one last read, as a typed line names it

    @property
    def typing(self) -> tuple[str, str]:
        return self.typist.settled, self._round

    def read(self) -> Rolled:
        current = self.store.current()
        if not current or not (one := self.store.latest(current.id, Rolling)):
            return Rolled()
        self._round = f"{current.code} {one.id}"
        groups, rolling = self.store.counting(one), _at_a_bird(one)
        hitting = knocks(rolling.target)
        in_order = (group.items(kind) for group in groups for kind in ROLLED)
        tapes = [[DICE[item] in hitting for item in items] for items in in_order if items]
        if not one.state.is_shown:
            return Rolled(has_order=bool(tapes))
        scores = [rolling.score(group) for group in groups if rolling.amount(group)]
        for bird in sorted(set(BIRDS) - {rolling.target}):
            scores += [total for group in groups for total in group.fractions("total", bird)]
        return Rolled(True, bool(tapes), scores, tapes)

    def reveal(self) -> None:
        one = self.store.dice_round()
        self.store.press(one.class_id, one.id, "reveal")

    def add(self, form: str) -> list[int]:
        return self.typist.add(form, self.store.dice_round())[1]

    def remove(self, groups: list[int]) -> None:
        with self.store.transaction():
            for one in self.store.rounds(self.store.current_or_new().id):
                self.store.set_removed(one, groups, True)


def _at_a_bird(one: Round) -> Rolling:
    """Every bird falls as often as the lessons' red one, so a total for any bird counts. A 2× does not."""
    rolling = one.activity if isinstance(one.activity, Rolling) else Rolling()
    return rolling if rolling.target in BIRDS else Rolling(rolls=rolling.rolls)
