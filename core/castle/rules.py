"""The rules of the Angry Birds Card Game: what falls, and what each move does. `allowed.py` says which may be made."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from birdtable.core.asking import ask, pick_by_weight
from birdtable.core.castle import piles
from birdtable.core.castle.allowed import check, outcomes, prompts
from birdtable.core.castle.cards import DOUBLE, WILD, Cards, Dice, replaced, without
from birdtable.core.castle.notation import Move, read
from birdtable.core.castle.state import MutableState, State, Turn, observe
from birdtable.core.game import WAIT, Bot, Event, make

Events = tuple[Event, ...]
Result = tuple[State, Events]

ENDINGS = {"king": "C19"}
_BEGIN_A_TURN = {"roll", "flick", "plus", "pig", "boom"}
_TURN_AT_CASTLE, _TURN_AT_KING = Turn(), Turn(at_king=True)


def falls(castle: Cards, dice: Dice, knock: str = "one") -> int:
    """C5, C6, C7: how many cards a roll knocks off the front of a castle.

    >>> falls(("red", "blue"), ("blue", "red")), falls(("red", "blue"), ("blue", "red"), knock="two")
    (1, 2)
    """
    if not castle:
        return 0
    if castle[0] == DOUBLE:
        return 1 if dice[0] == dice[1] or WILD in dice else 0
    first, second = dice
    hit_by_first, hit_by_second = first in (castle[0], WILD), second in (castle[0], WILD)
    if knock == "two" and len(castle) > 1 and castle[1] != DOUBLE:
        behind = (castle[1], WILD)
        if (hit_by_first and second in behind) or (hit_by_second and first in behind):
            return 2
    return 1 if hit_by_first or hit_by_second else 0


def pig_split(castle: Cards, pig: str) -> tuple[Cards, Cards]:
    """C12: what a Pig leaves of its player's castle, and what it gives away."""
    kept = without(castle, DOUBLE) if pig == "one" else tuple(card for card in castle if card != DOUBLE)
    return kept, (DOUBLE,) * (len(castle) - len(kept))


def step(state: State, move: str) -> Result:
    check(state, read(move))
    return step_legal(state, move)


def step_legal(state: State, move: str) -> Result:
    now = MutableState(state)
    events = _make(now, read(move))
    return now.frozen(), events


def next_move(state: Any, bots: Sequence[Bot], rng: Random, number: int) -> str:
    """`state` may be `MutableState`, since it is only read."""
    for seat, offered in prompts(state):
        choice = ask(bots[seat - 1], observe(state, seat), offered, rng, number) if len(offered) > 1 else offered[0]
        if choice != WAIT:
            break
    weights = outcomes(state, choice)
    return choice if choice in weights else pick_by_weight(weights, rng)


def finish(state: State, bots: Sequence[Bot], rng: Random) -> State:
    now, made = MutableState(state), 0
    while not now.end:
        made += 1
        _make(now, read(next_move(now, bots, rng, made)))
    return now.frozen()


def _make(now: MutableState, move: Move) -> Events:
    seat = move.seat or now.next or 0
    if not now.turn.begun and move.kind in _BEGIN_A_TURN:
        now.turns += 1
    had_castle, events = now.castles[seat - 1], _EFFECTS[move.kind](now, seat, move)
    if had_castle and not now.castles[seat - 1]:
        events += (Event("cleared", "C18", seat, {}),)
    return events


def _play(now: MutableState, seat: int, card: str) -> None:
    """C10: play the turn's one card. A roll that stood can no longer be cancelled."""
    at_king, _, _, dice, knocked, _, flicked, _ = now.turn
    now.turn = make(Turn, (at_king, True, card, dice, knocked, False, flicked, False))
    piles.discard(now, seat, card)


def _roll(now: MutableState, seat: int, move: Move) -> Events:
    castle, dice = now.castles[seat - 1], (move.names[0], move.names[1])
    front, fallen = castle[0], falls(castle, dice, now.rules.knock)
    knocked = castle[:fallen]
    if knocked:
        now.castles = replaced(now.castles, seat, castle[fallen:])
    now.turn = make(Turn, (now.turn.at_king, True, now.turn.played, dice, knocked, True, False, False))
    rule = "C7" if WILD in dice and front not in dice else "C6" if front == DOUBLE else "C5"
    facts = {"dice": dice, "front": front, "knocked": knocked}
    return (make(Event, ("hit" if knocked else "miss", rule, seat, facts)),)


def _flick(now: MutableState, seat: int, move: Move) -> Events:
    now.turn = now.turn._replace(begun=True, stands=False, flicked=True)
    if move.names[0] == "miss":
        return (Event("flick", "C18", seat, {}),)
    now.next, now.end, now.winners = None, "king", (seat,)
    return (Event("end", "C19", seat, {"end": "king", "winners": (seat,)}),)


