"""The plain bots of the Angry Birds Card Game."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import DOUBLE, HAND_LIMIT, Cards
from birdtable.core.castle.odds import mean_rolls
from birdtable.core.castle.state import View
from birdtable.core.game import WAIT, Bot

CUTS_IN = 1 / 4
"""How often `random` plays a Reroll or a Skip when it is asked."""


def random(view: View, choices: Sequence[str], rng: Random) -> str:
    """A kind of move at random, then a target at random."""
    if WAIT in choices:
        return choices[0] if rng.random() < CUTS_IN else WAIT
    if choices[0].startswith("drop"):
        return f"drop {rng.choice(view.hand)}"
    return rng.choice(rng.choice(_by_kind(tuple(choices))))


@lru_cache(maxsize=1024)
def _by_kind(choices: tuple[str, ...]) -> list[list[str]]:
    kinds = dict.fromkeys(choice.split()[0] for choice in choices)
    return [[choice for choice in choices if choice.startswith(kind)] for kind in kinds]


def careful(view: View, choices: Sequence[str], rng: Random) -> str:
    """Plays its cards late: a miss earns a card, so an opponent who is slowed early has time to make up for it."""
    seat = view.seat or 1
    if WAIT in choices:
        wants_to = _wants_to_reroll if choices[0].endswith("reroll") else _wants_to_skip
        return choices[0] if wants_to(view, seat, view.next or 1) else WAIT
    return next((move for move in _preferred_moves(view, seat) if move in choices), choices[0])


@lru_cache(maxsize=4096)
def _rolls_left(castle: Cards, knock: str, die: Cards) -> float:
    return float(mean_rolls(castle, knock, die))


def _rival(view: View, seat: int) -> int:
    """The opponent with the least left to knock out; of equals, the first to play."""
    if len(view.castles) == 2:
        return 3 - seat
    others = [(seat + offset) % len(view.castles) + 1 for offset in range(len(view.castles) - 1)]
    return min(others, key=lambda other: _rolls_left(view.castles[other - 1], view.rules.knock, view.rules.die))


def _wants_to_reroll(view: View, seat: int, roller: int) -> bool:
    castle = view.castles[roller - 1]
    if roller != seat:
        return not castle
    can_boom = "boom" in view.hand and not view.turn.played
    return not view.turn.knocked and len(castle) == 1 and not can_boom


def _wants_to_skip(view: View, seat: int, mover: int) -> bool:
    size = len(view.castles[mover - 1])
    if size > len(view.castles[_rival(view, seat) - 1]):
        return False
    return len(view.castles) == 2 or size == 1 or len(view.hand) == HAND_LIMIT


def _preferred_moves(view: View, seat: int) -> Iterator[str]:
    """Moves for its own turn, the best first. Some may not be legal."""
    castle, due = view.castles[seat - 1], owed(view)
    if due == "drop":
        yield from (f"drop {card}" for card in ("pig", "reroll", "skip", "plus", "boom"))
    if due == "roll" and castle[0] == DOUBLE:
        yield f"pig {_rival(view, seat)}"  # any later and one might fall first; any sooner and they might be given back
    if due != "end":
        return
    rival = _rival(view, seat)
    threat = len(view.castles[rival - 1]) <= (2 if view.rules.flick == "same-turn" else 0)
    if threat or set(castle) == {DOUBLE}:
        yield f"pig {rival}"
    if threat:
        yield f"plus {rival}"
    birds = [position for position, card in enumerate(castle, 1) if card != DOUBLE]
    yield from (f"boom {position}" for position in reversed(birds))  # a 2x is worth keeping for a Pig
    if "pig" not in view.hand:
        yield "boom 1"
    if len(view.hand) == HAND_LIMIT and view.turn.dice and not view.turn.knocked and view.rules.draw == "miss":
        yield from (f"plus {rival}", f"pig {rival}", "boom 1")  # rather than drop one


_BOTS: dict[str, Bot] = {"random": random, "careful": careful}
BOT_NAMES = tuple(_BOTS)


def find_bot(name: str, best: Bot) -> Bot | None:
    return _BOTS.get(name)
