"""How long does a castle last? Waiting times add, and their order matters only if one roll can take two cards."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import islice, pairwise
from random import Random
from typing import ClassVar

import altair as alt
import polars as pl

from birdtable.core.castle.cards import BIRDS, DIE, DOUBLE, ROLLS, Cards, Dice
from birdtable.core.castle.odds import mean_rolls, orders, rolls_to_clear
from birdtable.core.castle.rules import falls
from birdtable.explorer.lessons.charts import drawing, flag, flag_rows, source
from birdtable.explorer.lessons.frame import RIGHT, Lesson
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.theme import INK
from birdtable.explorer.ui.words import Words

CASTLE = ("red", "blue", DOUBLE, "yellow", "black", DOUBLE)
EXIT_CASTLE = ("red", DOUBLE, "blue", DOUBLE, "white", DOUBLE)
PLACES = "123456"
LONGEST = 30
"""The chart's last column, which also takes the few that last longer."""
BRICKS_UP_TO = 25

Siege = list[tuple[int, Dice]]
"""Each roll at a castle, with how many of its cards had fallen before it."""


def sieges(castle: Cards, knock: str, seed: int) -> Iterator[Siege]:
    """The same castle knocked down again and again."""
    random = Random(seed).random
    fall = [[falls(castle[fallen:], dice, knock) for dice in ROLLS] for fallen in range(len(castle))]
    while True:
        fallen, siege = 0, []
        while fallen < len(castle):
            roll = int(random() * len(ROLLS))
            siege.append((fallen, ROLLS[roll]))
            fallen += fall[fallen][roll]
        yield siege


@lru_cache(maxsize=8)
def _besieged(castle: Cards, knock: str, seed: int, count: int) -> tuple[list[int], Siege]:
    lengths, last = [], Siege()
    for last in islice(sieges(castle, knock, seed), count):
        lengths.append(len(last))
    return lengths, last


def lifetimes(castle: Sequence[str], knock: str, seed: int, count: int) -> pl.DataFrame:
    """A row for each castle knocked down: the `rolls` that it took."""
    return pl.DataFrame({"rolls": _besieged(tuple(castle), knock, seed, count)[0]}, {"rolls": pl.Int64})


def exact_lifetimes(castle: Sequence[str], knock: str = "one") -> pl.DataFrame:
    """The `chance` of each number of `rolls`, as far as it matters."""
    chances = rolls_to_clear(castle, knock, tail=1e-9)
    return pl.DataFrame({"rolls": list(chances), "chance": list(map(float, chances.values()))})


def waits(castle: Cards, knock: str = "one") -> list[Fraction]:
    """How many more rolls each card takes on average, once those before it have fallen.

    >>> [str(wait) for wait in waits(("red", "2x"))]
    ['9/5', '9/4']
    """
    means = (mean_rolls(castle[:cards], knock) for cards in range(len(castle) + 1))
    return [after - before for before, after in pairwise(means)]


@cache
def _pile(words: Words) -> Drawing:
    axis = alt.Axis(
        values=[6, 10, 15, 20, 25, LONGEST], labelExpr=f"datum.value + (datum.value < {LONGEST} ? '' : '+')"
    )
    x = alt.X("rolls:Q", scale=alt.Scale(domain=[5, LONGEST + 1], nice=False), axis=axis, title=words("lesson4.rolls"))
    y = alt.Y("top:Q", title=None, axis=alt.Axis(tickCount=4, tickMinStep=1, format=",d"))
    headroom = source("room").mark_point(opacity=0).encode(y)
    bricks = source("bricks").mark_bar(color="#8fb4d3", stroke="#35566f", strokeWidth=1.5, size=20)
    exact = source("exact").encode(x, y)
    return drawing(
        words,
        headroom,
        bricks.encode(x, y, y2="bottom:Q"),
        exact.mark_line(color=INK, strokeWidth=2) + exact.mark_circle(color=INK, size=70, opacity=1),
        flag("guess", -16),
        flag("mean", -38),
        height=280,
        top=50,
        left=62,
        right=12,
        bottom=58,
    )


