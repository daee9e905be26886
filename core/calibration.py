"""Do the chances come true? `best` plays itself, and each chance that was shown is set beside the result."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from birdtable.core.engine import GAMES, play_out
from birdtable.core.evaluation import best, win_chances


class Forecast(NamedTuple):
    turn: int
    seat: int
    own: float  # the seat's chance to win, from its own view
    onlooker: float  # the same seat's chance, from an onlooker's
    won: float  # its share of the win


class Tenth(NamedTuple):
    """The forecasts that fell in one tenth of the scale."""

    forecasts: int
    shown: float  # their mean
    won: float


def forecasts(state: Any, rng: Random) -> Iterator[Forecast]:
    """`forecasts_of` one game that `best` plays on from a position."""
    return forecasts_of([state, *(after for _, after in play_out(state, [best] * len(state.seats), rng))])


def turn_starts(positions: Sequence[Any]) -> dict[int, int]:
    """Turn → the index of the first position in which it was to come.

    The last such position would not do: it tells that nobody played a Skip, which the chance shown could not know.
    """
    starts: dict[int, int] = {}
    for index, state in enumerate(positions):
        if state.next and (index == 0 or state.next != positions[index - 1].next):
            starts.setdefault(state.turns + 1, index)
    return starts


def forecasts_of(positions: Sequence[Any]) -> Iterator[Forecast]:
    """Each seat's chance as it was shown when a finished game began, and each time that the turn was passed on."""
    last, observe = positions[-1], GAMES[positions[-1].game].observe
    for turn, index in turn_starts(positions).items():
        state = positions[index]
        for seat, onlooker in zip(state.seats, win_chances(observe(state, None)), strict=True):
            own = win_chances(observe(state, seat))[seat - 1]
            yield Forecast(turn, seat, own, onlooker, (seat in last.winners) / len(last.winners))


def tenths(shown_and_won: Iterable[tuple[float, float]]) -> dict[int, Tenth]:
    """The forecasts from 0 to 10%, from 10 to 20% and so on, by their number from 0. Empty tenths are left out.

    >>> tenths([(0.625, 1), (0.625, 0), (1.0, 1)])
    {6: Tenth(forecasts=2, shown=0.625, won=0.5), 9: Tenth(forecasts=1, shown=1.0, won=1.0)}
    """
    found: dict[int, list[tuple[float, float]]] = {}
    for shown, won in shown_and_won:
        found.setdefault(min(int(shown * 10), 9), []).append((shown, won))
    return {
        number: Tenth(len(pairs), *(sum(column) / len(pairs) for column in zip(*pairs, strict=True)))
        for number, pairs in sorted(found.items())
    }
