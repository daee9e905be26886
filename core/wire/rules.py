"""The rules of What's Up: what fits, whose turn it is, and when it ends."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from birdtable.core.asking import ask, pick_by_weight
from birdtable.core.game import Bot, Event, Prompt, Refusal, make
from birdtable.core.wire.cards import BACKS, COLOUR, COLOURS, COUNT, FULL_FLOCK, PAIR, UNSEEN, Card, pairs_with
from birdtable.core.wire.notation import FLIP_AT, MOVES, NAMED_FLIPS, PUT_AT, parse
from birdtable.core.wire.state import Flocks, Rules, State, View, observe
from birdtable.core.wire.unknown import back_weights, pairs_left

FLOCKS_TO_WIN = {2: 4, 3: 3, 4: 2}
LAST_CARDS = 3
ENDINGS = {"flocks": "W12", "three-left": "W13", "stall": "W14"}

WISHES = {"pass": "W5", "flip-again": "W5", "grab": "W6", "leave": "W7", "give-back": "W11", "steal": "W11"}
"""What people try at a real table that is never a move, and the rule against each."""

_FLIPPED_PLACE = {flip: place for place, flip in FLIP_AT.items()}
_PLACE_OF = {move: place for move, (_, place) in MOVES.items()}
_ORDER = {flip: index for index, flip in enumerate(FLIP_AT.values())}

Table = dict[str, Card]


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


@cache  # there are 256 collections
def fitting_backs(flocks: Flocks) -> dict[str, int]:
    """Face → how many of its five backs fit a collection."""
    return {face: sum(back in backs for back in needs(flocks)) for face, backs in BACKS.items()}


@cache
def added(flocks: Flocks, face: str) -> Flocks:
    """A collection after it has taken a face that fits."""
    colour = COLOUR[face]
    return (*flocks[:colour], COUNT[face], *flocks[colour + 1 :])


@cache
def score(flocks: Flocks, rules: Rules) -> int:
    """W15: the birds pictured, or the cards."""
    return sum(flocks) if rules.score == "cards" else sum(held * (held + 1) // 2 for held in flocks)


def flocks_to_win(rules: Rules, players: int) -> int:
    """W12: how many complete flocks win."""
    return rules.flocks or FLOCKS_TO_WIN[players]


def cards_to_win(flocks: Flocks, players: int, rules: Rules) -> int:
    """W12: the fewest cards that would complete enough flocks.

    >>> cards_to_win((3, 2, 0, 1), players=4, rules=Rules())
    1
    """
    return sum(sorted(FULL_FLOCK - held for held in flocks)[: flocks_to_win(rules, players)])


def leaders(flocks: tuple[Flocks, ...], rules: Rules) -> tuple[int, ...]:
    """W15: the seats with the highest score."""
    scores = [score(collection, rules) for collection in flocks]
    best = max(scores)
    return tuple(seat for seat, points in enumerate(scores, 1) if points == best)


def _play(state: State, move: str, bots: Sequence[Bot] = (), rng: Any = None) -> State:
    """The position after a legal flip or put; with `bots`, after they have played on from there to the end.

    Simulations spend their time in this loop, so it holds the position in local variables.
    """
    rules, flocks, shown, hidden, flips, taken, seat, lifted, dry, turns, end, _ = state[:]  # a plain tuple is faster
    assert seat
    shown, made = shown.copy(), 1
    while True:
        place = _PLACE_OF[move]
        if lifted:
            shown, flips = _moved(shown, flips, lifted, place)
            lifted = None
        else:
            was, back, flipped = shown[place]
            face, mine, turns = back if flipped else hidden[place], flocks[seat - 1], turns + 1
            card = make(Card, (face, was, turns))
            if fits(mine, face):
                collections, flips_left = [*flocks], [*flips]
                collections[seat - 1] = mine = added(mine, face)
                flips_left.remove(move)
                del shown[place]
                flocks, flips, taken, dry = tuple(collections), tuple(flips_left), (*taken, card), 0
                if FULL_FLOCK in mine and mine.count(FULL_FLOCK) == flocks_to_win(rules, len(flocks)):
                    end = "flocks"
                elif len(shown) == LAST_CARDS:
                    end = "three-left"
            else:
                shown[place], dry = card, dry + 1
                if dry == rules.stall:
                    end = "stall"
                elif rules.placement == "free":
                    lifted = place
        if end:
            winners = (seat,) if end == "flocks" else leaders(flocks, rules)
            return make(State, (rules, flocks, shown, hidden, flips, taken, None, None, dry, turns, end, winners))
        if not lifted:
            seat = seat % len(flocks) + 1
        if not bots:
            return make(State, (rules, flocks, shown, hidden, flips, taken, seat, lifted, dry, turns, None, ()))
        made += 1
        view = make(View, (seat, rules, shown, flocks, taken, seat, lifted, dry, turns, None, ()))
        shown = shown.copy()  # the bot may keep its view, or change it
        move = ask(bots[seat - 1], view, _puts(shown, lifted) if lifted else flips, rng, made)


def _moved(shown: Table, flips: tuple[str, ...], origin: str, place: str) -> tuple[Table, tuple[str, ...]]:
    """W10: the table and its flips once a card has been put elsewhere. Both stay in the order of `PLACES`."""
    shown[place] = shown.pop(origin)
    flips_left = [*flips]
    flips_left.remove(FLIP_AT[origin])
    index = bisect(flips_left, _ORDER[FLIP_AT[place]], key=_ORDER.__getitem__)
    for flip in flips_left[index:]:
        later = _PLACE_OF[flip]
        shown[later] = shown.pop(later)
    flips_left.insert(index, FLIP_AT[place])
    return shown, tuple(flips_left)


def _puts(shown: Table, lifted: str) -> tuple[str, ...]:
    return tuple([put for place, put in PUT_AT.items() if place not in shown or place == lifted])


def next_move(state: State, bots: Sequence[Bot], rng: Random, number: int) -> str:
    seat = state.next or 0
    choice = ask(bots[seat - 1], observe(state, seat), choices(state, seat), rng, number)
    return pick_by_weight(outcomes(state, choice), rng)


def finish(state: State, bots: Sequence[Bot], rng: Random) -> State:
    return _play(state, next_move(state, bots, rng, 1), bots, rng)


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """The position after a move, and what happened. The usual move, the flip of a known card, is made here."""
    place, shown, seat = _FLIPPED_PLACE.get(move, ""), state.shown, state.next
    if place not in shown or seat is None or state.lifted:
        return _other_move(state, move)
    was, face, flipped = shown[place]
    if not flipped and (face := state.hidden[place]) == UNSEEN:
        return _other_move(state, move)
    after, held = _play(state, move), state.flocks[seat - 1][COLOUR[face]]
    facts = {"place": place, "was": was, "face": face, "held": held}
    if after.dry:
        event = make(Event, ("stay", "W9" if COUNT[face] <= held else "W8", seat, facts))
    else:
        event = make(Event, ("take", "W7", seat, facts))
    if end := after.end:
        return after, (event, Event("end", ENDINGS[end], seat, {"end": end, "winners": after.winners}))
    return after, (event,)


step_legal = step


def _other_move(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """Any move but the legal flip of a known card: a `put`, a flip that names its face, or a bad one."""
    if move in NAMED_FLIPS:
        kind, (place, face) = "flip", NAMED_FLIPS[move]
    elif move in MOVES:
        (kind, place), face = MOVES[move], None
    else:
        return step(state, parse(move))
    if state.next is None:
        raise Refusal(ENDINGS[str(state.end)], "over")
    if kind == "put":
        return _put(state, state.next, place)
    if state.lifted:
        raise Refusal("W10", "put-first", place=state.lifted)
    if place not in state.shown:
        raise Refusal("W5", "no-card", place=place)
    if face is None:
        raise Refusal("W6", "name-the-face", place=place)
    _check_back(state, place, state.table[place], face)
    return step(state._replace(hidden=state.hidden | {place: face}), FLIP_AT[place])


def _check_back(state: State, place: str, card: Card, face: str) -> None:
    """W2, W3: refuse a face that cannot be under a card."""
    if not pairs_with(card.up, face):
        raise Refusal("W2", "no-such-back", was=card.up, face=face)
    if card.down == UNSEEN:
        cards = state.cards
        if PAIR[card.up, face] not in pairs_left(cards):
            raise Refusal("W3", "pair-elsewhere", was=card.up, face=face)
        if face not in back_weights(cards, card.up):
            raise Refusal("W3", "pair-needed", was=card.up, face=face)
    elif card.down != face:
        raise Refusal("W3", "other-back", place=place, was=card.down, face=face)


def _put(state: State, seat: int, place: str) -> tuple[State, tuple[Event, ...]]:
    if state.lifted is None:
        raise Refusal("W10", "stays-put" if state.rules.placement == "fixed" else "nothing-to-put")
    if place in state.shown and place != state.lifted:
        raise Refusal("W10", "place-taken", place=place)
    return _play(state, PUT_AT[place]), (Event("put", "W10", seat, {"place": place, "origin": state.lifted}),)


def wish(name: str) -> Refusal:
    """The refusal of one of `WISHES`."""
    return Refusal(WISHES[name], name)


def choices(state: State, seat: int) -> tuple[str, ...]:
    if seat != state.next:
        return ()
    return _puts(state.shown, state.lifted) if state.lifted else state.flips


def prompts(state: State) -> tuple[Prompt, ...]:
    return (Prompt(state.next, choices(state, state.next)),) if state.next else ()


def outcomes(state: State, choice: str) -> dict[str, int]:
    """Only the flip of a card whose back is unknown is left to chance."""
    place = _FLIPPED_PLACE.get(choice, "")
    if state.hidden.get(place) != UNSEEN or place not in state.shown or state.shown[place].flipped:
        return {choice: 1}
    return {f"{choice} {back}": weight for back, weight in back_weights(state.cards, state.shown[place].up).items()}


def tally(state: State) -> list[int]:
    """Each seat's score."""
    return [score(flocks, state.rules) for flocks in state.flocks]


def summary(state: State) -> dict[str, object]:
    return {
        "scores": tally(state),
        "flocks": [dict(zip(COLOURS, flocks, strict=True)) for flocks in state.flocks],
        "table": {place: card.up for place, card in state.shown.items()},
    }
