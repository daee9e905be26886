"""One trial: dealing it, scoring it, and what a score says about memory."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from birdtable.core.wire.cards import BACKS, FACES, Card
from birdtable.explorer.simulation.intervals import wilson

GUESS = 1 / len(BACKS[FACES[0]])
CHUNKS = (3, 5)
"""What working memory holds, by Cowan (2001)."""


class Condition(NamedTuple):
    """The settings of one trial."""

    cards: int = 8
    study: int = 2  # seconds a card
    delay: int = 5  # seconds between the last card and the first question
    distraction: int = 0  # 1 if there are sums to do during the delay


VALUES = {"cards": range(2, len(FACES) + 1), "study": range(1, 11), "delay": range(61), "distraction": range(2)}
"""What each setting may be."""
PRACTICE = Condition(cards=2, study=3, delay=2)
SUMS_A_SECOND = 3
"""More than anyone can answer, so that the sums never run out."""


def read_number(given: object, allowed: range, default: int) -> int:
    """The allowed number that `given` spells, or else the default."""
    return next((number for number in allowed if str(number) == str(given).strip()), default)


def read_condition(given: Mapping[str, object]) -> Condition:
    """A condition from an address or a form. Whatever is missing or out of range takes its default.

    >>> read_condition({"cards": "6", "study": "soon", "delay": 999})
    Condition(cards=6, study=2, delay=5, distraction=0)
    """
    defaults = Condition()._asdict()
    return Condition(*(read_number(given.get(name), VALUES[name], default) for name, default in defaults.items()))


class Trial(NamedTuple):
    condition: Condition
    cards: tuple[Card, ...]  # in the order of study
    asked: tuple[int, ...]  # the order of the questions, as indexes of `cards`
    sums: tuple[tuple[int, int], ...]  # the distracting task: is each sum odd or even?


def deal(seed: object, condition: Condition) -> Trial:
    """Different faces, each with a back drawn by itself among its five.

    Unlike in the real deck a pair may come twice, so no back can be deduced from the others.
    """
    rng = Random(f"memory {seed}")
    cards = tuple(Card(face, rng.choice(BACKS[face])) for face in rng.sample(FACES, condition.cards))
    asked = tuple(rng.sample(range(condition.cards), condition.cards))
    count = SUMS_A_SECOND * condition.delay if condition.distraction else 0
    return Trial(condition, cards, asked, tuple((rng.randint(2, 9), rng.randint(2, 9)) for _ in range(count)))


def read_answers(cards: Sequence[Card], text: str) -> tuple[str, ...] | None:
    """The backs chosen, in the order of study, from the trial's form. None unless each card has a possible one.

    >>> read_answers([Card("R1", "R2")], "G1"), read_answers([Card("R1", "R2")], "G2")
    (('G1',), None)
    """
    answers = tuple(text.split())
    whole = len(answers) == len(cards) and all(back in BACKS[c.up] for c, back in zip(cards, answers, strict=True))
    return answers if whole else None


def score(cards: Sequence[Card], answers: Sequence[str]) -> tuple[bool, ...]:
    """Which answers are right, in the order of study."""
    return tuple(card.down == answer for card, answer in zip(cards, answers, strict=True))


class Held(NamedTuple):
    """Cards held in memory, and the ends of their 95% interval."""

    cards: float
    low: float
    high: float


def held(right: int, asked: int, cards: int) -> Held:
    """K = N(p − 0.2)/0.8, over any number of trials of `cards` cards: one that is not held is still guessed in five.

    >>> [round(end, 1) for end in held(right=24, asked=40, cards=8)]
    [4.0, 2.5, 5.4]
    """
    shares = (right / asked if asked else 0, *wilson(right, asked))
    return Held(*(max(0.0, round(cards * (share - GUESS) / (1 - GUESS), 9)) for share in shares))