class Lifetime(Lesson):
    number = 4
    standards = ("HSS-MD.A.2", "HSS-MD.B.5")
    minutes = (4, 3, 12, 5, 11, 5)
    answers = ("chances", "six", "pooled", RIGHT)
    mistakes = ("six", "mode", "order", "whole")
    guesses = range(len(CASTLE), LONGEST + 1)
    most_trials = 10_000
    steps: ClassVar[Mapping[str, int]] = {"why": 3}
    settings: ClassVar[Mapping[str, Setting]] = {
        "rolled": one_of(range(200)),
        "order": Setting(PLACES, lambda text: sorted(text) == list(PLACES)),
    }

    @cached_property
    def facts(self) -> Mapping[str, object]:
        chances, number = rolls_to_clear(CASTLE), self.words.number
        bird, double = waits((BIRDS[0], DOUBLE))
        exit_chances = [1 / wait for wait in waits(EXIT_CASTLE)]
        _, best, worst = orders(CASTLE, "two")
        return {
            "cards": len(CASTLE),
            "mean": number(mean_rolls(CASTLE), 1),
            "mean_fraction": mean_rolls(CASTLE),
            "mode": max(chances, key=chances.__getitem__),
            "mode_chance": self.words.percent(max(chances.values()), 1),
            "perfect": self.exactly(chances[len(CASTLE)]),
            "bird": bird,
            "double": double,
            "bird_chance": 1 / bird,
            "double_chance": 1 / double,
            "bird_wait": number(bird, 1),
            "double_wait": number(double, 2),
            "best": number(best.mean_rolls, 2),
            "worst": number(worst.mean_rolls, 2),
            "exit_mean": number(mean_rolls(EXIT_CASTLE), 2),
            "exit_added": sum(exit_chances),
            "exit_chance": sum(exit_chances) / len(EXIT_CASTLE),
            "exit_pooled": len(EXIT_CASTLE) ** 2 / sum(exit_chances),
        }

    @property
    def first_siege(self) -> Siege:
        """The castle that the class knocks down roll by roll, before it predicts."""
        return next(sieges(CASTLE, "one", self.seed + 1))

    @property
    def ordered(self) -> Cards:
        return tuple(CASTLE[PLACES.index(place)] for place in self.chosen["order"])

    @property
    def knock(self) -> str:
        return "two" if self.step == 3 else "one"

    def do(self, act: str, value: str) -> None:
        if act == "roll":
            self.choose("rolled", (int(self.chosen["rolled"]) + 1) % (len(self.first_siege) + 1))
        if act == "front" and value in list(PLACES):
            self.choose("order", value + self.chosen["order"].replace(value, ""))

    def figures(self) -> Sequence[Figure]:
        if self.stage not in ("experiment", "exact"):
            return ()
        words, lasted = self.words, lifetimes(CASTLE, "one", self.seed, self.trials)["rolls"]
        clipped = pl.col("rolls").clip(upper_bound=LONGEST)
        exact = exact_lifetimes(CASTLE).group_by(clipped).agg(pl.sum("chance"))
        counts = (
            exact.join(lasted.to_frame().group_by(clipped).len("castles"), "rolls", "left").fill_null(0).sort("rolls")
        )
        columns = [(rolls, castles) for rolls, _, castles in counts.rows() if castles]
        tallest = max((castles for _, castles in columns), default=0)
        bricks = [(rolls, 0, castles) for rolls, castles in columns]
        if tallest <= BRICKS_UP_TO:
            bricks = [(rolls, below, below + 1) for rolls, castles in columns for below in range(castles)]
        mean = mean_rolls(CASTLE) if self.is_answered else None
        data = {
            "room": pl.DataFrame({"top": [0, max(10, tallest)]}),
            "bricks": pl.DataFrame(bricks, ["rolls", "bottom", "top"], orient="row"),
            "exact": counts.select("rolls", top=pl.col("chance") * (self.trials or 100)).filter(self.is_answered),
            "guess": flag_rows(self.guess, words("lesson.guessed", guess=self.guess)),
            "mean": flag_rows(mean, self.say("mean")),
        }
        sentence = words("lesson.no-trials")
        if self.trials:
            perfect = self.share(int((lasted == len(CASTLE)).sum()), self.trials)
            average = words.number(int(lasted.sum()) / self.trials, 1)
            sentence = self.say("so-far", castles=words.number(self.trials), average=average, share=perfect)
        names = {"rolls": self.say("rolls"), "castles": self.say("castles")}
        names |= {"chance": words("lesson.stage.exact")} if self.is_answered else {}
        return [
            Figure.of_frames(
                "pile", self.say("pile"), sentence, _pile(words), data, counts.select(*names).rename(names)
            )
        ]

    def status(self) -> str:
        if self.stage == "question":
            rolled, fallen = self._progress()
            return self.say("progress", rolls=len(rolled), left=len(CASTLE) - fallen)
        if self.stage == "why":
            return self.say("total", total=self.words.number(mean_rolls(self.ordered, self.knock), 2))
        return ""

    def _progress(self) -> tuple[Siege, int]:
        siege, rolled = self.first_siege, int(self.chosen["rolled"])
        return siege[:rolled], siege[rolled][0] if rolled < len(siege) else len(CASTLE)

    def values(self) -> Mapping[str, object]:
        shown: dict[str, object] = {"castle": CASTLE}
        match self.stage:
            case "question":
                shown["siege"], shown["fallen"] = self._progress()
            case "experiment":
                shown["siege"] = _besieged(CASTLE, "one", self.seed, self.trials)[1]
            case "why":
                shown |= {"castle": self.ordered, "first_order": CASTLE, "waits": waits(self.ordered, self.knock)}
                shown["is_best"] = mean_rolls(self.ordered, "two") == orders(CASTLE, "two").best.mean_rolls
            case "exit":
                shown |= {"castle": EXIT_CASTLE, "counted": self._counted()}
        return shown

    def _counted(self) -> Sequence[object]:
        """What the chosen answer to the exit question counts for each card."""
        each = waits(EXIT_CASTLE)
        terms: Mapping[str, Sequence[object]] = {
            "chances": [1 / wait for wait in each],
            "six": [1] * len(each),
            "pooled": [len(each) / sum(1 / wait for wait in each)] * len(each),
            RIGHT: [self.words.number(wait, 2) for wait in each],
        }
        return terms.get(self.chosen["answer"], ())

    def sheet(self) -> Mapping[str, object]:
        random = Random(self.seed)
        birds, doubles = random.choice(((2, 1), (3, 1), (5, 1), (1, 2), (3, 2), (2, 3), (1, 4), (2, 4)))
        other = (*random.choices(BIRDS, k=birds), *[DOUBLE] * doubles)
        return {
            "castle": CASTLE,
            "faces": DIE,
            "sample": list(islice(sieges(CASTLE, "one", self.seed), 3)),
            "other": random.sample(other, len(other)),
            "birds": birds,
            "doubles": doubles,
            "other_mean": mean_rolls(other),
            "other_perfect": self.exactly(rolls_to_clear(other)[len(other)]),
        }


LESSON = Lifetime
