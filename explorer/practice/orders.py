"""The puzzle of how to order a castle, under the rule by which one roll can knock out two birds."""

from fractions import Fraction
from itertools import permutations
from random import Random

from markupsafe import Markup

from birdtable.core import Record, observe, position
from birdtable.core.castle.cards import BIRDS, DECK, DIE, DOUBLE, ROLLS, Cards
from birdtable.core.castle.odds import mean_rolls
from birdtable.core.castle.rules import falls
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.moves import swapped
from birdtable.explorer.games.names import default_names
from birdtable.explorer.practice.castle import random_castles
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

KNOCK = "two"
SHAPES = {1: ("ab22", "abc2"), 2: ("aab2", "aabb", "aab22"), 3: ("aabb2", "aabb22", "aaabb2", "aaabbb", "aaab22")}
"""By level, the castles to order: a letter is a colour of bird, and 2 is a 2x."""
CLEAR_LEAD = Fraction(1, 10)
"""In mean rolls, by how much the best orders beat the next best."""


class OrderPuzzle(Puzzle):
    """Two presses swap two cards of seat 1's castle. Each order is an answer, judged by its mean rolls."""

    def __init__(self, record: Record, words: Words) -> None:
        self.words, self.view = words, observe(position(record))
        self.castle: Cards = self.view.castles[0]
        self.lifted: int | None = None  # the position of the first card of a swap
        super().__init__(
            record, _question(self.castle, record.players[0], words), self._draw, words("practice.order.hint")
        )

    def press(self, act: str, value: str) -> None:
        if act == "check":
            self.chosen, self.lifted = self.question.answer(" ".join(self.castle)), None
        elif act == "swap" and value in map(str, range(1, len(self.castle) + 1)):
            if self.lifted is None:
                self.lifted = int(value)
                return
            self.castle, self.lifted = tuple(swapped(self.castle, self.lifted, int(value))), None

    def text(self) -> str:
        return self.words("practice.order.lifted", number=self.lifted) if self.lifted else self.question.text

    def controls(self) -> Markup:
        return render("practice/order", self.words, chosen=self.chosen, question=self.question)

    def _draw(self, chosen: Answer | None) -> Markup:
        view = self.view._replace(castles=(self.castle, *self.view.castles[1:]))
        blocks = [] if chosen else [views.Blocks(1, "swap", (self.lifted or 0,))]
        return views.field(view, self.record.players, self.words, blocks=blocks)


def _question(castle: Cards, name: str, words: Words) -> Question:
    means = order_means(castle)
    least = min(means.values())
    unlike, alike = (sum(falls(pair, dice, KNOCK) == 2 for dice in ROLLS) for pair in (BIRDS[:2], BIRDS[:1] * 2))
    why = words("practice.order.why", unlike=unlike, alike=alike)

    def answer(order: Cards, mean: Fraction) -> Answer:
        key = "practice.order.right" if mean == least else "practice.order.wrong"
        figures = words(key, mean=words.number(mean, 2), least=words.number(least, 2))
        return Answer(" ".join(order), "", -float(mean), f"{figures} {why}")

    return Question(words("practice.order.ask", seat=name), [answer(order, mean) for order, mean in means.items()])


def order_means(castle: Cards) -> dict[Cards, Fraction]:
    """Each distinct order of a castle → the mean rolls that it takes."""
    return {order: mean_rolls(order, KNOCK, DIE) for order in sorted(set(permutations(castle)))}


def best_order(rng: Random, level: int, words: Words) -> Puzzle | None:
    """At level 1 it is enough to keep the birds together. Higher levels have birds of one colour to keep apart."""
    cards = dict(zip("abc", rng.sample(BIRDS, 3), strict=True)) | {"2": DOUBLE}
    means = order_means(tuple(cards[letter] for letter in rng.choice(SHAPES[level])))
    least, second, *_ = sorted(set(means.values()))
    if second - least < CLEAR_LEAD:
        return None
    castle = rng.choice([order for order, mean in means.items() if mean > least])
    [other] = random_castles(rng, [len(castle)])
    if any([*castle, *other].count(card) > DECK[card] for card in castle):
        return None
    setup = {"castles": [list(castle), other], "hands": [[], []]}
    return OrderPuzzle(Record("castle", default_names(words)[:2], setup, {"knock": KNOCK}), words)
