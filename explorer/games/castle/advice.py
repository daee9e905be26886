"""Why one choice in the Angry Birds Card Game beats another: what a power card does now, and what it is kept for."""

from collections.abc import Iterator
from fractions import Fraction

from birdtable.core.castle import View
from birdtable.core.castle.cards import DOUBLE, HAND_LIMIT, POWERS, Cards
from birdtable.core.castle.odds import knock_chance, mean_rolls
from birdtable.core.castle.rules import pig_split
from birdtable.explorer.games.castle.moves import AIMED_AT_A_SEAT, Choice
from birdtable.explorer.games.remark import Reason
from birdtable.explorer.ui.words import Words

CLEARLY_FEWER_ROLLS = Fraction(1, 10)


def name_of(view: View, choice: str, words: Words) -> str:
    kind, target, dropped = Choice.read(choice)
    if kind == "drop":
        return words("advice.name.drop", **words.spoken({"card": dropped}))
    if kind == "boom":
        return words("advice.name.boom", number=target, **words.spoken({"card": _own(view)[target - 1]}))
    if kind in AIMED_AT_A_SEAT:
        return words("advice.name.aimed", **words.spoken({"card": kind, "target": target}))
    return words(f"advice.name.{kind}")


def reasons(view: View, better: str, worse: str) -> list[Reason]:
    good, bad = Choice.read(better), Choice.read(worse)
    if good.kind == bad.kind == "drop":
        found = [*_for_dropping(view, good.dropped), Reason(f"worth-{bad.dropped}", {})]
    elif good.kind == bad.kind == "boom":
        found = [*_between_booms(view, good.target, bad.target)]
    elif good.kind == bad.kind:
        found = [*_nearer(view, good.target, bad.target), *_for_playing(view, good)][:1]
    elif good.kind in POWERS and bad.kind in POWERS:
        found = [*_for_playing(view, good)][:1] + [*_for_keeping(view, bad, good)][:1]
    elif good.kind in POWERS:
        found = [*_for_playing(view, good), *_hand_is_full(view)]
    else:
        found = [*_for_keeping(view, bad, good)]
    return found[:2]


def _own(view: View) -> Cards:
    return view.castles[(view.seat or view.next or 0) - 1]


def _rolls(view: View, castle: Cards) -> Fraction:
    return mean_rolls(castle, view.rules.knock, view.rules.die)


def _saved_by_boom(view: View, position: int) -> Fraction:
    castle = _own(view)
    return _rolls(view, castle) - _rolls(view, castle[: position - 1] + castle[position:])


def _for_playing(view: View, choice: Choice) -> Iterator[Reason]:
    """What a power card does if it is played now."""
    card, target, _ = choice
    own = _own(view)
    if card == "reroll":
        yield from _for_rerolling(view)
    elif card == "boom" and len(own) == 1:
        yield Reason("clears", {"card": card})
    elif card == "boom":
        yield Reason("boom-saves", {"card": own[target - 1], "rolls": _saved_by_boom(view, target)})
    elif card == "skip":
        yield Reason("skip", {"target": target, "n": len(view.castles[target - 1])})
    elif not view.castles[target - 1]:
        yield Reason("stops-flick", {"card": card, "target": target})
    elif card == "plus":
        yield Reason("plus", {"target": target, "n": len(view.castles[target - 1])})
    if card == "pig":
        kept, given = pig_split(own, view.rules.pig)
        saved = _rolls(view, own) - _rolls(view, kept)
        yield Reason("pig" if kept else "clears", {"card": card, "target": target, "n": len(given), "rolls": saved})
        if own[0] == DOUBLE:
            yield Reason("pig-before-it-falls", {})


def _for_rerolling(view: View) -> Iterator[Reason]:
    roller, knocked = view.next or 0, view.turn.knocked
    castle = view.castles[roller - 1]
    hits = knock_chance(knocked + castle, view.rules.die) or Fraction(0)
    if roller == view.seat and not knocked:
        yield Reason("second-try", {"chance": hits})
    elif roller != view.seat and knocked:
        yield Reason("cancels-hit" if castle else "cancels-clearing", {"target": roller, "chance": 1 - hits})


