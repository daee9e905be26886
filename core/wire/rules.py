"""The rules of What's Up: what fits, whose turn it is, and when it ends."""

from functools import cache
from itertools import compress

from birdtable.core.game import Event, Prompt, Refusal
from birdtable.core.wire.cards import COLOUR, COLOURS, COUNT, INDEX, PLACES, Card
from birdtable.core.wire.notation import MOVES, parse
from birdtable.core.wire.state import Flocks, Rules, State

FLOCKS_TO_WIN = {2: 4, 3: 3, 4: 2}
LAST_CARDS = 3
DRY_TURNS = 8
ENDINGS = {"flocks": "W12", "three-left": "W13", "stall": "W14"}

WISHES = {"pass": "W5", "flip-again": "W5", "grab": "W6", "leave": "W7", "give-back": "W11", "steal": "W11"}
"""What people try at a real table that is never a move, and the rule against each."""

_FLIPS = tuple(f"flip {place}" for place in PLACES)
_new = tuple.__new__  # makes a named tuple in half the time that its constructor takes


def fits(flocks: Flocks, face: str) -> bool:
    """W8, W9: a face fits when it is the next of its colour.

    >>> fits((0, 0, 1, 0), "Y2"), fits((0, 0, 1, 0), "Y3")
    (True, False)
    """
    return flocks[COLOUR[face]] + 1 == COUNT[face]


@cache
def needs(flocks: Flocks) -> tuple[str, ...]:
    """The faces that fit a collection."""
    return tuple(face for face in COLOUR if fits(flocks, face))


@cache
def added(flocks: Flocks, face: str) -> Flocks:
    """A collection after it has taken a face that fits."""
    colour = COLOUR[face]
    return (*flocks[:colour], COUNT[face], *flocks[colour + 1 :])


def score(flocks: Flocks, rules: Rules) -> int:
    """W15: the birds pictured, or the cards."""
    return sum(flocks) if rules.score == "cards" else sum(held * (held + 1) // 2 for held in flocks)


def leaders(flocks: tuple[Flocks, ...], rules: Rules) -> tuple[int, ...]:
    """W15: the seats with the highest score."""
    scores = [score(collection, rules) for collection in flocks]
    return tuple(seat for seat, points in enumerate(scores, 1) if points == max(scores))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    kind, place = MOVES.get(move) or MOVES[parse(move)]
    rules, slots, flocks, taken, seat, lifted, dry, turns, end, _ = state
    if seat is None:
        raise Refusal(ENDINGS[str(end)], "over")
    if kind == "put":
        return _put(state, seat, place)
    if lifted:
        raise Refusal("W10", "put-first", place=lifted)
    index, table, turns = INDEX[place], list(slots), turns + 1
    if (card := table[index]) is None:
        raise Refusal("W5", "no-card", place=place)
    was, face, _ = card
    mine, card = flocks[seat - 1], _new(Card, (face, was, turns))
    held = mine[COLOUR[face]]
    facts = {"place": place, "was": was, "face": face, "held": held}
    if fits(mine, face):
        mine = added(mine, face)
        table[index], taken, dry = None, (*taken, card), 0
        flocks = (*flocks[: seat - 1], mine, *flocks[seat:])
        event = _new(Event, ("take", "W7", seat, facts))
        won = mine.count(3) == FLOCKS_TO_WIN[len(flocks)]
        end = "flocks" if won else "three-left" if len([*filter(None, table)]) == LAST_CARDS else None
    else:
        table[index], dry = card, dry + 1
        lifted = place if rules.placement == "free" else None
        event = _new(Event, ("stay", "W9" if COUNT[face] <= held else "W8", seat, facts))
        end = "stall" if dry == DRY_TURNS else None
    if end is None:
        following = seat if lifted else seat % len(flocks) + 1
        return _new(State, (rules, tuple(table), flocks, taken, following, lifted, dry, turns, None, ())), (event,)
    winners = (seat,) if end == "flocks" else leaders(flocks, rules)
    ending = Event("end", ENDINGS[end], seat, {"end": end, "winners": winners})
    return State(rules, tuple(table), flocks, taken, None, None, dry, turns, end, winners), (event, ending)


def _put(state: State, seat: int, place: str) -> tuple[State, tuple[Event, ...]]:
    if state.lifted is None:
        raise Refusal("W10", "stays-put" if state.rules.placement == "fixed" else "nothing-to-put")
    table = list(state.slots)
    card, table[INDEX[state.lifted]] = table[INDEX[state.lifted]], None
    if table[INDEX[place]]:
        raise Refusal("W10", "place-taken", place=place)
    table[INDEX[place]] = card
    after = state._replace(slots=tuple(table), lifted=None, next=seat % len(state.flocks) + 1)
    return after, (Event("put", "W10", seat, {"place": place, "origin": state.lifted}),)


def wish(name: str) -> Refusal:
    """Why one of `WISHES` is never granted."""
    return Refusal(WISHES[name], name)


def choices(state: State, seat: int) -> tuple[str, ...]:
    if seat != state.next:
        return ()
    if state.lifted:
        places = zip(PLACES, state.slots, strict=True)
        return tuple(f"put {place}" for place, card in places if not card or place == state.lifted)
    return tuple(compress(_FLIPS, state.slots))


def prompts(state: State) -> list[Prompt]:
    return [Prompt(state.next, choices(state, state.next))] if state.next else []


def outcomes(state: State, choice: str) -> dict[str, int]:
    """All of this game's chance is in the deal."""
    return {choice: 1}


def summary(state: State) -> dict[str, object]:
    return {
        "scores": [score(flocks, state.rules) for flocks in state.flocks],
        "flocks": [dict(zip(COLOURS, flocks, strict=True)) for flocks in state.flocks],
        "table": {place: card.up for place, card in state.table.items()},
    }
