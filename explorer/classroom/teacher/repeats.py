"""Which of a file's rolls are in a round already. It recognises groups, however the file was sorted or cut."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from birdtable.explorer.classroom.activities.dice import rolls_of
from birdtable.explorer.classroom.model import Group

SURE = 8
"""Two groups have this many rolls in common by luck less than once in ten million times, in whatever order."""
LARGEST_RATIO = 3
"""Among many more rolls than this times its own, a group's rolls are all found by luck."""


class Rolls(NamedTuple):
    """One group of a file."""

    label: str
    rolls: Sequence[str]


class Doubt(NamedTuple):
    """Rolls that may be in already, so the teacher is asked."""

    reason: str  # "name": a group of that name has other rolls. "rolls": some or all of the rolls seem to be in
    groups: list[Rolls]
    known: list[Group]  # those that they may repeat
    fresh: Sequence[Rolls] = ()  # what is left of `groups` without the rolls that seem to be in


class Sorted(NamedTuple):
    new: list[Rolls]
    repeated: list[Rolls]
    grown: list[tuple[Rolls, Group]]  # a group that is in, with more rolls now
    doubts: list[Doubt]


def count(groups: Sequence[Rolls]) -> int:
    return sum(len(group.rolls) for group in groups)


def sort_out(groups: Sequence[Rolls], counting: Sequence[Group]) -> Sorted:
    """A file's groups, against those that count in the round. Each of those can be matched only once."""
    found, rest = Sorted([], [], [], []), []
    known = {group.id: _Known(group) for group in counting if rolls_of(group)}
    unmatched = []
    for group in groups:
        tally = Counter(group.rolls)
        twins = [one for one in known.values() if len(one.rolls) == len(group.rolls) and one.tally == tally]
        twin = next((one for one in twins if one.is_named(group.label)), None)
        if not twin and twins and len(group.rolls) >= SURE:
            twin = twins[0]
        if not twin:
            unmatched.append(group)
            continue
        del known[twin.group.id]
        if group.label and twin.group.label and not twin.is_named(group.label):
            found.doubts.append(Doubt("rolls", [group], [twin.group]))
        else:
            found.repeated.append(group)
    for group in unmatched:
        named = [one for one in known.values() if one.is_named(group.label)]
        if any(_is_part(group.rolls, one.rolls) for one in named):
            found.repeated.append(group)
        elif old := [one.group for one in named if one.group.source == "file" and _is_part(one.rolls, group.rolls)]:
            found.grown.append((group, known.pop(old[0].id).group))
        elif labelled := [one.group for one in named if one.group.label]:
            found.doubts.append(Doubt("name", [group], [known.pop(labelled[-1].id).group]))
        else:
            rest.append(group)
    _sort_rest(rest, list(known.values()), found)
    return found


class _Known:
    """A group that is in the round."""

    def __init__(self, group: Group) -> None:
        self.group, self.rolls = group, rolls_of(group)
        self.tally, self._name = Counter(self.rolls), _plain(group.name)

    def is_named(self, label: str) -> bool:
        return bool(label) and _plain(label) == self._name


def _plain(name: str) -> str:
    """A saved CSV adds an apostrophe to a name that looks like a formula."""
    return name.replace("'", "").casefold()


def _fits_in(small: Sequence[str], large: Sequence[str]) -> bool:
    """Whether all of some rolls are among others, in any order, and luck is an unlikely reason."""
    return len(small) >= SURE and len(large) <= LARGEST_RATIO * len(small) and Counter(small) <= Counter(large)


def _is_part(small: Sequence[str], large: Sequence[str]) -> bool:
    return (len(small) >= SURE and " ".join(small) in " ".join(large)) or _fits_in(small, large)


def _sort_rest(groups: list[Rolls], known: Sequence[_Known], found: Sorted) -> None:
    """Groups that no one group matches may still be an earlier file grouped otherwise, or a part of one, or more."""
    rolls = [roll for group in groups for roll in group.rolls]
    if not rolls:
        return None
    are_all_named = all(group.label for group in groups)
    alike = [one for one in known if not (are_all_named and one.group.label)]
    earlier = [(batch, [roll for one in batch for roll in one.rolls]) for batch in _batches(alike)]
    for batch, old in earlier:
        is_same = Counter(old) == Counter(rolls)
        if is_same and len(rolls) >= SURE:
            return found.repeated.extend(groups)
        if is_same or _fits_in(old, rolls) or (len(old) > 1 and rolls[: len(old)] == old):
            return found.doubts.append(Doubt("rolls", groups, [one.group for one in batch], _without(groups, batch)))
    for batch, old in earlier:
        if _fits_in(rolls, old) and not any(" ".join(rolls) in " ".join(one.rolls) for one in batch):
            return found.doubts.append(Doubt("rolls", groups, [one.group for one in batch]))
    stretches = {stretch: one for one in known for _, stretch in _stretches(one.rolls)}
    for group in groups:
        shared = {start: stretches[stretch] for start, stretch in _stretches(group.rolls) if stretch in stretches}
        seen = {start + offset for start in shared for offset in range(SURE)}
        owners = list(dict.fromkeys(shared.values()))
        if not shared:
            found.new.append(group)
        elif any(" ".join(group.rolls) in " ".join(one.rolls) for one in owners):
            found.repeated.append(group)
        else:
            fresh = [roll for index, roll in enumerate(group.rolls) if index not in seen]
            rest = [Rolls(group.label, fresh)] if fresh else []
            found.doubts.append(Doubt("rolls", [group], [one.group for one in owners], rest))
    return None


def _batches(known: Sequence[_Known]) -> list[list[_Known]]:
    """What an earlier table may have held: the whole round, all its files, or one file. The largest come first."""
    by_file = defaultdict(list)
    for one in known:
        if one.group.source == "file":
            by_file[one.group.key].append(one)
    batches = [list(known), [one for batch in by_file.values() for one in batch], *by_file.values()]
    return sorted(filter(None, batches), key=lambda batch: -sum(len(one.rolls) for one in batch))


def _stretches(rolls: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each run of `SURE` rolls, with the index at which it starts."""
    digits = "".join(rolls)
    return ((start, digits[2 * start : 2 * (start + SURE)]) for start in range(len(rolls) - SURE + 1))


def _without(groups: Sequence[Rolls], batch: Sequence[_Known]) -> list[Rolls]:
    """The groups less the rolls of a batch: first whole groups that match, then single rolls from the top."""
    whole = Counter(tuple(sorted(one.rolls)) for one in batch)
    others = []
    for group in groups:
        if whole[key := tuple(sorted(group.rolls))]:
            whole[key] -= 1
        else:
            others.append(group)
    owed, fresh = Counter(roll for rolls in whole.elements() for roll in rolls), []
    for group in others:
        kept = []
        for roll in group.rolls:
            if owed[roll]:
                owed[roll] -= 1
            else:
                kept.append(roll)
        fresh.append(Rolls(group.label, kept))
    return [group for group in fresh if group.rolls]
