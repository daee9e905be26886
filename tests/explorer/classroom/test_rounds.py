"""Random presses, entries, lost answers and restarts, against a plain model of what each round must hold."""

from collections import defaultdict
from random import Random

import pytest

from birdtable.explorer.classroom.activities.states import PRESSES
from birdtable.explorer.classroom.teacher.view import DRAWERS
from tests.classroom import new_id
from tests.explorer.classroom.room import QuickStore, Room

PHONES = [new_id() for _ in range(3)]
CHOICES = {
    "activity": ["dice", "vote", "vote", "vote", "memory"],
    "target": ["red", "2x"],
    "question": ["1 predict", "1 exit", "2 predict"],
    "cards": ["2", "3"],
    "drawer": DRAWERS,
}


class Simulation:
    def __init__(self, path, seed):
        self.path, self.rng = path, Random(seed)
        self.restart()
        self.outboxes = {phone: [] for phone in PHONES}
        self.arrived = set()  # the ids of the entries that the server has taken
        self.held = defaultdict(list)  # (round, phone) → the values that must be there
        self.answered = {}  # a round whose answer has been shown → its votes at that moment
        self.rounds_seen = {1}
        self.late_votes = 0

    def restart(self):
        self.room = Room(QuickStore(self.path))
        self.room.store.current_or_new()

    def choose(self):
        act = self.rng.choice(list(CHOICES))
        self.room.press(act, self.rng.choice(CHOICES[act]))

    def press(self):
        """Sometimes from a tab that still shows another round."""
        act = self.rng.choice([*sorted(PRESSES), *["reveal", "answer"] * 5, "again", "clear", "undo", "round"])
        stale = self.rng.choice(self.room.store.rounds(1)).id
        self.room.press(act, stale if act == "round" or self.rng.random() < 0.2 else None)

    def show_in_a_lesson(self):
        before = self.room.shown
        self.room.panel("at class", "reveal")
        assert (self.room.shown.id, self.room.shown.activity) == (before.id, before.activity)

    def enter(self):
        room, activity = self.room, self.room.shown.activity
        make = {
            "dice": lambda: room.entry(self.rng.choice(["11", "23", "66"])),
            "vote": lambda: room.entry(f"#{self.rng.randrange(len(activity.options)) + 1}", "vote"),
            "memory": lambda: room.trial(1),
        }
        self.outboxes[self.rng.choice(PHONES)].append(make[activity.name]())

    def sync(self):
        """Half the answers are lost on the way back, so their entries come again."""
        phone = self.rng.choice(PHONES)
        states = {str(one.id): one.state for one in self.room.store.rounds(1)}
        reply = self.room.send(*self.outboxes[phone], phone=phone)
        for sent in self.outboxes[phone]:
            is_late = sent["id"] not in self.arrived and sent["kind"] == "vote" and states[sent["round"]] != "open"
            assert sent["id"] in reply["refused" if is_late else "saved"]
            self.late_votes += is_late
            if not is_late and sent["id"] not in self.arrived:
                self.arrived.add(sent["id"])
                self.held[int(sent["round"]), phone].append(sent["value"])
        if not self.room.shown.state.is_shown:
            assert reply["mine"]["result"] is None and "everyone" not in reply["html"] and "✓" not in reply["html"]
        if self.rng.random() < 0.5:
            self.outboxes[phone] = []

    def check(self):
        store, shown = self.room.store, self.room.shown
        assert shown.state.is_shown or not self.room.teacher.scene().figures
        for one in store.rounds(1):
            if one.id not in self.rounds_seen:
                assert one.state == "open"
                self.rounds_seen.add(one.id)
            stored = {group.key: " ".join(group.entries.values()).split() for group in store.groups(one)}
            for phone in PHONES:
                found, wanted = stored.get(phone, []), self.held[one.id, phone]
                if one.activity.name == "vote":
                    found = [f"#{one.activity.options.index(option) + 1}" for option in found]
                assert len(found) == len(wanted) and (one.activity.name == "memory" or found == wanted)
            if one.state == "answered" or one.id in self.answered:
                assert self.answered.setdefault(one.id, stored) == stored and one.state in ("answered", "finished")


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_pressed_each_entry_counts_once_in_its_own_round(tmp_path, seed):
    run = Simulation(tmp_path / "classes", seed)
    steps = {run.choose: 5, run.press: 14, run.enter: 14, run.sync: 10, run.show_in_a_lesson: 1, run.restart: 1}
    for step in run.rng.choices(list(steps), list(steps.values()), k=400):
        step()
        if step != run.enter:  # which changes only a phone
            run.check()
    assert run.answered and run.late_votes and len(run.arrived) > 20  # the run has met all that it is to check


ACTS = (
    "activity target rolls question cards delay compare b repeats name close admit reveal answer hide drawer address"
    " type mend discard file draft-die draft-add draft-cancel remove-source remove restore undo again"
    " clear round new delete reopen erase save"
)
VALUES = [
    "",
    "1",
    "2",
    "-1",
    "9" * 30,
    "²",
    "1 1",
    "0 A",
    "vote",
    "memory",
    "delay",
    "1 exit",
    *DRAWERS,
    "[]",
    "MSwy x",
]


def test_no_press_breaks_the_page(room):
    rng = Random(1)
    for _ in range(400):
        room.teacher.act(rng.choice(ACTS.split()), rng.choice([*VALUES, '{"totals": "3"}']))
        assert 'class="classroom"' in room.teacher.scene().html
