"""Which moves of the Angry Birds Card Game may be made now, and why the others may not."""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache

from birdtable.core.castle import piles
from birdtable.core.castle.cards import DOUBLE, HAND_LIMIT, POWERS, UNKNOWN, Cards, rolls_of
from birdtable.core.castle.notation import Move
from birdtable.core.castle.state import State, View
from birdtable.core.game import WAIT, Prompt, Refusal

RULE_OF = {"plus": "C11", "pig": "C12", "boom": "C13", "reroll": "C14", "skip": "C15"}


def owed(position: State | View) -> str | None:
    """The kind of move that the current turn still needs: `roll`, `flick`, `end`, `drop` or `draw`."""
    seat, turn = position.next, position.turn
    if seat is None:
        return None
    if turn.closed:
        held = position.hand_sizes[seat - 1] if isinstance(position, View) else len(position.hands[seat - 1])
        return "drop" if held == HAND_LIMIT else "draw"
    if position.castles[seat - 1]:
        return "end" if turn.dice else "roll"
    return "flick" if not turn.flicked and (turn.at_king or position.rules.flick == "same-turn") else "end"


def why_not(state: State, seat: int, kind: str) -> Refusal | None:
    """Why a seat may make no move of this kind now, or None if it may."""
    if state.end:
        return Refusal("C19", "over")
    if seat not in state.seats:
        return Refusal("C1", "no-seat", number=seat)
    if kind in POWERS:
        return _why_not_power(state, seat, kind) or _why_not_held(state, seat, kind, RULE_OF[kind])
    if seat != state.next:
        return Refusal("C1", "not-your-turn", seat=state.next)
    due = owed(state)
    return None if kind == due else _why_not_now(state, seat, kind, due)


def _why_not_now(state: State, seat: int, kind: str, due: str | None) -> Refusal:
    if due == "drop":
        return Refusal("C9", "drop-first")
    if kind == "drop":
        return Refusal("C9", "no-drop")
    if due == "draw":
        return Refusal("C8", "draw-first")
    if kind == "draw":
        return Refusal("C8", "no-draw" if state.rules.draw == "miss" and state.rules.powers == "on" else "never-draw")
    if kind == "end":
        return Refusal("C5", "roll-first") if due == "roll" else Refusal("C18", "flick-first")
    if kind == "roll":
        return Refusal("C5", "one-roll") if state.turn.dice else Refusal("C18", "nothing-to-roll-for")
    if state.castles[seat - 1]:
        return Refusal("C18", "castle-stands", n=len(state.castles[seat - 1]))
    return Refusal("C18", "one-flick" if state.turn.flicked else "flick-next-turn")


def _why_not_power(state: State, seat: int, card: str) -> Refusal | None:
    """A public reason why a card may not be played. These come first, so a refusal rarely gives a hand away."""
    turn, castle = state.turn, state.castles[seat - 1]
    if turn.closed:
        return Refusal("C16", "between")
    if card == "reroll" and not turn.stands:
        return Refusal("C17", "flick-stands") if turn.flicked else Refusal("C14", "no-roll-stands")
    if card in ("reroll", "skip"):
        return None
    if seat != state.next:
        return Refusal("C10", "own-turn-only", card=card)
    if turn.played:
        return Refusal("C10", "second-card", card=turn.played)
    if card == "plus" and not state.structure_pile:
        return Refusal("C11", "pile-empty")
    if card == "pig" and DOUBLE not in castle:
        return Refusal("C12", "no-2x")
    return Refusal("C13", "nothing-to-boom") if card == "boom" and not castle else None


def _why_not_held(state: State, seat: int, card: str, rule: str) -> Refusal | None:
    if piles.may_hold(state, seat, card):
        return None
    if card == UNKNOWN:
        return Refusal(rule, "hand-known", seat=seat)
    if UNKNOWN in state.hands[seat - 1]:
        return Refusal("C2", "all-elsewhere", card=card)
    return Refusal(rule, "not-held", seat=seat, card=card)


def why_not_at(state: State, seat: int, card: str, target: int) -> Refusal | None:
    """Why a power card may not have this target, or None. A target is a seat, or for `boom` a position."""
    if card == "boom":
        if not 1 <= target <= len(state.castles[seat - 1]):
            return Refusal("C13", "no-position", number=target)
        return Refusal("C13", "front-only") if target > 1 and state.rules.boom == "front" else None
    if target not in state.seats:
        return Refusal(RULE_OF[card], "no-seat", number=target)
    if target == seat:
        return Refusal(RULE_OF[card], "not-yourself", card=card)
    return Refusal("C17", "skip-cleared", seat=target) if card == "skip" and not state.castles[target - 1] else None


