"""One set of functions for a position of either game."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from birdtable.core import castle, wire
from birdtable.core.asking import pick_by_weight
from birdtable.core.castle.setup import read_flick_chance
from birdtable.core.game import BadInput, Bot, Event, Game, State
from birdtable.core.reading import quote

S = TypeVar("S", bound=State)

GAMES: dict[str, Game] = {"wire": wire, "castle": castle}
"""The registry of games."""


def _letters(name: str) -> str:
    """A name in small letters, without its accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).lower()))


_BY_TITLE = {_letters(title): key for key, game in GAMES.items() for title in (key, *game.TITLES)}


def game_name(name: object, where: str = "") -> str:
    """`wire` or `castle`, from that or from a game's published name.

    >>> game_name("What’s Up"), game_name("Na drátě"), game_name("Angry Birds: Card Game")
    ('wire', 'wire', 'castle')
    """
    if isinstance(name, str) and (key := _BY_TITLE.get(_letters(name))):
        return key
    raise BadInput("record.not-one-of", where, value=quote(name), allowed=", ".join(GAMES))


def rules_for(game: str, players: int, given: Mapping[str, Any]) -> Any:
    """A game's options, with the defaults filled in. Raises `BadInput` for a wrong option or number of players."""
    seats = GAMES[game].SEATS
    if players not in seats:
        raise BadInput("record.players", "players", found=players, least=seats[0], most=seats[-1])
    return GAMES[game].read_rules(given, players)


def assuming(position: S, flick_chance: Fraction | float | str | None) -> S:
    """A position or a view, with the chance that odds and bots give a flick. None leaves it as it is."""
    return position if flick_chance is None else GAMES[position.game].assume(position, read_flick_chance(flick_chance))


def step(state: S, move: str) -> tuple[S, tuple[Event, ...]]:
    """The position after a move, and what happened. Raises `Refusal`, or `BadInput` if that is no move at all."""
    return GAMES[state.game].step(state, move)


def choices(state: State, seat: int) -> tuple[str, ...]:
    """What a seat may choose now, such as `roll`. Chance then turns the choice into a move."""
    return GAMES[state.game].choices(state, seat)


def outcomes(state: State, choice: str) -> Mapping[str, int]:
    """The moves that a choice can become, with their weights."""
    return dict(GAMES[state.game].outcomes(state, choice))


def legal(state: State) -> list[str]:
    """Every move that may come next, chance included."""
    return [move for seat in state.seats for choice in choices(state, seat) for move in outcomes(state, choice)]


def observe(state: State, seat: int | None = None) -> Any:
    """What a seat may see of a position; with no seat, what an onlooker may."""
    return GAMES[state.game].observe(state, seat)


def summary(state: State) -> dict[str, Any]:
    """A position as `birdtable replay --json` prints it."""
    common = {"end": state.end, "winners": list(state.winners), "next": state.next}
    return {**common, **GAMES[state.game].summary(state), "legal": legal(state)}


def resolve(state: State, choice: str, rng: Random) -> str:
    """One of a choice's `outcomes`, drawn at random by their weights."""
    return pick_by_weight(GAMES[state.game].outcomes(state, choice), rng)


def play_out(state: Any, bots: Sequence[Bot], rng: Random, made: int = 0) -> Iterator[tuple[str, Any]]:
    """Each move and the position after it, until a game between bots ends. `made` counts the moves before it."""
    game = GAMES[state.game]
    while not state.end:
        made += 1
        move = game.next_move(state, bots, rng, made)
        state, _ = game.step_legal(state, move)
        yield move, state
