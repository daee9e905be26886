"""Two players against each other: what each remembers, who starts, and who has won how often."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from birdtable.core.wire.cards import COLOURS
from birdtable.core.wire.rules import score
from birdtable.explorer.exhibits.piece import Picture


def podium(*places: tuple[int, str, str]) -> Picture:
    """Three birds on rising steps. Each is the flips that it remembers, a large figure, and a caption."""
    return Picture("contest", "podium", places=places)


def results(wins: Iterable[float], new: int, key: object) -> Picture:
    """Up to sixty games as discs, filled for a win and half filled for a tie. The last `new` pop in."""
    return Picture("contest", "results", wins=list(wins), new=new, key=key)


def thinkers(memories: Mapping[str, int], starts: Sequence[int], label: str) -> Picture:
    """Two birds by name, with the flips that each remembers. Under them, who `starts` each game: 0 or 1."""
    return Picture("contest", "thinkers", memories=memories, starts=starts, label=label)


def perches(state: Any, players: Sequence[str], key: object) -> Picture:
    """The flocks at the end of a game of What's Up, with its winners starred."""
    scores = [score(flocks, state.rules) for flocks in state.flocks]
    return Picture("contest", "perches", state=state, players=players, scores=scores, colours=COLOURS, key=key)


def seesaw(wins: Mapping[str, float]) -> Picture:
    """Two players by name on a seesaw, which dips towards whoever has won more."""
    return Picture("contest", "seesaw", wins=wins)


def dead_heats(each: int, label: str) -> Picture:
    """A hundred races, of which `each` player wins so many outright. The rest are dead heats."""
    return Picture("contest", "dead_heats", each=each, label=label)


def interval(share: float, low: float, high: float, fair: str) -> Picture:
    """A share near a half with its interval, against the line of a `fair` game."""
    return Picture("contest", "interval", share=share, low=low, high=high, fair=fair)


def graph_paper(shares: Mapping[int, float], label: str) -> Picture:
    """For a worksheet: a grid from 0 to 30 across and from 15% to 55% up. The key plots these shares."""
    return Picture("contest", "graph_paper", shares=shares, label=label)