def _plus(now: MutableState, seat: int, move: Move) -> Events:
    card = move.names[0]
    _play(now, seat, "plus")
    now.castles = replaced(now.castles, move.target, (card, *now.castles[move.target - 1]))
    now.structure_pile = without(now.structure_pile, card)
    return (make(Event, ("plus", "C11", seat, {"target": move.target, "card": card})),)


def _pig(now: MutableState, seat: int, move: Move) -> Events:
    kept, given = pig_split(now.castles[seat - 1], now.rules.pig)
    _play(now, seat, "pig")
    now.castles = replaced(replaced(now.castles, seat, kept), move.target, given + now.castles[move.target - 1])
    return (make(Event, ("pig", "C12", seat, {"target": move.target, "n": len(given)})),)


def _boom(now: MutableState, seat: int, move: Move) -> Events:
    castle = now.castles[seat - 1]
    _play(now, seat, "boom")
    now.castles = replaced(now.castles, seat, castle[: move.target - 1] + castle[move.target :])
    return (make(Event, ("boom", "C13", seat, {"position": move.target, "card": castle[move.target - 1]})),)


def _reroll(now: MutableState, seat: int, move: Move) -> Events:
    roller, turn = now.next or 0, now.turn
    piles.discard(now, seat, "reroll")
    now.castles = replaced(now.castles, roller, turn.knocked + now.castles[roller - 1])
    now.turn = Turn(begun=True, played=turn.played)
    return (make(Event, ("reroll", "C14", seat, {"target": roller, "dice": turn.dice, "knocked": turn.knocked})),)


def _skip(now: MutableState, seat: int, move: Move) -> Events:
    owed = now.skips[move.target - 1] + 1
    piles.discard(now, seat, "skip")
    now.skips = replaced(now.skips, move.target, owed)
    event = make(Event, ("skip", "C15", seat, {"target": move.target, "n": owed}))
    return (event, *_give_turn(now, move.target)) if move.target == now.next and not now.turn.begun else (event,)


def _end(now: MutableState, seat: int, move: Move) -> Events:
    at_king, begun, played, dice, knocked, _, flicked, _ = now.turn
    if dice and not knocked and now.rules.draw == "miss" and now.rules.powers == "on":
        now.turn = make(Turn, (at_king, begun, played, dice, knocked, False, flicked, True))
        return (make(Event, ("owes", "C8", seat, {})),)
    return (make(Event, ("done", "C1", seat, {})), *_give_turn(now, seat % len(now.castles) + 1))


def _drop(now: MutableState, seat: int, move: Move) -> Events:
    piles.discard(now, seat, move.names[0])
    return (make(Event, ("drop", "C9", seat, {"card": move.names[0]})),)


def _draw(now: MutableState, seat: int, move: Move) -> Events:
    """C8: draw and pass the turn on. The event does not name the card, so that everyone may see it."""
    event = make(Event, ("draw", "C8", seat, {"refill": piles.draw(now, seat, move.names[0])}))
    return (event, *_give_turn(now, seat % len(now.castles) + 1))


def _give_turn(now: MutableState, seat: int) -> list[Event]:
    """C15, C17: give the turn to a seat, or to the first after it that owes no skip."""
    events = []
    while (owed := now.skips[seat - 1]) and now.castles[seat - 1]:
        now.skips = replaced(now.skips, seat, owed - 1)
        events.append(Event("skipped", "C15", seat, {"n": owed - 1}))
        seat = seat % len(now.skips) + 1
    if owed:
        now.skips = replaced(now.skips, seat, 0)
        events.append(Event("lapse", "C17", seat, {}))
    now.next, now.turn = seat, _TURN_AT_CASTLE if now.castles[seat - 1] else _TURN_AT_KING
    return events


def pass_turn(state: State, seat: int) -> Result:
    """The position once the turn has been given to a seat, and the skips that were served on the way."""
    now = MutableState(state)
    events = _give_turn(now, seat)
    return now.frozen(), tuple(events)


_EFFECTS: dict[str, Callable[[MutableState, int, Move], Events]] = {
    "roll": _roll, "flick": _flick, "end": _end, "drop": _drop, "draw": _draw,
    "plus": _plus, "pig": _pig, "boom": _boom, "reroll": _reroll, "skip": _skip,
}  # fmt: skip


def tally(state: State) -> list[int]:
    """The cards left standing in each castle."""
    return [len(castle) for castle in state.castles]


def summary(state: State) -> dict[str, object]:
    return {"castles": [list(cards) for cards in state.castles], "hands": [list(cards) for cards in state.hands]}
