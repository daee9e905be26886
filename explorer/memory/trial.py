"""One trial: dealing it, scoring it, and what a score says about memory."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from birdtable.core.wire.cards import BACKS, FACES, Card
from birdtable.explorer.simulation.intervals import wilson

GUESS = 1 / len(BACKS[FACES[0]])
CHUNKS = (3, 5)
"""What working memory holds, by Cowan (2001)."""


class Setup(NamedTuple):
    cards: int = 8
    study: int = 2  # seconds a card
    delay: int = 5  # seconds between the last card and the first question


LIMITS = {"cards": range(2, len(FACES) + 1), "study": range(1, 11), "delay": range(61)}
PRACTICE = Setup(cards=2, study=3, delay=2)


def read_setup(given: Mapping[str, object]) -> Setup:
    """A setup from an address or a form. Whatever is missing or out of range takes its default.

    >>> read_setup({"cards": "6", "study": "soon", "delay": 999})
    Setup(cards=6, study=2, delay=5)
    """
    return Setup(**{name: n for name, span in LIMITS.items() for n in span if str(n) == str(given.get(name)).strip()})


class Trial(NamedTuple):
    setup: Setup
    cards: tuple[Card, ...]  # in the order of study
    asked: tuple[int, ...]  # the order of the questions, as indexes of `cards`


def deal(seed: object, setup: Setup) -> Trial:
    """Different faces, each with a back drawn by itself among its five.

    Unlike in the real deck a pair may come twice, so no back can be deduced from the others.
    """
    rng = Random(f"memory {seed}")
    cards = tuple(Card(face, rng.choice(BACKS[face])) for face in rng.sample(FACES, setup.cards))
    return Trial(setup, cards, tuple(rng.sample(range(setup.cards), setup.cards)))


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


def by_position(scores: Iterable[Sequence[bool]]) -> list[int]:
    """How many trials of one size had the first card right, how many the second, and so on."""
    return [sum(position) for position in zip(*scores, strict=True)]


def resembled_bot(estimate: Held) -> str:
    """
    >>> resembled_bot(Held(3.6, 2, 5))
    'memory-4'
    """
    return f"memory-{round(estimate.cards)}"
