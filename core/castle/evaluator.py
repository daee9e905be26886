"""The chance to win the Angry Birds Card Game. This module meets `game.Evaluator`.

It plays moves on the real engine, from a position in which each card that the viewer cannot see is a `?`. Where no
power card can be played any more, the chance is the exact race. Elsewhere the net estimates it.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from birdtable.core.castle import allowed
from birdtable.core.castle.cards import DOUBLE, POWERS, UNKNOWN, Cards, including, rolls_of, without
from birdtable.core.castle.features import Setting, features, setting
from birdtable.core.castle.net import fitted
from birdtable.core.castle.notation import read
from birdtable.core.castle.odds import knock_counts
from birdtable.core.castle.race import race_chances
from birdtable.core.castle.rules import falls, step, step_legal
from birdtable.core.castle.state import State, View, observe
from birdtable.core.game import WAIT, Chances, Decision, Moment, mean_chances

MARGIN = 0.03
_FAR_BACK = 12
_OWN_TURN_CARDS = {"plus", "pig", "boom", UNKNOWN}


class Position(NamedTuple):
    state: State
    setting: Setting
    waited: int = 0  # how many seats, counted from the mover, have let the chance to cut in go by


@lru_cache(maxsize=1024)
def _unseen(deck: tuple[tuple[str, int], ...], seen: Cards) -> Cards:
    return tuple(card for card, count in sorted(deck) if card in POWERS for _ in range(count - seen.count(card)))


def position(view: View) -> Position:
    hands = tuple([view.hand if seat == view.seat else (UNKNOWN,) * n for seat, n in enumerate(view.hand_sizes, 1)])
    state = State(
        view.rules, view.castles, hands, _unseen(view.rules.deck, view.hand + view.discards), view.structure_pile,
        view.skips, view.discards, view.turn, view.next, view.turns, view.end, view.winners,
    )  # fmt: skip
    return Position(state, setting(view.rules, len(hands)))


def is_exact(position: Position) -> bool:
    state = position.state
    nobody_draws = state.rules.powers == "off" or state.rules.draw == "never"
    return state.end is not None or (nobody_draws and not any(state.hands))


def _may_cut_in(position: Position) -> list[int]:
    """The seats that may hold a Reroll for the roll that stands, or a Skip for the turn about to begin."""
    state, _, waited = position
    mover, players = (state.next or 1) - 1, len(state.castles)
    if state.turn.stands:
        card = "reroll"
    elif not state.turn.begun and state.castles[mover]:
        card, waited = "skip", waited or 1
    else:
        return []
    asked = [(mover + offset) % players for offset in range(waited, players)]
    return [index + 1 for index in asked if card in state.hands[index] or UNKNOWN in state.hands[index]]


def _forced(position: Position) -> str | None:
    """The move that must come next, if nobody has a card that could matter before it."""
    state, due = position.state, allowed.owed(position.state)
    if due not in ("roll", "flick", "end") or _may_cut_in(position):
        return None
    has_card = not state.turn.played and not _OWN_TURN_CARDS.isdisjoint(state.hands[(state.next or 1) - 1])
    return None if has_card and due != "flick" else due  # a card is as good after a flick as before it


def _played_out(position: Position) -> str | None:
    """The move to play out before the net is asked, if any: a flick, or a roll that is all that is left of a turn."""
    forced = _forced(position)
    return forced if forced == "flick" or (forced == "roll" and position.state.turn.begun) else None


def chances(position: Position) -> Chances:
    if is_exact(position):
        return race_chances(position.state)
    if forced := _played_out(position):
        moves = outcomes(position, forced)
        return mean_chances([(weight, chances(after(position, 0, move))) for move, weight in moves.items()])
    return fitted().chances(*features(position.state, position.setting, _may_cut_in(position)))


@lru_cache(maxsize=1024)
def _rolls(front: Cards, knock: str, die: Cards) -> Mapping[str, int]:
    """One roll for each number of cards that can fall, weighted by how many rolls do the same."""
    first: dict[int, str] = {}
    return Counter(first.setdefault(falls(front, dice, knock), "roll " + " ".join(dice)) for dice in rolls_of(die))


@lru_cache(maxsize=16)
def _booms(castle: Cards, knock: str) -> dict[str, str]:
    """For speed: each Boom far back in a long castle → the first such Boom on a like card, which stands for it."""
    reach = 1 if knock == "two" else 0  # then a card's neighbours matter too
    first: dict[Cards, str] = {}
    moves = {f"boom {at + 1}": castle[at - reach : at + reach + 1] for at in range(_FAR_BACK, len(castle))}
    return {move: first.setdefault(cards, move) for move, cards in moves.items()}


def outcomes(position: Position, choice: str) -> Mapping[str, float]:
    state, rules = position.state, position.state.rules
    if choice == "roll":
        return _rolls(state.castles[(state.next or 1) - 1][:2], rules.knock, rules.die)
    if choice.startswith("boom"):
        castle = state.castles[(state.next or 1) - 1]
        return {_booms(castle, rules.knock).get(choice, choice): 1}
    if not choice.startswith("plus"):
        return {move: weight for move, weight in allowed.outcomes(state, choice).items() if weight}
    front, alike = state.castles[read(f"{choice} {DOUBLE}").target - 1][:1], Counter[str]()
    first: dict[Hashable, str] = {}
    for card, count in Counter(state.structure_pile).items():
        kind = card == DOUBLE, knock_counts((card, *front), rules.knock, rules.die)
        alike[first.setdefault(kind, f"{choice} {card}")] += count
    return alike


def comes_first(position: Position, choice: str) -> str | None:
    """A card that leaves the odds of this turn's roll or flick as they are can as well be played after it."""
    state, rules, kind = position.state, position.state.rules, choice.partition(" ")[0]
    if kind not in _OWN_TURN_CARDS or (due := allowed.owed(state)) not in ("roll", "flick"):
        return None
    if kind == "plus":
        return due
    before = state.castles[(state.next or 1) - 1]
    left = step(state, choice)[0].castles[(state.next or 1) - 1]
    if not left:  # a turn that clears the castle with a card has no roll, and so no draw
        return due if len(before) == 1 else None
    if DOUBLE in (before[0], left[0]) and (kind == "pig" or before[0] != left[0]):
        return None  # it matters whether the roll is at a 2x or at a bird
    same_odds = knock_counts(left[:2], rules.knock, rules.die) == knock_counts(before[:2], rules.knock, rules.die)
    return due if same_odds else None