def check(state: State, move: Move) -> int:
    """The seat that makes a move. Raises the `Refusal` if it may not."""
    seat = (state.next or 0) if move.seat is None else move.seat
    refusal = why_not(state, seat, move.kind)
    if move.kind in ("plus", "pig", "boom", "skip") and (not refusal or refusal.reason == "refusal.not-held"):
        refusal = why_not_at(state, seat, move.kind, move.target) or refusal
    if move.kind == "drop":
        refusal = refusal or _why_not_held(state, seat, move.names[0], "C9")
    if refusal:
        raise refusal
    if move.kind == "roll":
        for face in move.names:
            if face not in state.rules.die:
                raise Refusal("C3", "not-on-die", value=face)
    if move.kind == "plus" and move.names[0] not in state.structure_pile:
        raise Refusal("C11", "not-in-pile", card=move.names[0])
    if move.kind == "draw" and move.names[0] != UNKNOWN and move.text not in piles.draws(state):
        raise Refusal("C8", "not-in-pile", card=move.names[0])
    return seat


def card_choices(state: State, seat: int, card: str) -> tuple[str, ...]:
    """The ways in which a seat may play a power card now."""
    if not piles.may_hold(state, seat, card) or why_not(state, seat, card):
        return ()
    if card == "reroll":
        return (f"{seat}: reroll",)
    name = f"{seat}: skip" if card == "skip" else card
    targets = range(1, len(state.castles[seat - 1]) + 1) if card == "boom" else state.seats
    return tuple(f"{name} {target}" for target in targets if not why_not_at(state, seat, card, target))


def _turn_choices(state: State, seat: int) -> tuple[str, ...]:
    due = owed(state)
    if due is None or seat != state.next:
        return ()
    if due == "drop":
        return tuple(f"drop {card}" for card in sorted((UNKNOWN, *POWERS)) if piles.may_hold(state, seat, card))
    return (due, *(choice for card in ("plus", "pig", "boom") for choice in card_choices(state, seat, card)))


def choices(state: State, seat: int) -> tuple[str, ...]:
    if seat not in state.seats:
        return ()
    return _turn_choices(state, seat) + card_choices(state, seat, "reroll") + card_choices(state, seat, "skip")


def prompts(state: State) -> tuple[Prompt, ...]:
    """A Reroll is offered after each roll, to the roller first; a Skip just before the turn that it would take."""
    mover, turn, hands = state.next, state.turn, state.hands
    if mover is None:
        return ()
    asked: tuple[Prompt, ...] = ()
    if turn.stands or (not turn.begun and state.castles[mover - 1]):
        card = "reroll" if turn.stands else "skip"
        for seat, prompt in _cut_ins(card, mover, len(hands)):
            if card in hands[seat - 1] or (UNKNOWN in hands[seat - 1] and piles.may_hold(state, seat, card)):
                asked += (prompt,)
    return (*asked, _turn_prompt(state, mover))


@cache
def _cut_ins(card: str, mover: int, players: int) -> list[tuple[int, Prompt]]:
    """Each seat that could cut in with a card, in the order of asking, and what it would be asked."""
    seats = [(mover + offset - 1) % players + 1 for offset in range(players)]
    if card == "reroll":
        return [(seat, Prompt(seat, (f"{seat}: reroll", WAIT))) for seat in seats]
    return [(seat, Prompt(seat, (f"{seat}: skip {mover}", WAIT))) for seat in seats[1:]]


_TURN_PROMPTS: dict[Hashable, Prompt] = {}


def _turn_prompt(state: State, seat: int) -> Prompt:
    """The mover's choices. They are worked out once for each `situation`, which holds all that they depend on."""
    hand, castle = state.hands[seat - 1], state.castles[seat - 1]
    situation = (
        seat, len(state.hands), hand, owed(state), not state.turn.played,
        len(castle), DOUBLE in castle, not state.structure_pile, state.rules.boom,
    )  # fmt: skip
    if (prompt := _TURN_PROMPTS.get(situation)) is None:
        prompt = Prompt(seat, _turn_choices(state, seat))
        if UNKNOWN not in hand:  # what a `?` may be depends on the pile too
            _TURN_PROMPTS[situation] = prompt
    return prompt


@lru_cache(maxsize=64)
def _rolls(die: Cards) -> Mapping[str, int]:
    return Counter(f"roll {first} {second}" for first, second in rolls_of(die))


def outcomes(state: State, choice: str) -> Mapping[str, int]:
    if choice == "roll":
        return _rolls(state.rules.die)
    if choice == "draw":
        return piles.draws(state)
    if choice == "flick":
        hits, tries = state.rules.flick_chance.as_integer_ratio()
        return {"flick hit": hits, "flick miss": tries - hits}
    if choice.startswith("plus"):
        return {f"{choice} {card}": count for card, count in Counter(state.structure_pile).items()}
    return {choice: 1}
