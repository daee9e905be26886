"""The coach on What's Up."""

from collections.abc import Sequence

from birdtable.core import Event, Moment, observe
from birdtable.core.wire import Rules, View
from birdtable.core.wire.cards import COUNT, FULL_FLOCK
from birdtable.core.wire.rules import LAST_CARDS, fits, score
from birdtable.explorer.games.remark import Remark
from birdtable.explorer.ui.words import Words

WARN_WITHIN = 3
"""The coach mentions the turns with no take once so few more would end the game."""


def on_move(moments: Sequence[Moment], number: int, words: Words) -> Remark:
    before, after, events = observe(moments[number - 1].state), observe(moments[number].state), moments[number].events
    kind, rule, seat, facts = events[0]
    if kind == "put":
        moved = facts["place"] != facts["origin"]
        text = words.about("coach.wire.put" if moved else "coach.wire.put-back", seat, **facts)
        return Remark(text, rule, "move-card" if moved else None)
    count, colour = COUNT[facts["face"]], words.term(f"game.colour.{facts['face'][0]}")
    reason = f"take-{count}" if kind == "take" else _why_it_stays(count, facts["held"])
    text = words.about(f"coach.wire.{reason}", seat, **facts, n=count, colour=colour)
    if after.end:
        return Remark(f"{text} {ending(after, words)}", events[-1].rule, _ending_case(after))
    if after.dry and after.dry >= after.rules.stall - WARN_WITHIN:
        text += " " + words.about("coach.wire.dry", seat, n=after.dry, most=after.rules.stall)
    return Remark(text, rule, _case(before, events[0], after) or (reason if kind == "stay" else None))


def _why_it_stays(count: int, held: int) -> str:
    if count > held:
        return "skip-number" if held else "not-begun"
    return "flock-finished" if held == FULL_FLOCK else "held-already"


def _case(before: View, event: Event, after: View) -> str | None:
    """The id of the edge case that a flip is an example of, if any."""
    facts, flocks = event.facts, before.flocks[event.seat - 1]
    if after.dry + WARN_WITHIN == after.rules.stall == Rules().stall:
        return "eight-turns"
    if event.kind == "stay" and fits(flocks, facts["was"]):
        return "was-showing"
    if before.turns and before.table[facts["place"]].flipped == before.turns:
        return "same-card"
    begun = [held for held in flocks if held]
    if event.kind == "take" and not facts["held"] and len(begun) == 1 and FULL_FLOCK not in begun:
        return "second-colour"
    return "backs" if event.kind == "take" and not before.taken else None


def ending(view: View, words: Words) -> str:
    """Who won, and by which rule."""
    first = view.winners[0]
    if view.end == "flocks":
        return words.about("coach.wire.flocks", first, n=view.flocks[first - 1].count(FULL_FLOCK))
    points = words.term(f"game.{view.rules.score}", n=score(view.flocks[first - 1], view.rules))
    winners = words.join(words.names[seat - 1] for seat in view.winners)
    result = words.about(
        "coach.wire.tie" if len(view.winners) > 1 else "coach.wire.most", first, points=points, winners=winners
    )
    return f"{words.about(f'coach.wire.{view.end}', first, n=view.dry)} {result}"


def _ending_case(view: View) -> str | None:
    if view.end == "flocks":
        return "two-endings" if len(view.table) == LAST_CARDS else None
    return "tie" if len(view.winners) > 1 else "three-left" if view.end == "three-left" else "birds-or-cards"
