"""The rules of the Angry Birds Card Game: what falls, and what each move does. `allowed.py` says which may be made."""

from collections.abc import Callable
from typing import TypeVar

from birdtable.core.castle import piles
from birdtable.core.castle.allowed import check
from birdtable.core.castle.cards import DOUBLE, WILD, Cards, Dice, without
from birdtable.core.castle.notation import Move, read
from birdtable.core.castle.state import State, Turn
from birdtable.core.game import Event

T = TypeVar("T")
Result = tuple[State, tuple[Event, ...]]

ENDINGS = {"king": "C19"}


def falls(castle: Cards, dice: Dice, knock: str = "one") -> int:
    """C5, C6, C7: how many cards a roll knocks off the front of a castle.

    >>> falls(("red", "blue"), ("blue", "red")), falls(("red", "blue"), ("blue", "red"), knock="two")
    (1, 2)
    """
    if not castle:
        return 0
    if castle[0] == DOUBLE:
        return 1 if dice[0] == dice[1] or WILD in dice else 0
    # For each die that would knock out the front card, the other die is spare.
    spare = [other for die, other in (dice, dice[::-1]) if die in (castle[0], WILD)]
    if spare and knock == "two" and len(castle) > 1 and castle[1] != DOUBLE:
        return 2 if castle[1] in spare or WILD in spare else 1
    return 1 if spare else 0


def pig_split(castle: Cards, pig: str) -> tuple[Cards, Cards]:
    """C12: what a Pig leaves of its player's castle, and what it gives away."""
    kept = without(castle, DOUBLE) if pig == "one" else tuple(card for card in castle if card != DOUBLE)
    return kept, (DOUBLE,) * (len(castle) - len(kept))


def step(state: State, move: str) -> Result:
    made = read(move)
    seat = check(state, made)
    if made.kind in ("roll", "flick", "plus", "pig", "boom"):
        turn = state.turn._replace(begun=True, stands=False)
        state = state._replace(turn=turn, turns=state.turns if state.turn.begun else state.turns + 1)
    after, events = _EFFECTS[made.kind](state, seat, made)
    if state.castles[seat - 1] and not after.castles[seat - 1]:
        events += (Event("cleared", "C18", seat, {}),)
    return after, events


def _replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    """A tuple by seat, with one seat's item replaced."""
    return (*items[: seat - 1], item, *items[seat:])


def _play(state: State, seat: int, card: str, castles: tuple[Cards, ...]) -> State:
    """C10: play the turn's one card, which changes the castles to these."""
    return piles.discard(state, seat, card)._replace(castles=castles, turn=state.turn._replace(played=card))


def _roll(state: State, seat: int, move: Move) -> Result:
    castle, dice = state.castles[seat - 1], (move.names[0], move.names[1])
    knocked = castle[: falls(castle, dice, state.rules.knock)]
    by_wild = WILD in dice and castle[0] not in dice
    rule = "C7" if by_wild else "C6" if castle[0] == DOUBLE else "C5"
    event = Event("hit" if knocked else "miss", rule, seat, {"dice": dice, "front": castle[0], "knocked": knocked})
    turn = state.turn._replace(dice=dice, knocked=knocked, stands=True)
    return state._replace(castles=_replaced(state.castles, seat, castle[len(knocked) :]), turn=turn), (event,)


def _flick(state: State, seat: int, move: Move) -> Result:
    state = state._replace(turn=state.turn._replace(flicked=True))
    if move.names[0] == "miss":
        return state, (Event("flick", "C18", seat, {}),)
    ending = Event("end", "C19", seat, {"end": "king", "winners": (seat,)})
    return state._replace(next=None, end="king", winners=(seat,)), (ending,)


def _plus(state: State, seat: int, move: Move) -> Result:
    card = move.names[0]
    state = _play(state, seat, "plus", _replaced(state.castles, move.target, (card, *state.castles[move.target - 1])))
    event = Event("plus", "C11", seat, {"target": move.target, "card": card})
    return state._replace(structure_pile=without(state.structure_pile, card)), (event,)