def after(position: Position, seat: int, move: str) -> Position:
    """A turn with nothing left to decide is ended too, so that a seat's choices are compared at the same point."""
    state, fixed, _ = position
    if move == WAIT:
        position = Position(state, fixed, (seat - (state.next or 1)) % len(state.castles) + 1)
    else:
        position = Position(step(state, move)[0], fixed)
    if _forced(position) == "end" and not move.startswith("flick"):  # flicks could go round for ever
        return Position(step_legal(position.state, "end")[0], fixed)
    return position


def decisions(state: State, moment: Moment) -> Iterator[Decision]:
    """Each card that was held back before a move, and then the move. A `?` is never blamed for what it might be."""
    move, mover = read(moment.move), state.next or 1
    seat = mover if move.seat is None else move.seat
    choice = {"roll": "roll", "flick": "flick", "draw": "draw", "plus": f"plus {move.target}"}.get(move.kind, move.text)
    state = _with_card_shown(state, seat, move.names[0] if move.kind == "drop" else move.kind)
    prompts = allowed.prompts(state)
    is_asked = any(choice in prompt.choices for prompt in prompts)
    for asked, offered in prompts if is_asked else [(seat, (choice, WAIT))]:
        view = observe(state, asked)
        offered = tuple(each for each in offered if _card_of(each) in (None, *view.hand) and UNKNOWN not in each)
        if UNKNOWN in choice:  # the drop of a card that nobody saw cannot be compared with another
            offered = (choice,)
        if choice in offered:
            is_known = move.kind != "draw" or moment.move in outcomes(position(view), choice)
            yield Decision(view, offered, choice, moment.move if is_known else None)
            return
        if len(offered) > 1:
            yield Decision(view, offered, WAIT, WAIT)


def _card_of(choice: str) -> str | None:
    """The power card that a choice plays or drops."""
    return next((word for word in choice.split() if word in POWERS), None)


def _with_card_shown(state: State, seat: int, card: str) -> State:
    """If a seat is about to part with a power card that was a `?`, the position with that card named."""
    hands = list(state.hands)
    if card not in POWERS or card in hands[seat - 1]:
        return state
    hands[seat - 1] = including(without(hands[seat - 1], UNKNOWN), card)
    return state._replace(hands=tuple(hands), power_pile=without(state.power_pile, card))
