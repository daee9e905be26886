"""The final check: a few questions, dealt from a seed. Each names the step that teaches its answer."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from birdtable.core.castle.cards import BIRDS, DOUBLE, WILD
from birdtable.core.wire.cards import BACKS, COLOURS, COUNT, FACES
from birdtable.explorer.learn.steps import make_task
from birdtable.explorer.learn.task import Task

QUESTIONS = 5
Dealt = tuple[str, str, Mapping[str, Any]]
"""A question as it is dealt: the name of its messages, the step that teaches it, and its data."""

_WISHES = {"pass": "turn", "flip-again": "turn", "grab": "showing", "steal": "keep", "give-back": "keep"}
"""Each wish that may be asked about, and the step that teaches it."""


def _collection(rng: Random, without: str = "") -> dict[str, int]:
    """A collection that is far from winning, and has nothing of the colour `without`."""
    counts = rng.sample([rng.randrange(4), rng.randrange(3), rng.randrange(3), rng.randrange(1, 3)], 4)
    return {colour: count for colour, count in zip(COLOURS, counts, strict=True) if count and colour != without}


def _ask_take(rng: Random, step: str, held: int, count: int) -> Dealt:
    """A flip turns up `count` birds of a colour of which so many cards are `held`."""
    colour = rng.choice(COLOURS)
    mine, face = _collection(rng, without=colour) | {colour: held}, f"{colour}{count}"
    setup = {"table": {"A1": f"{rng.choice(BACKS[face])}/{face}"}, "flocks": [mine, _collection(rng)]}
    return "take", step, {"setup": setup, "ask": "take", "about": "flip A1"}


def _ask_wish(rng: Random) -> Dealt:
    wish, face = rng.choice(list(_WISHES)), rng.choice([face for face in FACES if COUNT[face] == 1])
    table = {"A1": f"{face}/{rng.choice(BACKS[face])}"}
    setup = {"table": table, "flocks": [_collection(rng, without=face[0]), _collection(rng)]}
    return wish, _WISHES[wish], {"setup": setup, "ask": "may", "about": wish}


def _ask_back(rng: Random) -> Dealt:
    up = rng.choice(FACES)
    back, impossible = rng.choice(BACKS[up]), [face for face in FACES if face != up and face not in BACKS[up]]
    offers = rng.sample([back, *rng.sample(impossible, 3)], 4)
    return "back", "backs", {"setup": {"table": {"A1": f"{up}/{back}"}}, "ask": "back", "offers": offers}


def _ask_winner(rng: Random) -> Dealt:
    flocks = [_collection(rng, without="R"), _collection(rng), _collection(rng)]
    setup = {"table": {"A1": "R2/R3"}, "flocks": flocks, "dry": 7}
    return "winner", "count", {"players": 3, "setup": setup, "moves": ["flip A1"], "ask": "winner"}


def _wire(rng: Random) -> Iterator[Dealt]:
    flips = [("begin", 0, rng.randint(1, 3)), ("order", 1, rng.randint(2, 3)), ("order", 2, 3), ("keep", 2, 1)]
    for step, held, count in rng.sample(flips, 2):
        yield _ask_take(rng, step, held, count)
    yield _ask_wish(rng)
    yield _ask_back(rng)
    yield _ask_winner(rng)


def _castle(rng: Random) -> Iterator[Dealt]:
    def ask_falls(step: str, castle: Sequence[str], *rolls: Sequence[str]) -> Dealt:
        setup = {"castles": [castle, rng.sample(BIRDS, 3)]}
        roll = " ".join(rng.sample(rng.choice(rolls), 2))
        return "falls", step, {"setup": setup, "ask": "falls", "about": f"roll {roll}"}

    def ask_may(step: str, card: str, about: str, castles: Sequence[Sequence[str]], *moves: str) -> Dealt:
        setup = {"castles": castles, "hands": [["boom", card], []]}
        data = {"setup": setup, "moves": moves, "ask": "may", "about": about, "facts": {"card": card}}
        return "second-card" if moves else "may", step, data

    a, b, c = rng.sample(BIRDS, 3)
    yield ask_falls("front", (a, b), (a, b), (b, c), (b, b), (a, c))
    a, b, c = rng.sample(BIRDS, 3)
    yield ask_falls("double", (DOUBLE, a), (a, b), (b, c), (c, c), (a, a))
    a, b, c = rng.sample(BIRDS, 3)
    yield ask_falls("wild", (rng.choice((a, DOUBLE)), b), (WILD, b), (WILD, c), (WILD, WILD))
    card, about = rng.choice((("skip", "1: skip 2"), ("plus", f"plus 2 {a}")))
    yield ask_may("one-card", card, about, [(a, b, c), (c, a)], "boom 1")
    if rng.random() < 0.5:
        yield ask_may("pig", "pig", "pig 2", [(b, rng.choice((c, DOUBLE))), (DOUBLE, a)])
    else:
        card, about = rng.choice((("skip", "1: skip 2"), ("plus", f"plus 2 {c}")))
        yield ask_may("guard", card, about, [(b, a), ()])


_DEALERS = {"wire": _wire, "castle": _castle}


@lru_cache(maxsize=256)
def check(game: str, deal: int) -> Sequence[Task]:
    """The questions of one deal. A stored check names its deal, so a deal must keep its questions."""
    questions = _DEALERS[game](Random(deal))
    return [make_task(game, f"learn.check.{name}", step, data) for name, step, data in questions]
