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
Question = tuple[str, str, Mapping[str, Any]]
"""The name of its messages, the step that teaches it, and its data."""

_WISHES = {"pass": "turn", "flip-again": "turn", "grab": "showing", "steal": "keep", "give-back": "keep"}


def _flocks(rng: Random, but: str = "") -> str:
    """A collection that is far from winning, and has nothing of one colour."""
    highest = rng.sample([rng.randrange(4), rng.randrange(3), rng.randrange(3), rng.randrange(1, 3)], 4)
    return " ".join(f"{colour}{n}" for colour, n in zip(COLOURS, highest, strict=True) if n and colour != but)


def _take(rng: Random, step: str, held: int, count: int) -> Question:
    """A flip turns up `count` birds of a colour of which so many are `held`."""
    colour = rng.choice(COLOURS)
    mine, face = _flocks(rng, but=colour) + f" {colour}{held}", f"{colour}{count}"
    at = {"table": [f"{rng.choice(BACKS[face])}/{face}"], "flocks": [mine, _flocks(rng)]}
    return "take", step, {**at, "ask": "take", "about": "flip A1"}


def _wire(rng: Random) -> Iterator[Question]:
    for step, held, count in rng.sample(
        [("begin", 0, rng.randint(1, 3)), ("order", 1, rng.randint(2, 3)), ("order", 2, 3), ("keep", 2, 1)], 2
    ):
        yield _take(rng, step, held, count)
    wish, face = rng.choice(list(_WISHES)), rng.choice([face for face in FACES if COUNT[face] == 1])
    at = {"table": [f"{face}/{rng.choice(BACKS[face])}"], "flocks": [_flocks(rng, but=face[0]), _flocks(rng)]}
    yield wish, _WISHES[wish], {**at, "ask": "may", "about": wish}
    up = rng.choice(FACES)
    back, others = rng.choice(BACKS[up]), [face for face in FACES if face != up and face not in BACKS[up]]
    offers = rng.sample([back, *rng.sample(others, 3)], 4)
    yield "back", "backs", {"table": [f"{up}/{back}"], "flocks": ["", ""], "ask": "back", "offers": offers}
    flocks = [_flocks(rng, but="R"), _flocks(rng), _flocks(rng)]
    yield "winner", "count", {"table": ["R2/R3"], "flocks": flocks, "dry": 7, "before": ["flip A1"], "ask": "winner"}


def _castle(rng: Random) -> Iterator[Question]:
    def falls(step: str, castle: Sequence[str], *rolls: Sequence[str]) -> Question:
        castles = [" ".join(castle), " ".join(rng.sample(BIRDS, 3))]
        roll = " ".join(rng.sample(rng.choice(rolls), 2))
        return "falls", step, {"castles": castles, "ask": "falls", "about": f"roll {roll}"}

    def may(step: str, card: str, about: str, castles: Sequence[str], *before: str) -> Question:
        at = {"castles": castles, "hands": [f"boom {card}", ""], "before": before}
        return "second-card" if before else "may", step, {**at, "ask": "may", "about": about, "facts": {"card": card}}

    a, b, c = rng.sample(BIRDS, 3)
    yield falls("front", (a, b), (a, b), (b, c), (b, b), (a, c))
    a, b, c = rng.sample(BIRDS, 3)
    yield falls("double", (DOUBLE, a), (a, b), (b, c), (c, c), (a, a))
    a, b, c = rng.sample(BIRDS, 3)
    yield falls("wild", (rng.choice((a, DOUBLE)), b), (WILD, b), (WILD, c), (WILD, WILD))
    card, about = rng.choice((("skip", "1: skip 2"), ("plus", f"plus 2 {a}")))
    yield may("one-card", card, about, (f"{a} {b} {c}", f"{c} {a}"), "boom 1")
    if rng.random() < 0.5:
        yield may("pig", "pig", "pig 2", (f"{b} {rng.choice((c, DOUBLE))}", f"{DOUBLE} {a}"))
    else:
        card, about = rng.choice((("skip", "1: skip 2"), ("plus", f"plus 2 {c}")))
        yield may("guard", card, about, (f"{b} {a}", ""))


_DEALERS = {"wire": _wire, "castle": _castle}


@lru_cache(maxsize=256)
def check(game: str, deal: int) -> Sequence[Task]:
    questions = _DEALERS[game](Random(deal))
    return [make_task(game, f"learn.check.{name}", step, data) for name, step, data in questions]
