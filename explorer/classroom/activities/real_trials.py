"""An activity in which each group enters the outcomes of its own trials. A lesson can take them as its rows."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from birdtable.explorer.classroom.activities.base import Activity, Phone, Refused, with_more_items
from birdtable.explorer.classroom.model import Entry, Group


class RealTrials(Activity):
    kinds: ClassVar[Sequence[str]] = ("real",)  # of the entries that a phone may send

    @property
    @abstractmethod
    def most(self) -> int:
        """How many outcomes of one kind a phone may enter in a round."""

    @abstractmethod
    def rows(self, groups: Sequence[Group]) -> list[dict[str, object]]:
        """A row for each outcome that counts, with the number of its `group`."""

    def take(self, sent: Mapping[str, Any], phone: Phone) -> Entry:
        """Adds a phone's outcomes, or takes its last real one back. Taking back virtual misses would be cheating."""
        kind, items = sent["kind"], sent["value"].split()
        if kind == "back" and items and phone.group.items("real")[-1:] == items:
            return Entry("real", "", " ".join(phone.group.items("real")[:-1]))
        if kind not in self.kinds or not items or not all(self.is_sound(kind, "", item) for item in items):
            raise Refused
        return with_more_items(phone.group, kind, items, self.most)

    def own(self, phone: Phone) -> dict[str, object]:
        return {kind: phone.group.entries.get((kind, ""), "") for kind in self.kinds}
