"""Files of rolls that the teacher drops or pastes. Each gets a report, with any question that it raises."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from birdtable.core import BadInput
from birdtable.explorer.classroom.activities.counts import MOST_GROUPS
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.model import DIGITS, Entry, Group, NewGroup
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.store.rounds import Round
from birdtable.explorer.classroom.teacher.repeats import Doubt, Rolls, count, sort_out
from birdtable.explorer.sheets.columns import Unclear
from birdtable.explorer.sheets.tally import Reading, read_rolls
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.words import Words

LONGEST_LABEL = 30
MOST_NAMES = 8


def listed(names: Sequence[str]) -> str:
    """The first few of some groups' names."""
    return ", ".join([*names[:MOST_NAMES], "…"] if len(names) > MOST_NAMES else names)


def dice_round(store: Store) -> Round:
    """The current class's round of dice. Asking for it does not put it on the phones."""
    current = store.current_or_new()
    return store.latest(current.id, Rolling) or store.add_round(current.id, Rolling())


def file_groups(reading: Reading) -> list[Rolls]:
    """People's names tell groups apart, but are not kept."""
    found = []
    for table in reading.tables:
        sheet = table.sheet if len(reading.tables) > 1 else ""
        found += [("" if table.is_personal else label or sheet, rolls) for label, rolls in table.groups.items()]
    if len(found) > MOST_GROUPS:
        found = [("", reading.rolls)]
    return [Rolls(" ".join(label.split())[:LONGEST_LABEL], [DIGITS[dice] for dice in rolls]) for label, rolls in found]


@dataclass
class Dropped:
    """One file, and what has become of it."""

    store: Store
    words: Words
    name: str
    data: bytes
    lines: list[str] = field(default_factory=list)
    is_refused: bool = False
    is_whole: bool = True  # all of its rolls were new, and went in with no question
    columns: Mapping[str, str] = field(default_factory=dict)  # to choose the dice among, by letter
    counts: Mapping[str, str] = field(default_factory=dict)  # the columns that might be counts, by letter
    first_column: str = ""
    doubts: list[Doubt] = field(default_factory=list)
    added: list[int] = field(default_factory=list)  # the ids of the groups that it has added
    replaced: list[int] = field(default_factory=list)  # and of those that they took the place of
    round: Round | None = None

    def read(self, columns: Sequence[str] = (), count: str = "") -> None:
        """Adds the groups that are surely new. Whatever goes wrong is told in `lines`."""
        self.columns, self.counts, self.first_column, self.is_refused = {}, {}, "", False
        try:
            reading = read_rolls(self.data, columns, count)
            self.lines = list(reading.notes(self.words))
            self._sort(file_groups(reading))
        except BadInput as error:
            if isinstance(error, Unclear):
                self.columns, self.counts = error.columns, error.counts
            self.lines = [explain_on_page(error, self.words), self.words("class.nothing-added")]
            self.is_refused, self.doubts, self.added, self.replaced = True, [], [], []

    def choose_column(self, letter: str) -> None:
        """Picks a die; or where a count is in doubt, that column, or with any other letter, none."""
        if self.counts:
            self.read(list(self.columns), letter if letter in self.counts else "")
        elif letter in self.columns and self.first_column not in ("", letter):
            self.read([self.first_column, letter])
        elif letter in self.columns:
            self.first_column = "" if self.first_column else letter

    def _sort(self, groups: Sequence[Rolls]) -> None:
        with self.store.transaction():
            self.round = self.round or dice_round(self.store)
            found = sort_out(groups, self.store.counting(self.round))
            self._add([*found.new, *(group for group, _ in found.grown)], [old for _, old in found.grown])
        self.doubts += found.doubts
        self.is_whole = self.is_whole and len(found.new) == len(groups)
        self._tell("added", found.new)
        self._tell("grown", [group for group, _ in found.grown])
        self._tell("repeated", found.repeated)

    def _add(self, groups: Sequence[Rolls], in_place_of: Sequence[Group] = ()) -> None:
        assert self.round
        key, old = sha256(self.data).hexdigest(), [group.id for group in in_place_of]
        with self.store.transaction():
            self.store.set_removed(self.round, old, True)
            fresh = [NewGroup([Entry("real", "", " ".join(rolls))], label) for label, rolls in groups]
            new = self.store.add_groups(self.round, "file", fresh, key)
        self.added += new
        self.replaced += old

    def _tell(self, what: str, groups: Sequence[Rolls]) -> None:
        if groups:
            self.lines.append(self.words(f"class.file.{what}", rolls=self._amount(groups)))

    def _amount(self, groups: Sequence[Rolls]) -> str:
        rolls, labels = self.words("class.count.dice", n=count(groups)), [one.label for one in groups if one.label]
        return f"{rolls} ({listed(labels)})" if labels else rolls

    def question(self, doubt: Doubt) -> tuple[str, dict[str, str]]:
        """What to ask about a doubt, and each answer with its button's text."""
        words, known = self.words, listed([group.name for group in doubt.known])
        answers = {"add": words("class.doubt.add"), "skip": words("class.doubt.skip")}
        if doubt.reason == "name":
            text = words("class.doubt.name", name=known, rolls=self._amount(doubt.groups))
            return text, {"replace": words("class.doubt.replace"), **answers}
        if doubt.fresh:
            answers = {"fresh": words("class.doubt.fresh", rolls=self._amount(doubt.fresh)), **answers}
        seen = count(doubt.groups) - count(doubt.fresh)
        return words("class.doubt.rolls", seen=seen, rolls=self._amount(doubt.groups), known=known), answers

    def answer(self, choice: str) -> None:
        """Settles the first doubt. If the round has changed since it was raised, the groups are sorted out anew."""
        if not self.round or not self.doubts or choice not in self.question(doubt := self.doubts[0])[1]:
            return
        counting = self.store.counting(self.round)
        again = sort_out(doubt.groups, [group for group in counting if group.id not in self.added])
        if choice == "skip":
            self._tell("skipped", doubt.groups)
        elif again.repeated or again.grown or any(group not in counting for group in doubt.known):
            self._sort(doubt.groups)
        else:
            groups = doubt.fresh if choice == "fresh" else doubt.groups
            self._add(groups, doubt.known if choice == "replace" else ())
            self._tell("grown" if choice == "replace" else "added", groups)
        del self.doubts[0]

    def undo(self) -> None:
        if self.round:
            with self.store.transaction():
                self.store.set_removed(self.round, self.added, True)
                self.store.set_removed(self.round, self.replaced, False)
        self.lines, self.added, self.replaced, self.doubts = [self.words("class.file.undone")], [], [], []