def _earns_a_card(view: View) -> bool:
    """Whether the view's seat is to draw when its turn ends."""
    return view.seat == view.next and bool(view.turn.dice) and not view.turn.knocked and view.rules.draw == "miss"


def _hand_is_full(view: View) -> Iterator[Reason]:
    if _earns_a_card(view) and len(view.hand) == HAND_LIMIT:
        yield Reason("hand-is-full", {})


def _for_keeping(view: View, choice: Choice, instead: Choice) -> Iterator[Reason]:
    """What speaks against playing a power card now."""
    card, target, _ = choice
    if instead.kind == "flick" and card != "skip":
        yield Reason("flick-first", {"card": card})
    elif card == "reroll":
        yield from _for_keeping_reroll(view)
    elif card == "boom":
        yield from _boom_spoils_pig(view, target)
        if instead.kind == "roll":
            yield Reason("roll-first", {"card": card})
        elif len(_own(view)) > 1:
            yield Reason("keep-boom", {"n": len(_own(view))})
    elif card in AIMED_AT_A_SEAT:
        rivals = [seat for seat in range(1, len(view.castles) + 1) if seat != view.seat]
        yield from _nearer(view, min(rivals, key=lambda seat: _rolls(view, view.castles[seat - 1])), target)
        left = len(view.castles[target - 1])
        if left > (card == "skip"):  # a Skip has to come before the last card falls
            yield Reason(f"keep-{card}", {"target": target, "n": left})
            if card != "skip" and view.rules.draw == "miss":
                yield Reason("misses-earn", {"target": target})
        if instead.kind == "roll" and card != "skip":
            yield Reason("roll-first", {"card": card})


def _for_keeping_reroll(view: View) -> Iterator[Reason]:
    roller, knocked = view.next or 0, view.turn.knocked
    left = len(view.castles[roller - 1])
    if roller == view.seat:
        if knocked or _earns_a_card(view):
            yield Reason("spoils-own-hit" if knocked else "miss-earns", {})
        if any(castle for seat, castle in enumerate(view.castles, 1) if seat != roller):
            yield Reason("keep-reroll-for-rival", {})
    elif not knocked:
        yield Reason("gives-second-try", {"target": roller})
    elif left:
        yield Reason("keep-reroll", {"target": roller, "n": left})
    elif view.rules.flick == "next-turn" and "plus" in view.hand and view.structure_pile:
        yield Reason("has-answer", {"card": "plus", "target": roller})


def _nearer(view: View, seat: int, other: int) -> Iterator[Reason]:
    """That one opponent is more of a threat than another, if it is so."""
    rolls, rolls_other = (_rolls(view, view.castles[each - 1]) for each in (seat, other))
    if rolls_other - rolls >= CLEARLY_FEWER_ROLLS:
        facts = {"seat": seat, "target": other, "rolls": rolls, "rolls_other": rolls_other}
        yield Reason("nearer" if rolls else "at-king", facts)


def _between_booms(view: View, position: int, other: int) -> Iterator[Reason]:
    saved, saved_other = _saved_by_boom(view, position), _saved_by_boom(view, other)
    if saved - saved_other >= CLEARLY_FEWER_ROLLS:
        yield Reason("saves-more", {"number": position, "other": other, "rolls": saved, "rolls_other": saved_other})
    if _own(view)[position - 1] != DOUBLE:
        yield from _boom_spoils_pig(view, other)


def _boom_spoils_pig(view: View, position: int) -> Iterator[Reason]:
    if _own(view)[position - 1] == DOUBLE and "pig" in view.hand:
        yield Reason("2x-for-pig", {})


def _for_dropping(view: View, card: str) -> Iterator[Reason]:
    if card == "pig" and DOUBLE not in _own(view):
        yield Reason("pig-has-nothing", {})
    elif view.hand.count(card) > 1:
        yield Reason("spare", {"card": card})
