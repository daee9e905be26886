"""The rules of What's Up: what fits, whose turn it is, and when it ends."""

from functools import cache

from birdtable.core.game import Event, Prompt, Refusal, make
from birdtable.core.wire.cards import COLOUR, COLOURS, COUNT, FULL_FLOCK, PLACES, UNSEEN, Card, pairs_with
from birdtable.core.wire.notation import FLIP_AT, MOVES, NAMED_FLIPS, PUT_AT, parse
from birdtable.core.wire.state import Flocks, Rules, State
from birdtable.core.wire.unknown import back_weights

FLOCKS_TO_WIN = {2: 4, 3: 3, 4: 2}
LAST_CARDS = 3
ENDINGS = {"flocks": "W12", "three-left": "W13", "stall": "W14"}

WISHES = {"pass": "W5", "flip-again": "W5", "grab": "W6", "leave": "W7", "give-back": "W11", "steal": "W11"}
"""What people try at a real table that is never a move, and the rule against each."""

_FLIPPED_PLACE = {flip: place for place, flip in FLIP_AT.items()}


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


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """Simulations spend their time here, so the usual flip is written for speed. `_other_move` has the rest."""
    rules, flocks, shown, hidden, flips, taken, seat, lifted, dry, turns, _, _ = state[:]  # a plain tuple is faster
    place = _FLIPPED_PLACE.get(move, "")
    if place not in shown or seat is None or lifted:
        return _other_move(state, move)
    was, face, flipped = shown[place]
    if not flipped and (face := hidden[place]) == UNSEEN:
        return _other_move(state, move)
    shown, mine, turns = shown.copy(), flocks[seat - 1], turns + 1
    card, held = make(Card, (face, was, turns)), mine[COLOUR[face]]
    facts = {"place": place, "was": was, "face": face, "held": held}
    if fits(mine, face):
        collections, flips_left = [*flocks], [*flips]
        collections[seat - 1] = mine = added(mine, face)
        flips_left.remove(move)
        del shown[place]
        flocks, flips, taken, dry = tuple(collections), tuple(flips_left), (*taken, card), 0
        event = make(Event, ("take", "W7", seat, facts))
        won = mine.count(FULL_FLOCK) == flocks_to_win(rules, len(flocks))
        end = "flocks" if won else "three-left" if len(shown) == LAST_CARDS else None
    else:
        shown[place], dry = card, dry + 1
        lifted = place if rules.placement == "free" else None
        event = make(Event, ("stay", "W9" if COUNT[face] <= held else "W8", seat, facts))
        end = "stall" if dry == rules.stall else None
    if end is None:
        mover = seat if lifted else seat % len(flocks) + 1
        return make(State, (rules, flocks, shown, hidden, flips, taken, mover, lifted, dry, turns, None, ())), (event,)
    winners = (seat,) if end == "flocks" else leaders(flocks, rules)
    ending = Event("end", ENDINGS[end], seat, {"end": end, "winners": winners})
    return State(rules, flocks, shown, hidden, flips, taken, None, None, dry, turns, end, winners), (event, ending)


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
        if any(other.pair == card._replace(down=face).pair for other in state.cards):
            raise Refusal("W3", "pair-elsewhere", was=card.up, face=face)
        if face not in back_weights(state.cards, card.up):
            raise Refusal("W3", "pair-needed", was=card.up, face=face)
    elif card.down != face:
        raise Refusal("W3", "other-back", place=place, was=card.down, face=face)


def _put(state: State, seat: int, place: str) -> tuple[State, tuple[Event, ...]]:
    if state.lifted is None:
        raise Refusal("W10", "stays-put" if state.rules.placement == "fixed" else "nothing-to-put")
    cards = state.shown.copy()
    card = cards.pop(state.lifted)
    if place in cards:
        raise Refusal("W10", "place-taken", place=place)
    cards[place] = card
    shown = {at: cards[at] for at in PLACES if at in cards}
    flips, following = tuple(map(FLIP_AT.__getitem__, shown)), seat % len(state.flocks) + 1
    after = state._replace(shown=shown, flips=flips, lifted=None, next=following)
    return after, (make(Event, ("put", "W10", seat, {"place": place, "origin": state.lifted})),)


def wish(name: str) -> Refusal:
    """The refusal of one of `WISHES`."""
    return Refusal(WISHES[name], name)


def choices(state: State, seat: int) -> tuple[str, ...]:
    if seat != state.next:
        return ()
    if lifted := state.lifted:
        shown = state.shown
        return tuple([put for place, put in PUT_AT.items() if place not in shown or place == lifted])
    return state.flips


def prompts(state: State) -> tuple[Prompt, ...]:
    seat = state.next
    return (make(Prompt, (seat, choices(state, seat) if state.lifted else state.flips)),) if seat else ()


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
        "table": {place: card.up for place, card in state.table.items()},
    }
