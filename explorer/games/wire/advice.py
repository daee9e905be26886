"""Why one flip of What's Up beats another: what each can take, what it leaves the next player, and how it ends."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from birdtable.core import step
from birdtable.core.wire import State, View
from birdtable.core.wire.cards import COUNT, FULL_FLOCK, SEEN_EARLIER, UNSEEN
from birdtable.core.wire.odds import backs, certainties
from birdtable.core.wire.rules import fits, leaders
from birdtable.explorer.games.remark import Reason
from birdtable.explorer.ui.words import Words

Weighed = Iterator[tuple[float | Fraction, Reason]]
"""Reasons, each with a rough weight in cards. The weights only choose which reasons to tell."""

CLEARLY_LIKELIER = Fraction(1, 20)
WORTH_ADDING = 0.25
"""The least weight of a second reason."""


class Flip(NamedTuple):
    """All that can come of flipping one card."""

    place: str
    up: str
    backs: Mapping[str, Fraction]
    after: Mapping[str, State]  # by its back

    def chance(self, happens: Callable[[State], object]) -> Fraction:
        return sum((chance for back, chance in self.backs.items() if happens(self.after[back])), Fraction(0))

    @property
    def takes(self) -> Fraction:
        return self.chance(lambda after: after.dry == 0)

    @property
    def stays(self) -> Fraction:
        """The chance that it does not fit, and the game goes on. Its present face is then a back that all know."""
        return self.chance(lambda after: after.dry and not after.end)

    @property
    def sure_back(self) -> str | None:
        return next(iter(self.backs)) if len(self.backs) == 1 else None


def name_of(view: View, choice: str, words: Words) -> str:
    return choice.split()[1]


def reasons(view: View, better: str, worse: str) -> list[Reason]:
    """The one or two weightiest. Where a card is put makes no difference to a player who forgets nothing."""
    if view.lifted:
        return []
    chances = backs(view)
    good, bad = (_flip(view, place, chances[place]) for place in (better.split()[1], worse.split()[1]))
    found = [*_endings(view, good, bad), *_takes(view, good, bad), *_leaves(view, good, bad), *_waits(view, good, bad)]
    found.sort(key=lambda weighed: -weighed[0])
    told = [reason for rank, (weight, reason) in enumerate(found[:2]) if rank == 0 or weight >= WORTH_ADDING]
    if told and bad.takes < 1 and bad.takes - good.takes >= CLEARLY_LIKELIER:
        told.insert(0, Reason("though-likelier", {"place": bad.place}))
    return told


def _flip(view: View, place: str, chances: Mapping[str, Fraction]) -> Flip:
    """The engine plays the flip once for each back that the card can have."""

    def after(back: str) -> State:
        table = {**view.table, place: view.table[place]._replace(down=back)}
        state = State(view.rules, view.flocks, next=view.next, dry=view.dry).with_table(table)
        return step(state, f"flip {place}")[0]

    return Flip(place, view.table[place].up, chances, {back: after(back) for back in chances})


def _endings(view: View, good: Flip, bad: Flip) -> Weighed:
    wins, wins_too = (flip.chance(lambda after: after.winners == (view.next,)) for flip in (good, bad))
    if wins > wins_too:
        yield 4 * (wins - wins_too), Reason("wins" if wins == 1 else "may-win", {"place": good.place, "chance": wins})
    loses, loses_too = (flip.chance(lambda after: after.end and view.next not in after.winners) for flip in (bad, good))
    if loses > loses_too:
        key = "loses" if loses == 1 else "may-lose"
        yield 3 * (loses - loses_too), Reason(key, {"place": bad.place, "chance": loses})


def _takes(view: View, good: Flip, bad: Flip) -> Weighed:
    """How likely each flip is to take a card, and what that card is good for."""
    gain, face = good.takes - bad.takes, good.sure_back
    facts = {"place": good.place, "other": bad.place, "chance": good.takes, "chance_other": bad.takes}
    if good.takes == 1 and gain:
        yield gain, _why_sure(view, good.place)
    elif gain >= CLEARLY_LIKELIER:
        yield gain, Reason("likelier" if bad.takes else "cannot-fit", facts)
    if good.takes < 1 or not face:
        return
    following = face[0] + str(COUNT[face] + 1)
    waiting = [place for place, other in view.table.items() if other.down == following]
    if waiting and bad.sure_back != face:
        yield 0.4, Reason("opens", {"place": good.place, "other": waiting[0], "face": following})
    if bad.takes == 1 and bad.sure_back and COUNT[bad.sure_back] < COUNT[face] == FULL_FLOCK:
        yield 0.2, Reason("completes", {"place": good.place, "other": bad.place})


def _why_sure(view: View, place: str) -> Reason:
    """How a player can tell that a card is sure to fit."""
    card = view.table[place]
    if card.down != UNSEEN:
        key = "seen-earlier" if card.flipped == SEEN_EARLIER else "seen"
        return Reason(key, {"place": place, "face": card.down, "turn": card.flipped})
    certain = certainties(view).get(place)
    if certain and certain.reason != "counting":
        return Reason(certain.reason, {"place": place, "face": certain.back, "was": card.up})
    return Reason("sure", {"place": place})


def _leaves(view: View, good: Flip, bad: Flip) -> Weighed:
    """The sure takes that each flip leaves on the table, or removes from it."""
    seat = view.next or 0
    rival = seat % len(view.flocks) + 1
    mine, theirs = view.flocks[seat - 1], view.flocks[rival - 1]

    def gives(flip: Flip) -> Fraction:
        return flip.stays if fits(theirs, flip.up) else Fraction(0)

    def denies(flip: Flip) -> bool:
        return bool(flip.sure_back and fits(theirs, flip.sure_back) and not gives(flip))

    def suits_rival(flip: Flip) -> Fraction:
        return sum((chance for back, chance in flip.backs.items() if fits(theirs, back)), Fraction(0))

    def prepares(flip: Flip) -> Fraction:
        return flip.stays if fits(mine, flip.up) and not fits(theirs, flip.up) else Fraction(0)

    if gives(bad) and not gives(good):
        key = "gives" if gives(bad) == 1 else "may-give"
        yield gives(bad), Reason(key, {"place": bad.place, "seat": rival, "face": bad.up})
    if denies(good) and not denies(bad):
        yield 0.9, Reason("denies", {"place": good.place, "seat": rival, "face": good.sure_back})
    elif not gives(good) and (lost := suits_rival(good) - suits_rival(bad)) >= WORTH_ADDING:
        yield lost / 2, Reason("may-deny", {"place": good.place, "seat": rival, "chance": suits_rival(good)})
    if prepares(good) and not prepares(bad):
        key = "prepares" if prepares(good) == 1 else "may-prepare"
        yield prepares(good) / 2, Reason(key, {"place": good.place, "face": good.up, "seat": rival})


def _waits(view: View, good: Flip, bad: Flip) -> Weighed:
    """What speaks for taking one's time."""
    others = [flocks for seat, flocks in enumerate(view.flocks, 1) if seat != view.next]
    if bad.takes == 1 and bad.sure_back and not any(fits(flocks, bad.sure_back) for flocks in others):
        yield 0.3, Reason("can-wait", {"place": bad.place})
    if good.stays == 1 and bad.takes and leaders(view.flocks, view.rules) == (view.next,):
        turns_left = view.rules.stall - view.dry - 1
        yield 1 / turns_left, Reason("stalls", {"place": good.place, "n": turns_left, "seat": view.next})
    if view.table[good.place].down != UNSEEN and len(bad.backs) > 1:
        yield 0.01, Reason("shows-nothing", {"place": good.place, "other": bad.place})
