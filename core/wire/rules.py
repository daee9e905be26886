"""The rules of What's Up: what fits, whose turn it is, and when it ends."""

from functools import cache
from itertools import compress

from birdtable.core.game import Event, Prompt, Refusal
from birdtable.core.wire.cards import COLOUR, COLOURS, COUNT, FULL_FLOCK, INDEX, PLACES, UNSEEN, Card, pairs_with
from birdtable.core.wire.notation import FLIPS, MOVES, NAMED_FLIPS, parse
from birdtable.core.wire.state import Flocks, Rules, State
from birdtable.core.wire.unknown import back_weights

FLOCKS_TO_WIN = {2: 4, 3: 3, 4: 2}
LAST_CARDS = 3
DRY_TURNS = 8
ENDINGS = {"flocks": "W12", "three-left": "W13", "stall": "W14"}

WISHES = {"pass": "W5", "flip-again": "W5", "grab": "W6", "leave": "W7", "give-back": "W11", "steal": "W11"}
"""What people try at a real table that is never a move, and the rule against each."""

_FLIP_INDEX = {flip: index for index, flip in enumerate(FLIPS)}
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


@cache
def score(flocks: Flocks, rules: Rules) -> int:
    """W15: the birds pictured, or the cards."""
    return sum(flocks) if rules.score == "cards" else sum(held * (held + 1) // 2 for held in flocks)


def flocks_to_win(rules: Rules, players: int) -> int:
    """W12: how many complete flocks win."""
    return rules.flocks or FLOCKS_TO_WIN[players]


def cards_to_win(flocks: Flocks, players: int, rules: Rules = Rules()) -> int:  # noqa: B008
    """W12: the fewest cards that would complete enough flocks.

    >>> cards_to_win((3, 2, 0, 1), players=4)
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
    rules, slots, flocks, taken, seat, lifted, dry, turns, _, _, flips = state[:]  # a plain tuple unpacks faster
    index = _FLIP_INDEX.get(move)
    if index is None or seat is None or lifted or (card := slots[index]) is None or (face := card.down) == UNSEEN:
        return _other_move(state, move)
    was, mine = card.up, flocks[seat - 1]
    table, turns, held = [*slots], turns + 1, mine[COLOUR[face]]
    flips = flips or tuple(compress(FLIPS, slots))
    facts = {"place": PLACES[index], "was": was, "face": face, "held": held}
    card = _new(Card, (face, was, turns))
    if fits(mine, face):
        collections, flips_left = [*flocks], [*flips]
        collections[seat - 1] = mine = added(mine, face)
        flips_left.remove(move)
        table[index], dry = None, 0
        flocks, flips = tuple(collections), tuple(flips_left)
        taken += (card,)
        event = _new(Event, ("take", "W7", seat, facts))
        won = mine.count(FULL_FLOCK) == flocks_to_win(rules, len(flocks))
        end = "flocks" if won else "three-left" if len(flips_left) == LAST_CARDS else None
    else:
        table[index], dry = card, dry + 1
        lifted = PLACES[index] if rules.placement == "free" else None
        event = _new(Event, ("stay", "W9" if COUNT[face] <= held else "W8", seat, facts))
        end = "stall" if dry == rules.stall else None
    if end is None:
        following = seat if lifted else seat % len(flocks) + 1
        after = _new(State, (rules, tuple(table), flocks, taken, following, lifted, dry, turns, None, (), flips))
        return after, (event,)
    winners = (seat,) if end == "flocks" else leaders(flocks, rules)
    ending = Event("end", ENDINGS[end], seat, {"end": end, "winners": winners})
    return State(rules, tuple(table), flocks, taken, None, None, dry, turns, end, winners), (event, ending)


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
    card, slots = state.slots[INDEX[place]], list(state.slots)
    if card is None:
        raise Refusal("W5", "no-card", place=place)
    if face is None:
        raise Refusal("W6", "name-the-face", place=place)
    _check_back(state, place, card, face)
    slots[INDEX[place]] = card._replace(down=face)
    return step(state._replace(slots=tuple(slots)), f"flip {place}")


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
    table = list(state.slots)
    card, table[INDEX[state.lifted]] = table[INDEX[state.lifted]], None
    if table[INDEX[place]]:
        raise Refusal("W10", "place-taken", place=place)
    table[INDEX[place]] = card
    after = state._replace(slots=tuple(table), lifted=None, next=seat % len(state.flocks) + 1, flips=())
    return after, (Event("put", "W10", seat, {"place": place, "origin": state.lifted}),)


def wish(name: str) -> Refusal:
    """The refusal of one of `WISHES`."""
    return Refusal(WISHES[name], name)


def choices(state: State, seat: int) -> tuple[str, ...]:
    if seat != state.next:
        return ()
    return _puts(state) if state.lifted else state.flips or tuple(compress(FLIPS, state.slots))


def _puts(state: State) -> tuple[str, ...]:
    places = zip(PLACES, state.slots, strict=True)
    return tuple(f"put {place}" for place, card in places if not card or place == state.lifted)


def prompts(state: State) -> list[Prompt]:
    return [Prompt(state.next, choices(state, state.next))] if state.next else []


def outcomes(state: State, choice: str) -> dict[str, int]:
    """Only the flip of a card whose back is unknown is left to chance."""
    card = state.slots[_FLIP_INDEX[choice]] if choice in _FLIP_INDEX else None
    if card is None or card.down != UNSEEN:
        return {choice: 1}
    return {f"{choice} {back}": weight for back, weight in back_weights(state.cards, card.up).items()}


def tally(state: State) -> list[int]:
    """Each seat's score."""
    return [score(flocks, state.rules) for flocks in state.flocks]


def summary(state: State) -> dict[str, object]:
    return {
        "scores": tally(state),
        "flocks": [dict(zip(COLOURS, flocks, strict=True)) for flocks in state.flocks],
        "table": {place: card.up for place, card in state.table.items()},
    }
