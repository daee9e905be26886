"""The teacher's presses on a dropped file: changing how it is read, and counting it."""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass

from birdtable.explorer.classroom.model import sources
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.desk import LONGEST_NAME, Desk, number_or_zero
from birdtable.explorer.classroom.teacher.intake import Draft
from birdtable.explorer.ui.text import without_controls
from birdtable.explorer.ui.words import Words


@dataclass
class FilePresses:
    store: Store
    desk: Desk
    words: Words

    def press(self, act: str, value: str) -> None:
        """A press on a draft carries its id, so a double tap cannot hit the next draft."""
        desk, (first, _, rest) = self.desk, value.partition(" ")
        if act == "file":
            draft = Draft(without_controls(rest[:LONGEST_NAME]), _decoded(first))
            draft.compare(sources(self.store.counting(self.store.dice_round())), desk.file_names)
            desk.drafts.append(draft)
        elif act.startswith("draft-") and desk.drafts and desk.drafts[0].id == number_or_zero(first):
            match act.removeprefix("draft-"):
                case "cancel":
                    del desk.drafts[0]
                case "add":
                    self._count(desk.drafts[:1])
                case "add-all":
                    self._count(desk.drafts[:])
                case "replace":
                    self._count(desk.drafts[:1], in_place_of=rest)
                case what:
                    desk.drafts[0].change(what, rest)

    def _count(self, drafts: Sequence[Draft], in_place_of: str | None = None) -> None:
        """Makes a source of each draft. `in_place_of` is the key of one that goes."""
        if not all(draft.is_ready for draft in drafts):
            return
        store, one, new = self.store, self.store.dice_round(), list[int]()
        with store.transaction():
            old = [group.id for group in store.counting(one) if group.source == "file" and group.key == in_place_of]
            store.set_removed(one, old, True)
            for draft in drafts:
                new += store.add_groups(one, "file", draft.groups(), key := draft.new_key())
                self.desk.file_names[key] = draft.name
        del self.desk.drafts[: len(drafts)]

        def undo() -> None:
            with store.transaction():
                store.set_removed(one, new, True)
                store.set_removed(one, old, False)

        rolls = self.words("class.count.dice", n=sum(draft.rolls for draft in drafts))
        self.desk.offer_undo(self.words("class.file.replaced" if old else "class.file.added", rolls=rolls), undo)


def _decoded(encoded: str) -> bytes:
    try:
        return b64decode(encoded)
    except ValueError:
        return b""