def _pig(state: State, seat: int, move: Move) -> Result:
    kept, given = pig_split(state.castles[seat - 1], state.rules.pig)
    castles = _replaced(_replaced(state.castles, seat, kept), move.target, given + state.castles[move.target - 1])
    return _play(state, seat, "pig", castles), (Event("pig", "C12", seat, {"target": move.target, "n": len(given)}),)


def _boom(state: State, seat: int, move: Move) -> Result:
    castle = state.castles[seat - 1]
    castles = _replaced(state.castles, seat, castle[: move.target - 1] + castle[move.target :])
    event = Event("boom", "C13", seat, {"position": move.target, "card": castle[move.target - 1]})
    return _play(state, seat, "boom", castles), (event,)


def _reroll(state: State, seat: int, move: Move) -> Result:
    roller, turn = state.next or 0, state.turn
    castles = _replaced(state.castles, roller, turn.knocked + state.castles[roller - 1])
    state = piles.discard(state, seat, "reroll")._replace(castles=castles, turn=Turn(begun=True, played=turn.played))
    return state, (Event("reroll", "C14", seat, {"target": roller, "dice": turn.dice, "knocked": turn.knocked}),)


def _skip(state: State, seat: int, move: Move) -> Result:
    owed = state.skips[move.target - 1] + 1
    state = piles.discard(state, seat, "skip")._replace(skips=_replaced(state.skips, move.target, owed))
    event = Event("skip", "C15", seat, {"target": move.target, "n": owed})
    if move.target == state.next and not state.turn.begun:
        return pass_turn(state, move.target, event)
    return state, (event,)


def _end(state: State, seat: int, move: Move) -> Result:
    missed = state.turn.dice is not None and not state.turn.knocked
    if missed and state.rules.draw == "miss" and state.rules.powers == "on":
        return state._replace(turn=state.turn._replace(closed=True, stands=False)), (Event("owes", "C8", seat, {}),)
    return pass_turn(state, seat % len(state.castles) + 1, Event("done", "C1", seat, {}))


def _drop(state: State, seat: int, move: Move) -> Result:
    return piles.discard(state, seat, move.names[0]), (Event("drop", "C9", seat, {"card": move.names[0]}),)


def _draw(state: State, seat: int, move: Move) -> Result:
    refill = piles.is_empty(state)
    state = piles.draw(state, seat, move.names[0])
    # The event leaves the card out, so that every event may be shown to everyone.
    return pass_turn(state, seat % len(state.castles) + 1, Event("draw", "C8", seat, {"refill": refill}))


def pass_turn(state: State, seat: int, *causes: Event) -> Result:
    """C15, C17: give the turn to a seat, or to the first after it that owes no skip. `causes` lead the events."""
    skips, events = list(state.skips), list(causes)
    while skips[seat - 1] and state.castles[seat - 1]:
        skips[seat - 1] -= 1
        events.append(Event("skipped", "C15", seat, {"n": skips[seat - 1]}))
        seat = seat % len(skips) + 1
    if skips[seat - 1]:
        skips[seat - 1] = 0
        events.append(Event("lapse", "C17", seat, {}))
    return state._replace(skips=tuple(skips), next=seat, turn=Turn(at_king=not state.castles[seat - 1])), tuple(events)


_EFFECTS: dict[str, Callable[[State, int, Move], Result]] = {
    "roll": _roll, "flick": _flick, "end": _end, "drop": _drop, "draw": _draw,
    "plus": _plus, "pig": _pig, "boom": _boom, "reroll": _reroll, "skip": _skip,
}  # fmt: skip


def tally(state: State) -> list[int]:
    """The cards left standing in each castle."""
    return [len(castle) for castle in state.castles]


def summary(state: State) -> dict[str, object]:
    return {"castles": [list(cards) for cards in state.castles], "hands": [list(cards) for cards in state.hands]}
